import type { Point } from '../../geometry/point.ts';
import type { Dice } from './dice.ts';
import type { Impact } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import { isUp, type Bag, type Unit } from './unit.ts';

/** A side that takes turns. */
export const PLAYING_SIDES = ['party', 'enemy'] as const;
export type PlayingSide = (typeof PLAYING_SIDES)[number];

/** Cover that an ability has raised. */
export interface RaisedCover {
  /** Its id as a shape. */
  readonly id: number;
  readonly ability: string;
  readonly at: Point;
  /** A unit vector: the way that its maker faced. It stands across that. */
  readonly facing: Point;
  readonly side: PlayingSide;
  /** How many more times its side's turn may begin before it fades. */
  readonly turns: number;
}

export interface PlacedZone {
  readonly name: string;
  readonly at: Point;
  readonly side: PlayingSide;
  /** How many more times its side's turn may begin before it fades. */
  readonly turns: number;
  readonly seenBy: readonly PlayingSide[];
  /** Who made it, and so is behind its harm. */
  readonly owner?: string;
}

/** A clause that holds for a side: for good, or while the `boss` of that name stands. */
export interface HeldClause {
  readonly name: string;
  readonly side: PlayingSide;
  readonly boss?: string;
}

/** How the map differs from its level. Shapes are named by id. */
export interface Terrain {
  readonly openDoors: readonly number[];
  readonly lockedDoors: readonly number[];
  readonly broken: readonly number[];
  /** Removed by the story, for now. */
  readonly absent: readonly number[];
  readonly raisedCover: readonly RaisedCover[];
  /** How far each cart that has been pushed is from where the map has it. */
  readonly rolled: readonly { readonly id: number; readonly by: Point }[];
  /** The ids of those that are passing. */
  readonly trains: readonly string[];
}

/** Doors and cover as one side last saw them. */
export interface TerrainMemory extends Pick<Terrain, 'openDoors' | 'broken' | 'raisedCover'> {
  readonly wear: State['wear'];
}

/** What a side knows of someone whom it has seen. */
export interface Sighting {
  /** As last seen, in the place where it was last seen or heard. */
  readonly unit: Unit;
  readonly visible: boolean;
  /** The tick at which it was last seen or heard. */
  readonly tick: number;
}

/** The place of an opponent whom a side has only heard, smelt or tracked. */
export interface HeardPlace {
  /** The side is not told it. */
  readonly name?: string;
  readonly at: Point;
  readonly tick: number;
  /** Those that gave them away. */
  readonly tracks?: readonly Point[];
}

/** Something amiss that no guard has yet seen to. */
export interface Clue {
  readonly type: 'body' | 'door' | 'lamp';
  readonly about: string;
  /** For a body: where the shot came from. */
  readonly from?: Point;
}

/** How an objective stands. */
export interface Progress {
  readonly id: string;
  readonly status: 'open' | 'done' | 'failed';
  /** The time for which it has been open, and for which its area has been kept. A round of a fight adds a round's ticks. */
  readonly ticks: number;
  readonly held: number;
  /** Someone whom it asks the party to defeat has been an enemy, on the map or on the way. */
  readonly faced?: true;
  /** For a `fetch`: who has the thing, or else where it was dropped. */
  readonly carrier?: string;
  readonly dropped?: Point;
}

/** The whole game, as plain JSON. */
export interface State {
  readonly dice: Dice;
  readonly phase: 'exploring' | 'combat' | 'won' | 'lost' | 'drawn';
  readonly rules: Ruleset;
  readonly tick: number;
  readonly round: number;
  /** Always `party` while exploring. */
  readonly turn: PlayingSide;
  /** Whose turn begins a round. */
  readonly first: PlayingSide;
  /** Enemy turns ended since the enemy last saw or heard the party. */
  readonly quiet: number;
  readonly units: readonly Unit[];
  /** Reinforcements that have yet to arrive. */
  readonly reserves: readonly Unit[];
  readonly clauses: readonly HeldClause[];
  /** Who is behind the harm that each unit's statuses do, by the unit's name. */
  readonly afflictedBy: readonly (readonly [unit: string, by: string])[];
  /** Those in force. */
  readonly objectives: readonly Progress[];
  readonly sightings: Readonly<Record<PlayingSide, readonly Sighting[]>>;
  readonly heard: Readonly<Record<PlayingSide, readonly HeardPlace[]>>;
  readonly terrain: Terrain;
  /** Damage soaked so far by the shapes that stand, by id. */
  readonly wear: Readonly<Record<number, number>>;
  readonly remembered: Readonly<Record<PlayingSide, TerrainMemory>>;
  readonly zones: readonly PlacedZone[];
  /** The ids of lamps that are out, of the lamps and trains that the story keeps away, and of bells whose rope is cut. */
  readonly unlit: readonly string[];
  readonly absentFixtures: readonly string[];
  readonly cutAlarms: readonly string[];
  readonly clues: readonly Clue[];
  /** What the whole map has heard: the shout over a body, until that search ends, or the bell. */
  readonly alarm: 'quiet' | 'searching' | 'rung';
  /** Where the party last attacked from. Guards chase at least that far. */
  readonly contact?: Point;
  /** The party's shared bag. In an adventure it holds everything; otherwise units carry their own supplies. */
  readonly bag: Bag;
  /** The party member whom the others follow, and the unit vector along which the keys are walking them. */
  readonly leader: string;
  readonly steering?: Point;
  /** Opening attacks still in the air, with the ticks at which they land. */
  readonly inFlight: readonly { readonly impact: Impact; readonly lands: number }[];
  /** What each move that can still be undone replaced, oldest first. */
  readonly undo: readonly { readonly unit: Unit; readonly sightings: State['sightings'] }[];
}

export function opposing(side: PlayingSide): PlayingSide {
  return side === 'party' ? 'enemy' : 'party';
}

export function playingSideOf(unit: Unit): PlayingSide {
  return unit.side === 'enemy' ? 'enemy' : 'party';
}

export function unitNamed(state: State, name: string): Unit | undefined {
  return state.units.find((unit) => unit.name === name);
}

/** Those of a side who are on their feet and in the fight. */
export function fighters(state: State, side: PlayingSide): Unit[] {
  return state.units.filter((unit) => unit.side === side && unit.alert && isUp(unit));
}

export function isVisibleTo(state: State, side: PlayingSide, unit: Unit): boolean {
  return (
    unit.side === side || state.sightings[side].some((seen) => seen.visible && seen.unit.name === unit.name)
  );
}

/** A side's own units and those that it can see, the fallen included. */
export function unitsKnownTo(state: State, side: PlayingSide): Unit[] {
  const visible = new Set(state.sightings[side].filter((seen) => seen.visible).map((seen) => seen.unit.name));
  return state.units.filter((unit) => unit.side === side || visible.has(unit.name));
}

/** The other side's standing units that a side can see. */
export function targetsOf(state: State, side: PlayingSide): Unit[] {
  return unitsKnownTo(state, side).filter((unit) => unit.side === opposing(side) && isUp(unit));
}

/** The opponents whom a side sees or has seen, and who stand for all that it knows. */
export function opponentSightings(state: State, side: PlayingSide): Sighting[] {
  return state.sightings[side].filter(({ unit }) => unit.side === opposing(side) && isUp(unit));
}

/** Where a side last saw or heard each opponent who stands, for all that it knows. */
export function opponentPlaces(state: State, side: PlayingSide): Point[] {
  const seen = opponentSightings(state, side).map(({ unit }) => unit);
  return [...seen, ...state.heard[side]].map(({ at }) => at);
}

export function winnerOf({ phase }: State): PlayingSide | undefined {
  return phase === 'won' ? 'party' : phase === 'lost' ? 'enemy' : undefined;
}

export function isOver({ phase }: State): boolean {
  return phase !== 'exploring' && phase !== 'combat';
}

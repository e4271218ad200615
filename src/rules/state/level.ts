import type { Content } from '../../content/content.ts';
import type { Light } from '../../content/mood.ts';
import type { Box } from '../../geometry/box.ts';
import type { Outline } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Stance } from '../../world/measures.ts';
import type { Shape } from '../../world/shape.ts';
import type { Features } from './features.ts';
import type { AiLevel, GoalName, Side } from './names.ts';
import type { PlayingSide } from './state.ts';
import type { Bag, Colours, Growth, Overrides, Patrol } from './unit.ts';

/** A map as the rules need it: metres on Tiled's axes, and no pictures. */
export interface Level {
  /** Whole metres. An infinite map's may start below zero. Beyond it is wall. */
  readonly bounds: Box;
  /** `shapes[n].id` is `n`. */
  readonly shapes: readonly Shape[];
  readonly doors: readonly Door[];
  readonly units: readonly Placement[];
  readonly objectives?: readonly Objective[];
  readonly alarms?: readonly Alarm[];
  /** Those with which each side begins. */
  readonly clauses?: Readonly<Partial<Record<PlayingSide, readonly string[]>>>;
  /** From 0, by day, to 1. */
  readonly darkness?: number;
  readonly lamps?: readonly Lamp[];
  /** The name of the record whose rules hold for everyone here. */
  readonly environment?: string;
  /** A unit vector: the way that it blows. */
  readonly wind?: Point;
  readonly trains?: readonly Train[];
  /** The records in force on it. */
  readonly content: Content;
  /** What an adventure adds. */
  readonly features?: Features;
}

export interface Objective {
  /** Stays the same when the map is edited. */
  readonly id: string;
  /** What the player reads. It may be empty. */
  readonly name: string;
  readonly goal: GoalName;
  readonly outline: Outline;
  readonly unit?: string;
  /** For a `fetch`: the ground to which the thing must be brought. */
  readonly wayOut?: Outline;
  readonly rounds?: number;
  readonly within?: number;
  readonly optional: boolean;
  /** Knots. */
  readonly done?: string;
  readonly failed?: string;
}

/** A light that the map places. Those on one object share an id. */
export interface Lamp extends Light {
  readonly id: string;
  /** It cannot be put out. */
  readonly fixed: boolean;
  /** The shapes of the tile that it is on. */
  readonly shapes: readonly number[];
}

export interface Train {
  readonly id: string;
  /** The wall that its line is while it passes. It is none of the level's shapes. */
  readonly shape: Shape;
  /** A unit vector along x or y. */
  readonly way: Point;
  /** The round of a fight in which it first comes, and the rounds between one and the next. With 0 there is no next. */
  readonly round: number;
  readonly every: number;
  /** Its effects fall on whoever is on the line. */
  readonly ability: string;
}

/** The ids of the things that a `when` can take away, and that are none of its shapes. */
export function fixtureIds({ lamps = [], trains = [] }: Partial<Level> = {}): string[] {
  return [...lamps, ...trains].map(({ id }) => id);
}

/** A bell that alerts every guard on the map. */
export interface Alarm {
  readonly id: string;
  readonly at: Point;
}

export interface Door {
  /** Its object in Tiled, by which a save knows it when it has been moved. */
  readonly id?: string;
  /** The id of the wall that is there while the door is shut. */
  readonly shape: number;
  readonly open: boolean;
  /** The item that unlocks it. Without one it is not locked. */
  readonly key?: string;
}

/** A unit as the designer placed it. What is left out comes from its kind. */
export interface Placement extends Overrides {
  /** Its object in Tiled, by which a save knows it under any name. In a scenario it begins with the map: `mill#12`. */
  readonly id?: string;
  /** Never empty, and unique in the level. */
  readonly name: string;
  readonly side: Side;
  readonly kind: string;
  /** May lie in a navigation block: the rules move the unit to the nearest free spot. */
  readonly at: Point;
  readonly weapon?: string;
  /** What its weapon is loaded with, if it takes that. */
  readonly ammo?: string;
  readonly stance: Stance;
  /** Degrees clockwise from east. Without it, the party faces east and others face the party. */
  readonly facing?: number;
  readonly patrol?: Patrol;
  /** Seconds spent at each point of the patrol. */
  readonly wait: number;
  readonly ai?: AiLevel;
  /** The round of a fight at whose end an enemy comes on to the map. */
  readonly arrives?: number;
  /** The unit that an enemy is set on. */
  readonly hunts?: string;
  /** A neutral who goes with the party once it has come up to them. */
  readonly follows?: boolean;
  /** Makes it a boss. */
  readonly clause?: string;
  // No map sets the rest. They are for someone who comes from earlier fights.
  readonly growth?: Growth;
  readonly wears?: string;
  /** What it carries besides rounds, in the place of its kind's. */
  readonly supplies?: Bag;
  /** The health that it starts without. */
  readonly wounds?: number;
  readonly colours?: Colours;
}

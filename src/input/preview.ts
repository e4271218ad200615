// All that is shown of an intent before it is carried out. It is worked out from one side's knowledge alone.
import type { Zone } from '../content/schema/abilities.ts';
import { distance, type Point } from '../geometry/point.ts';
import { tableFor, threatOf } from '../rules/actions/aiming.ts';
import { isMapCommand } from '../rules/command-schema.ts';
import { hazardsOf, hazardsTo, type Hazard } from '../rules/effects/hazards.ts';
import { beginForecast, isBrewing, settleForecast, type Forecast } from '../rules/forecast/forecast.ts';
import { newCover, risksIn, type Risk } from '../rules/forecast/results.ts';
import { witnessesIn, type Witness } from '../rules/forecast/witnesses.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { unawareGuards } from '../rules/perception/notice.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { RecordedEvent } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, opposing, unitNamed } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import { runToEnd } from '../world/coroutine.ts';
import { stepsFor, withUnitAt, type Intent, type Steps } from './intent.ts';

/** The chances between one spot and one known enemy. */
export interface Exchange {
  readonly enemy: Unit;
  /** False when this is only where the enemy was last seen. */
  readonly visible: boolean;
  readonly yours: number;
  readonly theirs: number;
}

/** What is shown at once. */
export interface Sketch {
  readonly intent: Intent & { unit: string };
  readonly unit: Unit;
  readonly steps: Steps;
  /** Where the unit would stand. */
  readonly from: Point;
  readonly exchanges?: readonly Exchange[];
  readonly table?: OutcomeTable | NoShot;
  readonly target?: Unit;
  /** What is coming to the end of a walk. */
  readonly hazards?: readonly Hazard[];
}

/** What is read from the forecast, which may take a few frames. */
export interface Consequences {
  /** Missing when the order is refused, or when nothing could come of it. */
  readonly forecast?: Forecast;
  readonly shelter?: readonly Shelter[];
  /** Missing when no unaware guard is in sight, and until the forecast has settled. */
  readonly witnesses?: readonly Witness[];
  /** Friends and bystanders who may be hurt. */
  readonly atRisk: readonly Risk[];
}

export type Preview = Sketch & Consequences;

export const NO_CONSEQUENCES: Consequences = { atRisk: [] };

/** An enemy's chance to hit a friend, without and with the cover that would be raised. */
export interface Shelter {
  readonly enemy: string;
  readonly friend: string;
  readonly before: number;
  readonly after: number;
}

/** Metres from the middle of a keg or a lamp within which a shot is meant for it. */
const AIMED_AT = 0.75;

function knownEnemies(known: Knowledge): { unit: Unit; visible: boolean }[] {
  return known.sightings[known.side].filter(({ unit }) => unit.side === opposing(known.side) && isUp(unit));
}

function exchangesAt(stage: Stage, known: Knowledge, unit: Unit, at: Point): Exchange[] {
  const there = { ...unit, at };
  const moved = withUnitAt(known, unit, at);
  return knownEnemies(known).map(({ unit: enemy, visible }) => {
    const table = tableFor(stage, moved, there, enemy);
    return {
      enemy,
      visible,
      yours: table.possible ? table.hit : 0,
      theirs: threatOf(stage, moved, enemy, there),
    };
  });
}

function shelterIn(stage: Stage, known: Knowledge, { before, results }: Forecast): Shelter[] | undefined {
  const { state } = results[0]!.now;
  if (newCover(before, state).length === 0) return undefined;
  return knownEnemies(known)
    .flatMap(({ unit: enemy }) =>
      fighters(known, known.side).map((friend) => {
        const [without, after] = [known, state].map((each) => threatOf(stage, each, enemy, friend));
        return { enemy: enemy.name, friend: friend.name, before: without!, after: after! };
      }),
    )
    .filter((shelter) => shelter.before - shelter.after > 0.005);
}

export function sketchOf(stage: Stage, known: Knowledge, intent: Sketch['intent'], steps: Steps): Sketch {
  const unit = unitNamed(known, intent.unit)!;
  const from = steps.walk?.at(-1) ?? unit.at;
  const sketch = { intent, unit, steps, from };
  if (intent.type === 'go') {
    const hazards = hazardsTo(hazardsOf(stage, known), { ...unit, at: from }).filter(
      ({ type, name }) => type !== 'zone' || doesAnything(stage.content.zones[name]!),
    );
    return { ...sketch, hazards, exchanges: exchangesAt(stage, known, unit, from) };
  }
  const target = 'target' in intent ? unitNamed(known, intent.target ?? '') : undefined;
  const mark = intent.type === 'fire-at' ? intent.at : target;
  if (!mark || (intent.type !== 'attack' && intent.type !== 'fire-at')) return { ...sketch, target };
  return { ...sketch, target, table: tableFor(stage, known, { ...unit, at: from }, mark, intent) };
}

function doesAnything({ effects, bursts, hides }: Zone): boolean {
  return effects.length > 0 || bursts !== undefined || hides;
}

/** Whether it can hurt anyone by itself. */
export function isViolent({ type }: Intent): boolean {
  return type === 'attack' || type === 'fire-at' || type === 'use';
}

/** Yields `undefined` as it works, and what it has so far once the command itself is forecast. */
export function* searchConsequences(
  stage: Stage,
  known: Knowledge,
  { intent, unit, steps: { walk, command, refusal } }: Sketch,
): Generator<Consequences | undefined, Consequences, undefined> {
  const isWatched = known.side === 'party' && unawareGuards(known).length > 0;
  if (!isViolent(intent) && !isWatched && !isBrewing(stage, known)) return NO_CONSEQUENCES;
  // What lacks only the AP is still shown, for next turn.
  const need = !walk && refusal?.reason === 'not-enough-ap' && isViolent(intent) && refusal.need;
  if (!walk && !command && !need) return NO_CONSEQUENCES;
  const given = need ? intent : command;
  const begun = yield* beginForecast(
    stage,
    need ? withUnitAt(known, { ...unit, ap: need }, unit.at) : known,
    {
      unit: unit.name,
      walk,
      command: given && isMapCommand(given) ? (given as MapCommand) : undefined,
    },
  );
  const read = (forecast: Forecast): Consequences => ({
    forecast,
    shelter,
    atRisk: risksIn(stage, forecast).filter(
      ({ name }) => unitNamed(known, name)!.side !== opposing(known.side),
    ),
  });
  const shelter = shelterIn(stage, known, begun);
  yield read(begun);
  const forecast = yield* settleForecast(stage, begun);
  return { ...read(forecast), witnesses: isWatched ? witnessesIn(forecast) : undefined };
}

export function previewOf(
  stage: Stage,
  known: Knowledge,
  intent: Sketch['intent'],
  steps = stepsFor(stage, known, intent),
): Preview {
  const sketch = sketchOf(stage, known, intent, steps);
  return { ...sketch, ...runToEnd(searchConsequences(stage, known, sketch)) };
}

/** For a shot that is aimed at a keg or a lamp: the chance that the keg goes off, or the lamp out. */
export function spotChance({
  intent,
  forecast,
}: Preview): { what: 'burst' | 'lamp'; chance: number } | undefined {
  if (intent.type !== 'fire-at') return undefined;
  const [found] = (['burst', 'lamp'] as const).flatMap((what) => {
    const isIt = ({ event }: RecordedEvent): boolean =>
      event.type === what && distance(event.at, intent.at) < AIMED_AT;
    const ways = forecast?.results.filter(({ now }) => now.events.some(isIt)) ?? [];
    return ways.length > 0 ? { what, chance: ways.reduce((sum, { chance }) => sum + chance, 0) } : [];
  });
  return found;
}

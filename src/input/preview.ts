// All that is shown of an intent before it is carried out. It is worked out from one side's knowledge alone.
import { distance } from '../geometry/point.ts';
import { threatOf } from '../rules/actions/aiming.ts';
import { isMapCommand } from '../rules/command-schema.ts';
import { beginForecast, settleForecast, type Forecast } from '../rules/forecast/forecast.ts';
import { isBrewing } from '../rules/forecast/future.ts';
import { blownIn, newCover, risksIn, type Drift, type Risk } from '../rules/forecast/results.ts';
import { witnessesIn, type Witness } from '../rules/forecast/witnesses.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { unawareGuards } from '../rules/perception/notice.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { RecordedEvent } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, opponentSightings, opposing, unitNamed } from '../rules/state/state.ts';
import { isUp } from '../rules/state/unit.ts';
import { runToEnd } from '../world/coroutine.ts';
import { isViolent, stepsFor, type UnitIntent } from './intent.ts';
import { withUnitAt } from './readying.ts';
import { sketchOf, type Sketch } from './sketch.ts';

/** What is read from the forecast, which may take a few frames. */
export interface Consequences {
  /** Missing when the order is refused, or when nothing could come of it. */
  readonly forecast?: Forecast;
  readonly shelter?: readonly Shelter[];
  readonly blown?: readonly Drift[];
  /** Missing when no unaware guard is in sight, and until the forecast has settled. */
  readonly witnesses?: readonly Witness[];
  /** Friends and bystanders who may be hurt. */
  readonly atRisk: readonly Risk[];
  /** More may be found. */
  readonly isPending?: boolean;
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

/** The least chance of hurting a friend at which the player is warned and asked to confirm, and at which the warning is red. */
const RISK = { asked: 0.01, grave: 0.1 } as const;
/** Metres from the middle of a keg or a lamp within which a shot is meant for it. */
const AIMED_AT = 0.75;

function shelterIn(stage: Stage, known: Knowledge, { before, results }: Forecast): Shelter[] | undefined {
  const { state } = results[0]!.now;
  if (newCover(before, state).length === 0) return undefined;
  return opponentSightings(known, known.side)
    .flatMap(({ unit: enemy }) =>
      fighters(known, known.side).map((friend) => {
        const [without, after] = [known, state].map((each) => threatOf(stage, each, enemy, friend));
        return { enemy: enemy.name, friend: friend.name, before: without!, after: after! };
      }),
    )
    .filter((shelter) => shelter.before - shelter.after > 0.005);
}

/** Yields `undefined` as it works, and what it has so far once the command itself is forecast. */
export function* searchConsequences(
  stage: Stage,
  { intent, unit, known, first, steps: { walk, ready = [], command, refusal } }: Sketch,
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
      first: [...first, ...ready],
      command: given && isMapCommand(given) ? (given as MapCommand) : undefined,
    },
  );
  const read = (forecast: Forecast): Consequences => ({
    forecast,
    shelter,
    blown: blownIn(stage, forecast),
    atRisk: risksIn(stage, forecast).filter(
      ({ name }) => unitNamed(known, name)!.side !== opposing(known.side),
    ),
  });
  const shelter = shelterIn(stage, known, begun);
  yield { ...read(begun), isPending: true };
  const forecast = yield* settleForecast(stage, begun);
  return { ...read(forecast), witnesses: isWatched ? witnessesIn(forecast) : undefined };
}

export function withConsequences(stage: Stage, sketch: Sketch): Preview {
  return { ...sketch, ...runToEnd(searchConsequences(stage, sketch)) };
}

export function previewOf(
  stage: Stage,
  known: Knowledge,
  intent: UnitIntent,
  steps = stepsFor(stage, known, intent),
): Preview {
  return withConsequences(stage, sketchOf(stage, known, intent, steps));
}

/** Whether a preview is whole, and is of this intent in this very state. */
export function isPreviewOf(preview: Preview | undefined, known: Knowledge, intent: UnitIntent): boolean {
  return (
    preview?.known === known &&
    !preview.isPending &&
    JSON.stringify(preview.intent) === JSON.stringify(intent)
  );
}

/** The friends about whom the player is asked first. Getting someone up where harm is coming is not one's doing. */
export function endangeredBy({ atRisk, known }: Preview): string[] {
  const isAsked = ({ name, chance, reply }: Risk): boolean =>
    chance >= RISK.asked && !reply && isUp(unitNamed(known, name)!);
  return atRisk.filter(isAsked).map(({ name }) => name);
}

/** How loudly a risk is told. */
export function loudnessOf({ chance, reply }: Risk): 'faint' | 'warning' | 'alarm' {
  return chance < RISK.asked ? 'faint' : chance < RISK.grave || reply ? 'warning' : 'alarm';
}

/** For a shot that is aimed at a keg or a lamp: the chance that the keg goes off, or the lamp out. */
export function spotChance({
  intent,
  forecast,
}: Preview): { what: 'burst' | 'lamp'; name?: string; chance: number } | undefined {
  if (intent.type !== 'fire-at') return undefined;
  const [found] = (['burst', 'lamp'] as const).flatMap((what) => {
    const isIt = ({ event }: RecordedEvent): boolean =>
      event.type === what && distance(event.at, intent.at) < AIMED_AT;
    const ways = forecast?.results.filter(({ now }) => now.events.some(isIt)) ?? [];
    // What goes off has just broken.
    const { event } =
      ways[0]?.now.events.findLast((one, n, all) => one.event.type === 'broke' && n < all.findIndex(isIt)) ??
      {};
    const name = what === 'burst' && event?.type === 'broke' ? event.name : undefined;
    return ways.length > 0 ? { what, name, chance: ways.reduce((sum, { chance }) => sum + chance, 0) } : [];
  });
  return found;
}

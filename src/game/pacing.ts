// How long each event is on screen, in milliseconds at normal speed.
import { clamp } from '../geometry/point.ts';
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import type { EventOf, GameEvent } from '../rules/state/events.ts';
import { targetsOf, unitNamed } from '../rules/state/state.ts';
import { routeLength } from '../world/route.ts';

/** Metres a second. */
export const RUN = { standing: 5, crouched: 3.2 } as const;
/** From raising the weapon and leaning out to the shot. */
export const WIND_UP = 420;
/** From the shot until the shooter can go on. */
export const RECOVERY = 120;
export const LOB = 520;
export const ROLL_MS = 600;
/** A bullet is slowed down to this, at least, so that the eye can follow it. */
const SHORTEST_FLIGHT = 240;

const CLAUSE_PAUSE = 260;
/** From when an ability arrives, or something goes off, to when it has its effects. */
const BLAST_SPREADS = 110;

/** What an action leads to. These are shown together, so that a blast hurts everyone at once. */
const EFFECTS: Partial<Record<GameEvent['type'], number>> = {
  landed: 260,
  hurt: 320,
  fell: 620,
  healed: 420,
  broke: 0,
  burst: 420,
  spread: 140,
  stress: 0,
  interrupted: 320,
  status: 160,
  restored: 120,
  missed: 260,
  lamp: 200,
  alerted: 120,
};

/** Each of these waits for all that came before it in its command. */
const ACTIONS: Partial<Record<GameEvent['type'], number>> = {
  stance: 160,
  reloaded: 380,
  swapped: 200,
  watching: 260,
  used: 300,
  nerve: 620,
  'wound-up': 620,
  lapsed: 500,
  'picked-up': 400,
  displaced: 200,
  door: 200,
  rolled: ROLL_MS,
  train: 350,
  sighted: 120,
  cut: 200,
  alarm: 900,
  reinforced: 700,
  objective: 600,
  'combat-began': 450,
  'turn-began': 400,
  ended: 900,
};

/** While exploring, the world does not wait: a flight takes just as long as the rules say. */
export function flightMs({ seconds }: EventOf<'fired'>, exploring: boolean): number {
  return exploring || seconds === 0 ? seconds * 1000 : Math.max(SHORTEST_FLIGHT, seconds * 1200);
}

export function durationOf({ event, state }: KnownEvent): number {
  if (state.phase === 'exploring') return 0;
  if (event.type === 'moved')
    return (1000 * routeLength(event.route)) / RUN[unitNamed(state, event.unit)!.stance];
  if (event.type === 'fired') return WIND_UP + flightMs(event, false);
  if (event.type === 'used' && event.flies) return LOB + BLAST_SPREADS;
  if (event.type === 'triggered') return event.clause === undefined ? 0 : CLAUSE_PAUSE;
  // The viewer need not wait for its own banner.
  if (event.type === 'turn-began' && event.side === state.side) return 0;
  return EFFECTS[event.type] ?? ACTIONS[event.type] ?? 0;
}

/** Undefined for an action. For an effect, the time from its start to that of the effects that follow it. */
export function effectLead({ event, state }: KnownEvent): number | undefined {
  // A clause that changed an attack is named as that lands.
  const isEffect = event.type === 'triggered' ? event.ability === undefined : event.type in EFFECTS;
  if (!isEffect) return undefined;
  return event.type === 'burst' && state.phase !== 'exploring' ? BLAST_SPREADS : 0;
}

/** The opponents in sight with whom their turn begins to be hurried, and with whom it is hurried most. */
const CROWD = { few: 2, many: 8 } as const;

/** How the other side's turn is hurried. `gap` is the least time between two blows that land, and `rate` speeds the clock. */
export function tempoOf(known: Knowledge): { gap: number; rate: number } {
  const crowd =
    known.turn === known.side || known.phase !== 'combat' ? 0 : targetsOf(known, known.side).length;
  const hurry = clamp((crowd - CROWD.few) / (CROWD.many - CROWD.few), 0, 1);
  return { gap: 700 - 370 * hurry, rate: 1 + 0.25 * hurry };
}

// The needle that runs along the bar while a shot flies, and falls on the roll.
import { dramaOf, shownRoll } from '../game/drama.ts';
import type { Playing } from '../game/playback.ts';
import type { Point } from '../geometry/point.ts';
import { actorOf } from '../rules/perception/knowledge.ts';
import type { Impact } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Roll } from '../shot/bar.ts';
import { arrivalOf } from './timing.ts';

export interface Needle {
  readonly id: number;
  readonly shooter: Unit;
  readonly target?: Unit;
  readonly impact: Impact;
  readonly roll: Roll;
  /** Where the target stood. */
  readonly at: Point;
  /** On the playback's clock: when it sets off, when it falls, and when it goes. */
  readonly start: number;
  readonly falls: number;
  readonly end: number;
}

/** Milliseconds for which it stays, once it has fallen. Over a keg it would hide the blast. */
const STAYS = { plain: 1000, drama: 1700, burst: 260 } as const;
/** Lengths of the bar that it runs before the last. It is even, so that the last sets off from the left. */
const LENGTHS = 2;

/** Undefined for any event but a shot that matters. */
export function needleFor(playing: Playing, id: number): Needle | undefined {
  const { recorded, start } = playing;
  const { event, state } = recorded;
  if (event.type !== 'fired') return undefined;
  const [{ impact }, roll, shooter, falls] = [
    event,
    shownRoll(event),
    actorOf(recorded),
    arrivalOf(event, playing),
  ];
  if (!roll || !shooter) return undefined;
  const target = unitNamed(state, impact.target ?? '');
  const at = target?.at ?? impact.flight.to;
  const stays = STAYS[dramaOf(roll) ? 'drama' : !target && roll.grade === 'kill' ? 'burst' : 'plain'];
  return { id, shooter, target, impact, roll, at, start, falls, end: falls + stays };
}

/** From 0 to 1 along the bar. It runs to and fro, slowing, and is at the roll from when it falls. */
export function needleAt({ roll, start, falls }: Needle, clock: number): number {
  if (clock >= falls) return roll.at;
  const run = (LENGTHS + roll.at) * (1 - (1 - (clock - start) / (falls - start)) ** 2);
  return 1 - Math.abs(1 - (run % 2));
}

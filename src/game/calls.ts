// The moments of a fight at which someone may call out.
import type { Content } from '../content/content.ts';
import { distance, type Point } from '../geometry/point.ts';
import { actorOf, type Knowledge } from '../rules/perception/knowledge.ts';
import type { Impact } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import type { Drama } from './drama.ts';
import type { Playing } from './playback.ts';

export type Occasion =
  | 'long-shot'
  | 'near-miss'
  | 'fluffed'
  | 'kill'
  | 'own-side'
  | 'covered'
  | 'hurt'
  | 'friend-fell'
  | 'gave-up'
  | 'blast';

export interface Call {
  readonly unit: Unit;
  readonly occasion: Occasion;
}

/** The least chance to hit at which a miss is remarked on. */
const SURE = 0.8;
/** The share of their health under which someone is badly hurt. */
const BADLY_HURT = 0.35;

function nearestStanding(state: Knowledge, at: Point, side: Unit['side']): Unit | undefined {
  return state.units
    .filter((unit) => unit.side === side && isUp(unit))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

function callOnShot(
  state: Knowledge,
  impact: Impact,
  drama: Drama | undefined,
): [Unit | undefined, Occasion] | undefined {
  const [shooter, target, victim] = [impact.unit, impact.target, impact.victim].map((name) =>
    unitNamed(state, name ?? ''),
  );
  if (victim && victim.side === shooter?.side && victim.health > impact.damage) return [victim, 'own-side'];
  if (drama === 'long-shot') return [shooter, 'long-shot'];
  if (drama === 'near-miss') return [target, 'near-miss'];
  if (!target || impact.end === 'target') return undefined;
  return impact.hit >= SURE
    ? [shooter, 'fluffed']
    : impact.end === 'obstacle'
      ? [target, 'covered']
      : undefined;
}

function speakerOn({ recorded, cause, drama }: Playing): [Unit | undefined, Occasion] | undefined {
  const { event, state } = recorded;
  const unit = actorOf(recorded);
  if (event.type === 'landed') return callOnShot(state, event.impact, drama);
  if (event.type === 'burst') return [nearestStanding(state, event.at, state.turn), 'blast'];
  if (event.type === 'hurt')
    return unit && isUp(unit) && unit.health < BADLY_HURT * unit.maxHealth ? [unit, 'hurt'] : undefined;
  if (event.type !== 'fell' || !unit || event.knockedOut) return undefined;
  if (event.gaveUp) return [unit, 'gave-up'];
  const killer = cause?.type === 'landed' ? unitNamed(state, cause.unit) : undefined;
  const isWorthGloating = killer && killer.side === state.side && killer.side !== unit.side;
  return isWorthGloating ? [killer, 'kill'] : [nearestStanding(state, unit.at, unit.side), 'friend-fell'];
}

/** Beasts and bystanders say nothing, and nobody does outside a fight. */
export function callOn(content: Content, playing: Playing): Call | undefined {
  const [unit, occasion] =
    (playing.recorded.state.phase === 'exploring' ? undefined : speakerOn(playing)) ?? [];
  const speaks =
    unit &&
    unit.side !== 'neutral' &&
    (unit.side === 'party' || unit.alert) &&
    content.kinds[unit.kind]!.look.armed !== 'never';
  return speaks ? { unit, occasion: occasion! } : undefined;
}

// The AI as the party outside a fight. It has no memory: the leader's walk and the tick are in the state.
import { distance } from '../../geometry/point.ts';
import { GAIT_SPEED } from '../../rules/exploring/walking.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { MapCommand } from '../../rules/state/commands.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { fighters, unitNamed } from '../../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../rules/state/time.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { ambushOrder, hasStruck } from './ambush.ts';
import { bestStance, stanceOrder } from './crouching.ts';
import { errandOf, type Errand } from './errand.ts';
import { NoticeRisk } from './risk.ts';
import { walkOrder } from './walk.ts';

/** Ticks between the moments at which it gives orders. At any other tick it gives none, and need not be asked. */
export const REACTION_TICKS = 4;
/** Ticks between looks for a better route while walking, and for a shot or a new walk. Multiples of the above. */
const RETHINK_TICKS = { route: 24, shot: 12 } as const;
/** Seconds of walking that it is worth to avoid the alarm. */
const CAUTION = 15;
/** It sneaks for the first part of each period, in seconds, and goes straight for the rest. That ends any dithering. */
const PATIENCE = { sneaks: 60, period: 90 } as const;
/** It sneaks only with this many times as long left as a straight run would take. */
const TIME_TO_SNEAK = 3;

function cautionFor({ tick }: Knowledge, leader: Unit, { goal, secondsLeft }: Errand): number {
  if (!goal) return CAUTION;
  const isPatient = (tick / TICKS_PER_SECOND) % PATIENCE.period < PATIENCE.sneaks;
  const hasTime = secondsLeft > (TIME_TO_SNEAK * distance(leader.at, goal.at)) / GAIT_SPEED.standing;
  return isPatient && hasTime ? CAUTION : 0;
}

/** Nobody is left behind. */
function followOrder(known: Knowledge): MapCommand | undefined {
  const waiting = fighters(known, 'party').find(({ ap, maxAp, holding }) => holding && ap === maxAp);
  return waiting && { type: 'hold', unit: waiting.name, holding: false };
}

/** The party's next command while exploring: `tick` when it has nothing to change. */
export function exploringCommand(stage: Stage, known: Knowledge): MapCommand {
  const leader = unitNamed(known, known.leader);
  if (!leader || known.tick % REACTION_TICKS !== 0) return { type: 'tick' };
  const errand = errandOf(stage, known, leader);
  const risk = new NoticeRisk(stage, known, cautionFor(known, leader, errand));
  const isShotDue = known.tick % RETHINK_TICKS.shot === 0;
  const isRouteDue = leader.walk ? known.tick % RETHINK_TICKS.route === 0 : isShotDue;
  const hasOpened = fighters(known, 'party').some(hasStruck);
  return (
    (isShotDue ? followOrder(known) : undefined) ??
    (isRouteDue && !hasOpened ? walkOrder(stage, known, leader, errand, risk) : undefined) ??
    ambushOrder(stage, known, leader, errand, isShotDue) ??
    stanceOrder(known, leader, bestStance(known, leader, risk)) ?? { type: 'tick' }
  );
}

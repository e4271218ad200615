import type { Knowledge } from '../rules/knowledge.ts';
import type { AiLevel } from '../rules/names.ts';
import type { Stage } from '../rules/stage.ts';
import { fighters } from '../rules/state.ts';
import type { Unit } from '../rules/unit.ts';
import type { Decision } from './decision.ts';
import { MINDS, roleOf } from './roles.ts';
import { rookieOrder } from './rookie.ts';
import { tacticalOrder } from './tactician.ts';

export type { Decision, Thinking } from './decision.ts';

/**
 * Units act by role. The list starts from the last who has plainly spent AP and goes round, so those who have
 * finished are asked once more at the end of the turn, and not before every order.
 */
function inTurn(stage: Stage, units: readonly Unit[]): Unit[] {
  const sorted = units.toSorted((a, b) => roleOf(stage, a).order - roleOf(stage, b).order);
  const acting = sorted.findLastIndex(({ ap, maxAp }) => ap !== maxAp);
  return acting < 0 ? sorted : [...sorted.slice(acting), ...sorted.slice(0, acting)];
}

/**
 * The next command of the side whose turn it is, from what that side knows and nothing else.
 * `level` is for the units that have no `ai` of their own.
 */
export function decide(stage: Stage, known: Knowledge, level: AiLevel = 'veteran'): Decision {
  const units = fighters(known, known.team);
  for (const unit of units.filter(({ ai = level }) => ai === 'rookie')) {
    const command = rookieOrder(stage, known, unit);
    if (command) return { command };
  }
  for (const unit of inTurn(
    stage,
    units.filter(({ ai = level }) => ai !== 'rookie'),
  )) {
    const decision = tacticalOrder(
      stage,
      known,
      unit,
      (unit.ai ?? level) === 'elite' ? MINDS.elite : MINDS.veteran,
    );
    if (decision) return decision;
  }
  return { command: { type: 'end-turn' } };
}

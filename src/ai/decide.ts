import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { AiLevel } from '../rules/state/names.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Decision } from './decision.ts';
import { MINDS, roleOf } from './roles.ts';
import { rookieCommand } from './rookie.ts';
import { tacticalCommand } from './tactician.ts';
import type { MapCommand } from '../rules/state/commands.ts';

export type { Decision, Thinking } from './decision.ts';

/** Whatever plays a side in a fight: the AI, or a script. */
export type Player = (stage: Stage, known: Knowledge) => MapCommand;

/**
 * Sorts units by role, starting from the last one that has spent AP. Units that have finished are then asked
 * again only at the end of the turn, not before every command.
 */
function inTurn(stage: Stage, units: readonly Unit[]): Unit[] {
  const sorted = units.toSorted((a, b) => roleOf(stage, a).order - roleOf(stage, b).order);
  const acting = sorted.findLastIndex(({ ap, maxAp }) => ap !== maxAp);
  return acting < 0 ? sorted : [...sorted.slice(acting), ...sorted.slice(0, acting)];
}

/**
 * The next command of the side whose turn it is, from what that side knows and nothing else.
 * `level` is for the units that have no `ai` of their own. With `only`, it plays just the units so named.
 */
export function decide(
  stage: Stage,
  known: Knowledge,
  level: AiLevel = 'veteran',
  only?: readonly string[],
): Decision {
  const units = fighters(known, known.side).filter(({ name }) => only?.includes(name) ?? true);
  for (const unit of units.filter(({ ai = level }) => ai === 'rookie')) {
    const command = rookieCommand(stage, known, unit);
    if (command) return { command };
  }
  for (const unit of inTurn(
    stage,
    units.filter(({ ai = level }) => ai !== 'rookie'),
  )) {
    const decision = tacticalCommand(
      stage,
      known,
      unit,
      (unit.ai ?? level) === 'elite' ? MINDS.elite : MINDS.veteran,
    );
    if (decision) return decision;
  }
  return { command: { type: 'end-turn' } };
}

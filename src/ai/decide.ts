import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { AiLevel } from '../rules/state/names.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Decision, TurnPlan } from './decision.ts';
import { MINDS, type Mind } from './minds.ts';
import { plannedOrder } from './planner.ts';
import { rookieCommand } from './rookie.ts';

export type { Decision, Thinking } from './decision.ts';

/** Whatever plays a side in a fight: the AI, or a script. */
export type Player = (stage: Stage, known: Knowledge) => MapCommand;

export interface Briefing {
  /** For the units that have no `ai` of their own. */
  readonly level?: AiLevel;
  /** It plays just the units so named. */
  readonly only?: readonly string[];
  /** That of its last decision. */
  readonly plan?: TurnPlan;
}

/** The next command of the side whose turn it is, from what that side knows and nothing else. */
export function decide(
  stage: Stage,
  known: Knowledge,
  { level = 'veteran', only, plan }: Briefing = {},
): Decision {
  const units = fighters(known, known.side).filter(({ name }) => only?.includes(name) ?? true);
  const isRookie = ({ ai = level }: Unit): boolean => ai === 'rookie';
  const mindOf = ({ ai = level }: Unit): Mind => (ai === 'elite' ? MINDS.elite : MINDS.veteran);
  for (const unit of units.filter(isRookie)) {
    const command = rookieCommand(stage, known, unit);
    if (command) return { command, plan };
  }
  const planners = units.filter((unit) => !isRookie(unit));
  return plannedOrder(stage, known, planners, mindOf, plan) ?? { command: { type: 'end-turn' } };
}

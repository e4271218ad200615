import type { Knowledge } from '../rules/knowledge.ts';
import type { AiLevel } from '../rules/names.ts';
import type { Stage } from '../rules/stage.ts';
import { fighters } from '../rules/state.ts';
import type { Decision } from './decision.ts';
import { rookieOrder } from './rookie.ts';

export type { Decision, Thinking } from './decision.ts';

/** The next command of the side whose turn it is, from what that side knows and nothing else. */
export function decide(stage: Stage, known: Knowledge, _level: AiLevel = 'veteran'): Decision {
  for (const unit of fighters(known, known.team)) {
    const command = rookieOrder(stage, known, unit);
    if (command) return { command };
  }
  return { command: { type: 'end-turn' } };
}

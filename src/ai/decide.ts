import type { Command } from '../rules/commands.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import type { Stage } from '../rules/stage.ts';
import { fighters } from '../rules/state.ts';
import { rookieOrder } from './rookie.ts';

export interface Decision {
  readonly command: Command;
}

/** The next command of the side whose turn it is, from what that side knows and nothing else. */
export function decide(stage: Stage, known: Knowledge): Decision {
  for (const unit of fighters(known, known.team)) {
    const command = rookieOrder(stage, known, unit);
    if (command) return { command };
  }
  return { command: { type: 'end-turn' } };
}

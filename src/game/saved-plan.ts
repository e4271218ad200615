// The AI's plan for the turn under way, as a save holds it.
import type { Step, TurnPlan } from '../ai/decision.ts';
import { isRefusal } from '../rules/apply.ts';
import { mapCommandSchema, parseCommand } from '../rules/command-schema.ts';
import type { Save } from '../save/format/game.ts';

export function encodePlan(plan: TurnPlan | undefined): Save['plan'] {
  return plan && { ...plan, steps: plan.steps.map(({ command, leaves }) => ({ command, leaves })) };
}

/** A plan with an order that the rules do not know is dropped, and the AI makes another. */
export function restorePlan(saved: Save['plan']): TurnPlan | undefined {
  const steps = (saved?.steps ?? []).flatMap(({ command: given, leaves }): Step[] => {
    const command = parseCommand(mapCommandSchema, given);
    return !isRefusal(command) && 'unit' in command ? [{ command, leaves }] : [];
  });
  return saved && steps.length === saved.steps.length ? { ...saved, steps } : undefined;
}

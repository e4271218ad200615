// Those who can play a side in a simulated fight.
import { decide, type Player } from '../ai/decide.ts';
import type { TurnPlan } from '../ai/decision.ts';
import { exploringCommand } from '../ai/exploring/explore.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { AiLevel } from '../rules/state/names.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { scriptView, type ScriptView } from './script-view.ts';

/** A script's default export. The rules check what it returns. */
export type PlayerScript = (view: ScriptView) => unknown;

/** A player has done something that stops the run. The message follows the player's name. */
export class PlayerFault extends Error {
  turn?: { readonly side: PlayingSide; readonly round: number };
}

/** With a level, every unit plays at it. Without, each plays at its own. All levels explore alike. */
export function aiPlayer(level?: AiLevel): Player {
  let plan: TurnPlan | undefined;
  return (stage, known) => {
    if (known.phase === 'exploring') return exploringCommand(stage, known);
    const units = level ? known.units.map((unit) => ({ ...unit, ai: level })) : known.units;
    const decision = decide(stage, { ...known, units }, { plan });
    plan = decision.plan;
    return decision.command;
  };
}

export function scriptPlayer(script: PlayerScript): Player {
  return (stage, known) => {
    const command = script(scriptView(stage, known));
    if (command instanceof Promise) {
      // One fault is enough to report.
      command.catch(() => undefined);
      throw new PlayerFault('gave a promise, but a script cannot be async');
    }
    if (!command) throw new PlayerFault("gave no command; to end the turn, return { type: 'end-turn' }");
    return command as MapCommand;
  };
}

// What each sort of step does.
import type { Command } from '../../adventure/commands.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import { fighters } from '../../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../rules/state/time.ts';
import { aiPlayer } from '../../simulator/players.ts';
import { type BadName, withExactNames } from './names.ts';
import { giveMove, giveOrder } from './orders.ts';
import type { StepDraft } from './step-draft.ts';
import type { PlayedStep } from './step-schema.ts';

/** Some commands cost nothing, so the AI is stopped after this many for each of the side's units. */
const MOST_AI_COMMANDS = 200;

export type StepRefusal = Refusal | BadName | { readonly reason: 'bad-command'; readonly cause: string };

function wait(draft: StepDraft, seconds: number): Refusal | undefined {
  if (draft.state.phase !== 'exploring') return undefined;
  if (draft.standstill === 'story') return { reason: 'talking' };
  let ticks = Math.round(seconds * TICKS_PER_SECOND);
  draft.stopped = draft.passTime(() => ticks-- > 0);
  return undefined;
}

function playAiTurn(draft: StepDraft): Refusal | undefined {
  const { standstill } = draft;
  if (standstill !== 'fight')
    return { reason: standstill === 'story' ? 'talking' : standstill ? 'game-over' : 'only-in-combat' };
  const [player, { turn, round }] = [aiPlayer(), draft.state];
  let left = MOST_AI_COMMANDS * Math.max(1, fighters(draft.state, turn).length);
  while (draft.state.phase === 'combat' && draft.state.turn === turn && draft.state.round === round) {
    if (draft.standstill !== 'fight' || left-- === 0) {
      draft.stopped = left < 0 ? 'limit' : draft.standstill;
      break;
    }
    // As in the game, a refused command ends the turn.
    if (draft.send(player(draft.stage, draft.known))) draft.send({ type: 'end-turn' });
  }
  return undefined;
}

function choose(draft: StepDraft, number: number): StepRefusal | undefined {
  const offered = draft.adventure.talk?.choices.length ?? 0;
  if (number <= offered) return draft.send({ type: 'choose', choice: number - 1 });
  return {
    reason: 'bad-command',
    cause: offered > 0 ? `The choices go up to ${offered}.` : 'No choice is open.',
  };
}

function sendCommand(draft: StepDraft, command: Command): StepRefusal | undefined {
  switch (command.type) {
    case 'choose':
      return choose(draft, command.choice);
    case 'move':
      return giveMove(draft, command);
    // These are given on the party sheet, and cost nothing.
    case 'equip':
    case 'train':
    case 'perk':
      draft.preview = { ap: 0, harm: [], noticedBy: [] };
      return draft.send(command);
    default:
      return 'unit' in command ? giveOrder(draft, command) : draft.send(command);
  }
}

export function playStep(draft: StepDraft, typed: PlayedStep): StepRefusal | undefined {
  const step = withExactNames(typed, draft.stage.level, draft.state);
  if ('reason' in step) return step;
  if (step.type === 'wait') return wait(draft, step.seconds);
  if (step.type === 'ai') return playAiTurn(draft);
  const refusal =
    step.type === 'walk' ? giveOrder(draft, { ...step, type: 'go' }) : sendCommand(draft, step as Command);
  if (!refusal) draft.passTime(() => draft.state.inFlight.length > 0);
  return refusal;
}

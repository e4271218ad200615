// The one door into the rules. The player, the AI and a replay all come through it.
import { planAttack, planFireAt } from './attack.ts';
import { commandSchema, parseCommand } from './command-schema.ts';
import type { Command, Order, Refusal } from './commands.ts';
import { checkForEnd, planEndTurn } from './contact.ts';
import { planDoor } from './doors.ts';
import { planHold, planLead, planSteer } from './exploring/following.ts';
import { openFight, planTick } from './exploring/tick.ts';
import { stopWalking } from './exploring/walking.ts';
import { planReload, planSwap } from './gear.ts';
import { knowledgeOf } from './knowledge.ts';
import { planMove, planStance } from './move.ts';
import { planOverwatch } from './overwatch.ts';
import { lookAround } from './perception.ts';
import { type Beat, type Planned, Play } from './play.ts';
import type { Stage } from './stage.ts';
import { type State, type Team, isOver, unitNamed } from './state.ts';
import { planUndo } from './undo.ts';
import { type Unit, isUp } from './unit.ts';
import { planUse } from './use.ts';

export interface Applied {
  readonly state: State;
  readonly beats: readonly Beat[];
}

export function isRefusal<Other extends object>(result: Other | Refusal): result is Refusal {
  return 'reason' in result;
}

function planOrder(stage: Stage, state: State, unit: Unit, order: Order): Planned {
  switch (order.type) {
    case 'move':
      return planMove(stage, state, unit, order);
    case 'stance':
      return planStance(state, unit, order);
    case 'attack':
      return planAttack(stage, state, unit, order);
    case 'fire-at':
      return planFireAt(stage, state, unit, order);
    case 'overwatch':
      return planOverwatch(stage, state, unit);
    case 'reload':
      return planReload(stage, state, unit, order);
    case 'swap':
      return planSwap(unit);
    case 'use':
      return planUse(stage, state, unit, order);
    case 'door':
      return planDoor(stage, state, unit, order);
    case 'lead':
      return planLead(unit);
    case 'hold':
      return planHold(state, unit, order);
  }
}

/** What a command from the side whose turn it is would cost, or why it would be refused. Rolls no dice. */
export function plan(stage: Stage, state: State, command: Command): Planned {
  if (isOver(state)) return { reason: 'game-over' };
  if (command.type === 'tick') return planTick(state);
  if (command.type === 'steer') return planSteer(state, command);
  if (command.type === 'end-turn') return planEndTurn(state);
  if (command.type === 'undo') return planUndo(state);

  const unit = unitNamed(state, command.unit);
  if (unit?.side !== state.turn) return { reason: 'not-your-unit' };
  if (!unit.alert) return { reason: 'not-your-turn' };
  if (!isUp(unit)) return { reason: 'fallen' };
  const planned = planOrder(stage, state, unit, command);
  if (isRefusal(planned)) return planned;
  // While exploring only attacks cost AP, which come out of the first turn.
  const ap = state.phase === 'combat' || planned.victims ? planned.ap : 0;
  return ap > unit.ap ? { reason: 'not-enough-ap', need: ap, have: unit.ap } : { ...planned, ap };
}

/** `input` may be anything at all: what is not a command is refused. So is one that is not `sender`'s to give. */
export function apply(stage: Stage, state: State, input: Command, sender: Team): Applied | Refusal {
  const command = parseCommand(commandSchema, input);
  if (isRefusal(command)) return command;
  if (sender !== state.turn) return { reason: isOver(state) ? 'game-over' : 'not-your-turn' };
  // A command is judged and priced by what its sender knows, so a refusal gives nothing away.
  // A tick depends only on the phase, and is spared the cost of working that out.
  const planned = plan(stage, command.type === 'tick' ? state : knowledgeOf(state, sender), command);
  if (isRefusal(planned)) return planned;
  const play = new Play(stage, state);
  if ('unit' in command && command.type !== 'lead') {
    const unit = play.unit(command.unit);
    const undoable = state.phase === 'combat' && (command.type === 'move' || command.type === 'stance');
    play.set({ undo: undoable ? [...state.undo, { unit, sightings: state.sightings }] : [] });
    if (planned.victims) stopWalking(play, unit.name);
    play.update(unit.name, { ap: unit.ap - planned.ap });
  }
  planned.run(play);
  if (command.type !== 'tick' && command.type !== 'undo') lookAround(play);
  if (state.phase === 'exploring' && planned.victims && play.state.inFlight.length === 0) {
    const hurt = play.beats.flatMap(({ event }) =>
      event.type === 'hurt' && event.by !== undefined ? [event.unit] : [],
    );
    openFight(play, state, [...planned.victims, ...hurt]);
  }
  checkForEnd(play);
  return { state: play.state, beats: play.beats };
}

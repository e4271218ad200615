// The one door into the rules. The player, the AI and a replay all come through it.
import { planAttack, planFireAt } from './actions/attack.ts';
import { planPush } from './actions/carts.ts';
import { checkForEnd, planEndTurn } from './actions/contact.ts';
import { planDoor } from './actions/doors.ts';
import { planCut, planLamp } from './actions/fixtures.ts';
import { planReload, planSwap } from './actions/gear.ts';
import { planMove, planStance } from './actions/move.ts';
import { stopWalking } from './actions/movement.ts';
import { planOverwatch } from './actions/overwatch.ts';
import { planUndo, undoAfter } from './actions/undo.ts';
import { planUse } from './actions/use.ts';
import { mapCommandSchema, parseCommand } from './command-schema.ts';
import { planDrag } from './exploring/drag.ts';
import { planHold, planLead, planSteer } from './exploring/following.ts';
import { openFight, planTick } from './exploring/tick.ts';
import { knowledgeOf } from './perception/knowledge.ts';
import { lookAround } from './perception/perception.ts';
import type { MapCommand, Refusal, UnitCommand } from './state/commands.ts';
import { MapDraft, type MapResult, type Plan, type Planned } from './state/draft.ts';
import type { Stage } from './state/stage.ts';
import { isOver, unitNamed, type PlayingSide, type State } from './state/state.ts';
import { isUp, type Unit } from './state/unit.ts';

export function isRefusal<Other extends object>(result: Other | Refusal): result is Refusal {
  return 'reason' in result;
}

function planUnitCommand(stage: Stage, state: State, unit: Unit, command: UnitCommand): Planned {
  switch (command.type) {
    case 'move':
      return planMove(stage, state, unit, command);
    case 'stance':
      return planStance(state, unit, command);
    case 'attack':
      return planAttack(stage, state, unit, command);
    case 'fire-at':
      return planFireAt(stage, state, unit, command);
    case 'overwatch':
      return planOverwatch(stage, state, unit);
    case 'reload':
      return planReload(stage, state, unit, command);
    case 'swap':
      return planSwap(unit);
    case 'use':
      return planUse(stage, state, unit, command);
    case 'door':
      return planDoor(stage, state, unit, command);
    case 'lamp':
      return planLamp(stage, state, unit, command);
    case 'cut':
      return planCut(stage, state, unit, command);
    case 'push':
      return planPush(stage, state, unit, command);
    case 'drag':
      return planDrag(stage, state, unit, command);
    case 'lead':
      return planLead(unit);
    case 'hold':
      return planHold(state, unit, command);
  }
}

/** What a command from the side whose turn it is would cost, or why it would be refused. Rolls no dice. */
export function plan(stage: Stage, state: State, command: MapCommand): Planned {
  if (isOver(state)) return { reason: 'game-over' };
  if (command.type === 'tick') return planTick(state);
  if (command.type === 'steer') return planSteer(state, command);
  if (command.type === 'end-turn') return planEndTurn(state);
  if (command.type === 'undo') return planUndo(state);

  const unit = unitNamed(state, command.unit);
  if (unit?.side !== state.turn) return { reason: 'not-your-unit' };
  if (!unit.alert) return { reason: 'not-your-turn' };
  if (!isUp(unit)) return { reason: 'fallen' };
  const planned = planUnitCommand(stage, state, unit, command);
  if (isRefusal(planned)) return planned;
  // While exploring only attacks cost AP, which come out of the first turn.
  const ap = state.phase === 'combat' || planned.isAttack ? planned.ap : 0;
  return ap > unit.ap ? { reason: 'not-enough-ap', need: ap, have: unit.ap } : { ...planned, ap };
}

/** A command is judged and priced by what its sender knows, so a refusal gives nothing away. */
export function judge(stage: Stage, state: State, command: MapCommand): Planned {
  // A tick depends only on the phase, and is spared the cost of working that out.
  return plan(stage, command.type === 'tick' ? state : knowledgeOf(state, state.turn), command);
}

/** Carries out a command that has been judged legal, on a new draft. */
export function execute(draft: MapDraft, command: MapCommand, planned: Plan): void {
  const { state } = draft;
  if ('unit' in command && command.type !== 'lead') {
    const unit = draft.unit(command.unit);
    const undoable = state.phase === 'combat' && (command.type === 'move' || command.type === 'stance');
    draft.set({ undo: undoable ? undoAfter(state, unit) : [] });
    if (planned.isAttack) {
      stopWalking(draft, unit.name);
      draft.update(unit.name, { dragging: undefined });
      if (state.turn === 'party') draft.set({ contact: unit.at });
    }
    draft.update(unit.name, planned.endsTurn ? { ap: 0, leftoverAp: 0 } : { ap: unit.ap - planned.ap });
  }
  planned.run(draft);
  if (command.type !== 'tick' && command.type !== 'undo') lookAround(draft);
  if (state.phase === 'exploring' && planned.isAttack && draft.state.inFlight.length === 0)
    openFight(draft, state);
  checkForEnd(draft);
}

/** `input` may be anything at all: what is not a command is refused. So is one that is not `sender`'s to give. */
export function apply(
  stage: Stage,
  state: State,
  input: MapCommand,
  sender: PlayingSide,
): MapResult | Refusal {
  const command = parseCommand(mapCommandSchema, input);
  if (isRefusal(command)) return command;
  if (sender !== state.turn) return { reason: isOver(state) ? 'game-over' : 'not-your-turn' };
  const planned = judge(stage, state, command);
  if (isRefusal(planned)) return planned;
  const draft = new MapDraft(stage, state);
  execute(draft, command, planned);
  return { state: draft.state, events: draft.events, traces: draft.traces };
}

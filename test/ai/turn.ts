import { decide } from '../../src/ai/decide.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { perceive } from '../../src/rules/perception/perception.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { fight } from '../room.ts';

/** Changes a unit, and lets both sides see the change. */
export function set(room, name, changes) {
  const draft = new MapDraft(room.stage, room.edit(name, changes).state);
  perceive(draft);
  room.state = draft.state;
  return room;
}

/** A fight in which the guards go first, each with just the weapon and the rounds that the scene gives it. */
export function ambush(drawing, units, options) {
  const room = fight(drawing, units, { first: 'enemy', ...options });
  for (const { name, weapon } of room.state.units.filter(({ side }) => side === 'enemy')) {
    room.edit(name, { sidearm: undefined, bag: { [weapon.ammo ?? 'ball']: 200, arrow: 200 } });
  }
  return room;
}

export function decisionIn(room, level, plan) {
  return decide(room.stage, knowledgeOf(room.state, room.state.turn), { level, plan });
}

/** Plays the side whose turn it is up to its `end-turn`, and gives what it did: `move`, `crouched`, `attack A`. */
export function playTurn(room, level) {
  const said = [];
  for (let command, plan; room.state.phase === 'combat';) {
    ({ command, plan } = decisionIn(room, level, plan));
    if (command.type === 'end-turn') break;
    const what = command.ability ?? command.type;
    said.push(command.stance ?? (command.target ? `${what} ${command.target}` : what));
    room.do(command);
  }
  return said;
}

/** Plays whole rounds, in which the other side does nothing, until `done` or the fight is over. */
export function playRounds(room, rounds, done = () => false, level) {
  for (let n = 0; n < rounds && room.state.phase === 'combat' && !done(); n++) {
    const side = room.state.turn;
    playTurn(room, level);
    if (room.state.phase === 'combat') room.do({ type: 'end-turn' });
    if (room.state.phase === 'combat' && room.state.turn !== side) room.do({ type: 'end-turn' });
  }
}

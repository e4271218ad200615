// Finds orders that do nothing: those that a unit's later orders in the same turn only take back.
import { distance } from '../../src/geometry/point.ts';
import { apply } from '../../src/rules/apply.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';

/** Metres within which a walk has ended where the last one began. */
const SAME_PLACE = 0.3;

/** `seen` are a unit's orders so far, each with whether anything came of it that the side had not known. */
function faultOf(seen, command) {
  const last = seen.at(-1);
  if (!last || last.news) return undefined;
  if (command.type === 'stance' && last.command.type === 'stance') return 'changed stance twice';
  if (command.type === 'swap' && last.command.type === 'swap') return 'swapped twice';
  if (command.type === 'reload' && last.command.type === 'reload') return 'reloaded twice';
  const isBack =
    command.type === 'move' &&
    last.command.type === 'move' &&
    distance(command.route.at(-1), last.command.route[0]) < SAME_PLACE;
  return isBack ? 'walked there and back' : undefined;
}

/** Plays a fight, and gives the number of orders and those that did nothing. */
export function idleOrders(stage, start, players) {
  const [faults, byUnit] = [[], new Map()];
  let orders = 0;
  for (let state = start; state.phase === 'combat' && state.round < 30; orders++) {
    const command = players[state.turn](stage, knowledgeOf(state, state.turn));
    const result = apply(stage, state, command, state.turn);
    if (command.type === 'end-turn') byUnit.clear();
    else {
      const seen = byUnit.get(command.unit) ?? [];
      const fault = faultOf(seen, command);
      if (fault) faults.push(`round ${state.round}: ${command.unit} ${fault}`);
      // Whatever anyone does or finds in between may be a reason to think again.
      const news = result.events.some(({ event }) =>
        ['sighted', 'fired', 'used', 'door', 'halted'].includes(event.type),
      );
      if (news) for (const others of byUnit.values()) others.at(-1).news = true;
      byUnit.set(command.unit, [...seen, { command, news }]);
    }
    ({ state } = result);
  }
  return { orders, faults };
}

// Plays a ticket as the page would: in a game that keeps its fight, against the AI.
import { Game } from '../../src/game/game.ts';
import { Random } from '../../src/generator/random.ts';
import { toCentimetre } from '../../src/geometry/point.ts';
import { isRefusal, plan } from '../../src/rules/apply.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { isOver } from '../../src/rules/state/state.ts';
import { GENERATED_MAP } from '../../src/save/format/setup.ts';
import { aiPlayer } from '../../src/simulator/players.ts';

const MOST_COMMANDS = 6000;
/** Metres by which a pointer misses the place that was meant. */
const SLIP = 0.05;

/** Its places are a little off, as those of a pointer are, and it selects each unit before giving it an order. */
function personLike(player, random) {
  const slipped = ({ x, y }) =>
    toCentimetre({ x: x + random.real(-SLIP, SLIP), y: y + random.real(-SLIP, SLIP) });
  return (stage, known) => {
    const command = player(stage, known);
    const changed = command.route
      ? { ...command, route: command.route.with(-1, slipped(command.route.at(-1))) }
      : { ...command, ...(command.at && { at: slipped(command.at) }) };
    const order = isRefusal(plan(stage, known, changed)) ? command : changed;
    const isSelected = !order.unit || order.unit === known.leader || known.phase !== 'combat';
    return isSelected ? [order] : [{ type: 'lead', unit: order.unit }, order];
  };
}

export function ticketGame({ start, day, dice, version, chance }) {
  const ticket = { id: 'go', commands: 0, day, began: 0, version, chance, record: start.record };
  const game = new Game(start.scenario, GENERATED_MAP, { seed: dice, difficulty: 'normal' });
  return Object.assign(game, { setup: start.setup, ticket });
}

/** Until it is over, or `stops` says so as one of the party's turns begins. */
export function playOn(game, stops = () => false) {
  const stage = game.scenario.stage(game.adventure.place);
  const [party, enemy] = [personLike(aiPlayer(), new Random(game.ticket.commands, 'board')), aiPlayer()];
  for (let n = 0; n < MOST_COMMANDS && !isOver(game.adventure.state); n++) {
    const { state } = game.adventure;
    const known = knowledgeOf(state, state.turn);
    for (const command of state.turn === 'party' ? party(stage, known) : [enemy(stage, known)])
      if (isRefusal(game.act(command, state.turn)))
        game.act({ type: state.phase === 'combat' ? 'end-turn' : 'tick' }, state.turn);
    if (state.turn === 'enemy' && game.adventure.state.turn === 'party' && stops(game)) break;
  }
  return game;
}

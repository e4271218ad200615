import { aiPlayer } from '../../src/simulator/players.ts';
import { Bot, Setback } from '../campaign/bot.ts';
import { HASTY } from '../campaign/routes.ts';
import { play } from '../campaign/visits.ts';

/** Who gives the party's orders in each try at a map. A rookie takes no time to think. */
const TRIES = ['rookie', 'veteran', 'veteran', 'veteran', 'veteran', 'veteran'];
const MOST_MAPS = 40;

/** On easy. After a setback it goes back to where it came on to the map, with other dice, as a player would. */
export function endingFrom(saved) {
  let bot = new Bot({ ...saved, game: { ...saved.game, difficulty: 'easy' } });
  for (let maps = 0; bot.adventure.ending === undefined && maps < MOST_MAPS; maps++) bot = offTheMap(bot);
  return bot.adventure.ending;
}

function offTheMap(arrived, tried = 0) {
  const bot = Object.assign(arrived.fork(), { player: aiPlayer(TRIES[tried]) });
  const { adventure } = bot;
  const [first, ...rest] = adventure.state.dice;
  bot.game.adventure = { ...adventure, state: { ...adventure.state, dice: [first ^ tried, ...rest] } };
  try {
    return play(bot, HASTY, (now) => now.adventure.place !== adventure.place);
  } catch (thrown) {
    if (!(thrown instanceof Setback) || tried + 1 === TRIES.length) throw thrown;
    return offTheMap(arrived, tried + 1);
  }
}

// The bot plays the campaign afresh, so that a change of balance leaves nothing to record again.
import { Bot, Setback } from './bot.ts';
import { play } from './visits.ts';

const MOST_SEEDS = 20;

function playAll({ route, branches = [], ...trunk }, seed) {
  const bot = new Bot({ seed, difficulty: 'normal' });
  const ends = branches.map((branch) => [branch, play(play(bot, route, branch.at).fork(), branch.route)]);
  ends.push([trunk, play(bot, route)]);
  for (const [{ ending }, { adventure }] of ends)
    if (adventure.ending !== ending) throw new Setback(`came to "${adventure.ending}"`);
  return Object.fromEntries(ends.map(([{ ending }, ended]) => [ending, ended]));
}

/** The bot at each of a route's endings, by their titles, from New Game on the first seed that has no setback. */
export function playThrough(playthrough) {
  const setbacks = [];
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    try {
      return playAll(playthrough, seed);
    } catch (thrown) {
      if (!(thrown instanceof Setback)) throw thrown;
      setbacks.push(thrown.message);
    }
  }
  throw new Error(`No seed comes to "${playthrough.ending}": ${setbacks.join('; ')}`);
}

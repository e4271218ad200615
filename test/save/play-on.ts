import { Bot, Setback } from '../campaign/bot.ts';
import { HASTY } from '../campaign/routes.ts';
import { play } from '../campaign/visits.ts';

/** On easy, and with other dice after a setback, as a player who reloads would have. */
export function endingFrom(saved, tries = 6) {
  const [first, ...dice] = saved.game.dice;
  const bot = new Bot({
    ...saved,
    game: { ...saved.game, difficulty: 'easy', dice: [first ^ tries, ...dice] },
  });
  try {
    return play(bot, HASTY).adventure.ending;
  } catch (thrown) {
    if (!(thrown instanceof Setback) || tries === 0) throw thrown;
    return endingFrom(saved, tries - 1);
  }
}

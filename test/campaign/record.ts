// Records a playthrough for each ending. Run it after any change to the campaign, the rules or their numbers.
import { writeFileSync } from 'node:fs';
import { levelOf } from '../../src/adventure/party/growth.ts';
import { writeReplay } from '../../src/save/replay.ts';
import { Bot, Setback } from './bot.ts';
import { ROUTES } from './routes.ts';

const MOST_SEEDS = 20;

function play(name, route) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const bot = new Bot({ seed, difficulty: 'normal' });
    try {
      for (const leg of route) leg(bot);
      return bot;
    } catch (thrown) {
      if (!(thrown instanceof Setback)) throw thrown;
      console.log(`${name}, seed ${seed}: ${thrown.message}`);
    }
  }
  throw new Error(`None of ${MOST_SEEDS} seeds gets through ${name}.`);
}

for (const [name, route] of Object.entries(ROUTES)) {
  const { replay, adventure, fights } = play(name, route);
  writeFileSync(`test/campaign/${name}.replay.json`, writeReplay(replay));
  const rounds = fights.reduce((sum, fight) => sum + fight.rounds, 0);
  console.log(
    `${name}, seed ${replay.origin.seed}: "${adventure.ending}" at level ${levelOf(adventure.xp)}, after ${fights.length} fights of ${rounds} rounds in all`,
  );
}

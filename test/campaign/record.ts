// Records a playthrough for each ending. Run it after any change to the campaign, the rules or their numbers.
import { writeFileSync } from 'node:fs';
import { levelOf } from '../../src/adventure/party/growth.ts';
import { writeReplay } from '../../src/save/replay.ts';
import { Bot, Setback } from './bot.ts';
import { PLAYTHROUGHS } from './routes.ts';
import { play } from './visits.ts';

const MOST_SEEDS = 20;

/** The bot at each of a route's endings. */
function playAll({ route, branches, ...trunk }, seed) {
  const bot = new Bot({ seed, difficulty: 'normal' });
  const ends = branches.map((branch) => [branch, play(play(bot, route, branch.at).fork(), branch.route)]);
  ends.push([trunk, play(bot, route)]);
  for (const [{ ending }, { adventure }] of ends)
    if (adventure.ending !== ending) throw new Setback(`came to "${adventure.ending}"`);
  return ends;
}

function record(playthrough) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    try {
      return playAll(playthrough, seed);
    } catch (thrown) {
      if (!(thrown instanceof Setback)) throw thrown;
      console.log(`${playthrough.name}, seed ${seed}: ${thrown.message}`);
    }
  }
  throw new Error(`None of ${MOST_SEEDS} seeds gets through ${playthrough.name}.`);
}

for (const playthrough of PLAYTHROUGHS) {
  for (const [{ name }, { replay, adventure, fights, state }] of record(playthrough)) {
    writeFileSync(`test/campaign/${name}.replay.json`, writeReplay(replay));
    const rounds = fights.reduce((sum, fight) => sum + fight.rounds, 0);
    console.log(
      `${name}, seed ${replay.origin.seed}: level ${levelOf(adventure.xp)} with ${state.bag.coin ?? 0} coin, after ${fights.length} fights of ${rounds} rounds in all`,
    );
  }
}

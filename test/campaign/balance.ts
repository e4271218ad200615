// npm run balance -- [GAMES] [FIRST_SEED] [PLAYER]
// Whole games with no reloading. It exits with 1 if a player's share of finished games misses its target.
import { aiPlayer, scriptPlayer } from '../../src/simulator/players.ts';
import noCover from '../scripts/no-cover.js';
import { Bot, Setback } from './bot.ts';
import { NEIGHBOURLY } from './routes.ts';
import { play } from './visits.ts';

const PLAYERS = {
  veteran: {
    player: aiPlayer('veteran'),
    target: '50 to 85%',
    isMet: (share) => share >= 0.5 && share <= 0.85,
  },
  rookie: {
    player: aiPlayer('rookie'),
    difficulty: 'easy',
    target: 'at least 50%',
    isMet: (share) => share >= 0.5,
  },
  'no-cover': { player: scriptPlayer(noCover), target: 'at most 10%', isMet: (share) => share <= 0.1 },
};
const LEADS = ['mill', 'farm', 'vault', 'fen'];

/** What it writes into the contract at the manor, and at the camp. */
const CLAUSES = [
  ['Write in Outsider', 'Due a win'],
  ['Write in Hot lead', 'Fire sale'],
  ['Write in Odds on', 'Accumulator'],
];

/** Four seeds in a row each start from another lead and give up another. Nobody is talked out of a fight. */
function routeFor(seed) {
  const leads = [0, 1, 2].map((day) => LEADS[(seed + day) % LEADS.length]);
  const answers = NEIGHBOURLY.answers.filter((words) => !/^(Read him|Let Bram|Outbid|Put Miss)/.test(words));
  return { ...NEIGHBOURLY, leads, answers: [...answers, ...CLAUSES[seed % CLAUSES.length]] };
}

const [games = '20', first = '0', only] = process.argv.slice(2);
for (const [name, { player, difficulty = 'normal', target, isMet }] of Object.entries(PLAYERS)) {
  if (only !== undefined && only !== name) continue;
  let finished = 0;
  for (let seed = Number(first); seed < Number(first) + Number(games); seed++) {
    const bot = new Bot({ seed, difficulty }, { player });
    try {
      play(bot, routeFor(seed));
      finished++;
      const rounds = bot.fights.reduce((sum, fight) => sum + fight.rounds, 0);
      console.log(
        `${name}, seed ${seed}: ${bot.fights.length} fights, ${rounds} rounds, ${bot.has('coin')} coin left; health ${bot.fights.map(({ health }) => health.reduce((a, b) => a + b)).join(' ')}`,
      );
    } catch (thrown) {
      if (!(thrown instanceof Setback)) throw thrown;
      console.log(`${name}, seed ${seed}: ${thrown.message}`);
    }
  }
  console.log(`${name} finished ${finished} of ${games} games. The target is ${target}.`);
  if (!isMet(finished / Number(games))) process.exitCode = 1;
}

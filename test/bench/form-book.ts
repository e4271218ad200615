// npm run form-book -- [--fights N]
// Plays a ticket for each of so many days, and checks that luck sums to nothing and that links are short enough.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { median } from '../../src/cli/season.ts';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { formBookOf } from '../../src/game/form-book.ts';
import { packGo } from '../../src/jobs/daily/go.ts';
import { ticketOn } from '../../src/jobs/daily/tickets.ts';
import { dayNumbered, dayNumberOf } from '../../src/save/days.ts';
import { runToEnd } from '../../src/world/coroutine.ts';
import { playOn, ticketGame } from '../tickets/goes.ts';
import { playOnWorkers, serveTasks } from './pool.ts';

const FIRST_DAY = '2027-01-01';
/** Characters: of a link before its go, on a site with a long address, and the most that a link should have. */
const LINK = { address: 100, most: 2000, share: 0.95 };
/** Standard errors within which the mean luck counts as nothing. */
const WITHIN = 2;

async function play(scenario, { day }) {
  const ticket = await ticketOn(scenario, day);
  const game = playOn(ticketGame(ticket));
  const began = performance.now();
  const { luck } = runToEnd(formBookOf(game.scenario, game.fight, 'party'));
  const ms = performance.now() - began;
  const go = packGo(game.scenario, game.fight.start, game.fight.entries, ticket.version);
  return { luck, ms, length: LINK.address + go.length };
}

if (isMainThread) {
  const { values } = parseArgs({ options: { fights: { type: 'string', default: '500' } } });
  const days = Array.from({ length: Number(values.fights) }, (_, n) => ({
    day: dayNumbered(dayNumberOf(FIRST_DAY) + n),
  }));
  const fights = await playOnWorkers(import.meta.url, days, availableParallelism());
  const meanOf = (figureOf) => fights.reduce((sum, fight) => sum + figureOf(fight), 0) / fights.length;
  const mean = meanOf(({ luck }) => luck);
  const spread = Math.sqrt(meanOf(({ luck }) => (luck - mean) ** 2));
  const error = spread / Math.sqrt(fights.length);
  const lengths = fights.map(({ length }) => length);
  const short = lengths.filter((length) => length < LINK.most).length;
  const points = (chance) => (100 * chance).toFixed(1);
  console.log(`Luck: ${points(mean)} ± ${points(error)} points a fight, with a spread of ${points(spread)}.`);
  console.log(
    `Links: ${short} of ${fights.length} under ${LINK.most}; median ${median(lengths)}, longest ${Math.max(...lengths)}.`,
  );
  console.log(`A book took ${Math.round(median(fights.map(({ ms }) => ms)))} ms at the median.`);
  if (Math.abs(mean) > WITHIN * error || short < LINK.share * fights.length) process.exitCode = 1;
} else {
  const scenario = await seasonOnDisk();
  serveTasks((task) => play(scenario, task));
}

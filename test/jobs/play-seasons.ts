// Has the two bots fight whole seasons, and checks them and the odds against their targets:
// npm run seasons -- [--seasons N] [--log FILE]
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { jobReport, scoreOf } from '../../src/jobs/week.ts';
import { fightJob } from './fight.ts';
import { byFifths } from './fit.ts';
import { PICKS, playSeason } from './season-bot.ts';

/** The share of its seasons that each bot should finish. */
const TARGETS = { shortest: [0.4, 0.7], longest: [0, 0.15] };
const MOST_MISQUOTED = 0.1;
/** The seasons before it are for tuning. */
const FIRST_SEED = 100;

const { values } = parseArgs({
  options: { seasons: { type: 'string', default: '80' }, log: { type: 'string' } },
});
const library = await piecesOnDisk('maps/pieces');
const fight = async ({ job, party }) => jobReport((await fightJob(library, job, party)).state);
// A run that was stopped goes on from its log.
const logged = values.log && existsSync(values.log) ? readFileSync(values.log, 'utf8').match(/.+/g) : [];
const played = logged.map((line) => JSON.parse(line));
const picks = Object.keys(PICKS);
while (played.length < picks.length * Number(values.seasons)) {
  const [seed, pick] = [
    FIRST_SEED + Math.floor(played.length / picks.length),
    picks[played.length % picks.length],
  ];
  played.push({ pick, season: await playSeason(library.tables, seed, pick, fight) });
  if (values.log) appendFileSync(values.log, `${JSON.stringify(played.at(-1))}\n`);
}

const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
const errorOf = (figures) =>
  Math.sqrt(mean(figures.map((one) => (one - mean(figures)) ** 2)) / (figures.length - 1));
const points = (share) => (100 * share).toFixed(1);
function report(words, isMet) {
  console.log(`${isMet ? 'ok    ' : 'MISSED'} ${words}`);
  if (!isMet) process.exitCode = 1;
}

const scores = {};
for (const [pick, [least, most]] of Object.entries(TARGETS)) {
  const seasons = played.filter((one) => one.pick === pick).map(({ season }) => season);
  const finished = seasons.map(({ ending }) => Number(ending === 'finished'));
  const own = seasons.filter((_, n) => finished[n]).map(scoreOf);
  scores[pick] = mean(own);
  report(
    `${pick}: finished ${own.length} of ${seasons.length}, ${points(mean(finished))}% ± ${points(errorOf(finished))}, scoring ${Math.round(mean(own))} ± ${Math.round(errorOf(own))}`,
    mean(finished) >= least && mean(finished) < most,
  );
}
report('the longest odds score more when they finish', scores.longest > scores.shortest);
const jobs = played.flatMap(({ season }) =>
  season.weeks.map(({ job }) => ({ ...job, won: job.result === 'won' })),
);
for (const { jobs: count, quoted, won, error } of byFifths(jobs))
  report(
    `${count} jobs quoted ${points(quoted)}%, won ${points(won)}% ± ${points(error)}`,
    Math.abs(won - quoted) <= MOST_MISQUOTED,
  );

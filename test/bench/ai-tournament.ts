// npm run tournament -- [ROW...] [--fights N] [--first-map N] [--list]: the figures of docs/measurements.md.
// Exits with 1 if a target is missed.
import { Command } from 'commander';
import { wholeNumberFrom } from '../../src/cli/arguments.ts';
import { inPercent } from '../../src/cli/figures.ts';
import { ROWS } from './tournament/rows.ts';

/** Standard errors by which the hits may differ from the sum of the chances. */
const MOST_ERRORS = 3;

const program = new Command('tournament')
  .argument('[rows...]', 'rows, such as perk:Fleet, or groups, such as perk (default: all)')
  .option('--fights <n>', 'for each row; a map is played twice', wholeNumberFrom(1, 1e6), 100)
  .option('--first-map <n>', 'tune from 5000 on, and report from 0', wholeNumberFrom(0, 1e6), 0)
  .option('--list', 'name the rows, and play none')
  .parse();
const { fights, firstMap, list } = program.opts();

function rowsNamed(word) {
  const rows = ROWS.filter(({ name }) => `${name}:`.toLowerCase().startsWith(`${word}:`.toLowerCase()));
  return rows.length > 0 ? rows : program.error(`There is no row "${word}": see --list.`, { exitCode: 2 });
}

function report(met, figure, target) {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${figure.padEnd(64)} target: ${target}`);
  if (!met) process.exitCode = 1;
}

function reportShare({ label, count, of, target: [least, most] }) {
  const share = count / of;
  const error = 100 * Math.sqrt((share * (1 - share)) / of);
  const figure =
    of === 0 ? 'none, as it never came up' : `${count} of ${of} (${inPercent(share)} ± ${error.toFixed(1)})`;
  const [low, high] = [least, most].map((bound) => Math.round(100 * bound));
  const target = low === 0 ? `at most ${high}%` : high === 100 ? `at least ${low}%` : `${low} to ${high}%`;
  report(share >= least && share <= most, `${label} ${figure}`, target);
}

const errorsOf = ({ hits, expectedHits, variance }) => (hits - expectedHits) / Math.sqrt(variance || 1);
const hitWords = (tally) =>
  `${tally.hits} hits against ${tally.expectedHits.toFixed(1)}, ${errorsOf(tally).toFixed(1)} errors off`;

async function play(rows) {
  console.log(`${fights} fights a row, from map ${firstMap}; ± is one standard error`);
  const all = { games: 0, unfinished: 0, shots: 0, hits: 0, expectedHits: 0, variance: 0, friendlyHits: 0 };
  for (const row of rows) {
    const { figures, tally, undecided } = await row.play(fights, firstMap);
    figures.forEach(reportShare);
    const stalled = undecided.length > 0 ? `; undecided on maps ${[...new Set(undecided)].join(', ')}` : '';
    console.log(`         ${(tally.rounds / fights).toFixed(1)} rounds; ${hitWords(tally)}${stalled}`);
    for (const key of Object.keys(all)) all[key] += tally[key];
  }
  console.log('Over all these rows');
  report(Math.abs(errorsOf(all)) <= MOST_ERRORS, hitWords(all), `within ${MOST_ERRORS} standard errors`);
  reportShare({ label: 'undecided fights:', count: all.unfinished, of: all.games, target: [0, 0.01] });
  reportShare({
    label: 'shots that struck a friend:',
    count: all.friendlyHits,
    of: all.shots,
    target: [0, 0.02],
  });
}

const rows = program.args.length > 0 ? [...new Set(program.args.flatMap(rowsNamed))] : ROWS;
if (list) console.log(rows.map(({ name }) => name).join('\n'));
else await play(rows);

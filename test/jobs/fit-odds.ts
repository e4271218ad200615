// Fights sample jobs and writes the weights that fit them: npm run odds -- [--fights N] [--log FILE] [--from FILE]
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { fightJob } from './fight.ts';
import { fitWeights } from './fit.ts';
import { sampleEliteMatchup, sampleMatchup } from './samples.ts';

const FIRST_SEED = 1_000_000;
/** Any fights beyond these are against elites. */
const ORDINARY_FIGHTS = 1000;

const linesOf = (path) => (readFileSync(path, 'utf8').match(/.+/g) ?? []).map((line) => JSON.parse(line));

const { values } = parseArgs({
  options: { fights: { type: 'string', default: '1100' }, log: { type: 'string' }, from: { type: 'string' } },
});
const library = await piecesOnDisk('maps/pieces');
// A run that was stopped goes on from its log.
const logged = values.log && existsSync(values.log) ? linesOf(values.log) : [];
// A log of `npm run chance` has pitched fights too, and is in the order in which its threads finished.
const fights = values.from
  ? linesOf(values.from)
      .filter(({ job }) => job)
      .sort((a, b) => a.seed - b.seed)
  : logged;
while (!values.from && fights.length < Number(values.fights)) {
  const sample = fights.length < ORDINARY_FIGHTS ? sampleMatchup : sampleEliteMatchup;
  const { job, party } = sample(library.tables, FIRST_SEED + fights.length);
  const { state, turns } = await fightJob(library, job, party);
  const left = state.units.filter(({ side }) => side === 'party').map((unit) => unit.health / unit.maxHealth);
  fights.push({ job, party, won: state.phase === 'won', phase: state.phase, turns, left });
  if (values.log) appendFileSync(values.log, `${JSON.stringify(fights.at(-1))}\n`);
}
writeFileSync('assets/jobs/odds.json', `${JSON.stringify(fitWeights(fights), undefined, 2)}\n`);
console.log(
  `Fitted to ${fights.length} fights, of which ${fights.filter(({ won }) => won).length} were won.`,
);

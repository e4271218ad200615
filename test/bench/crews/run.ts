// npm run crews -- kinds|clauses|builds [--jobs N] [--first-seed N] [--only A,B]
// The veteran plays the same jobs with different crews and clauses. It exits with 1 if a target is missed.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { piecesOnDisk } from '../../../src/cli/generate.ts';
import { BASE_CONTENT } from '../../../src/content/base.ts';
import { crewClauses } from '../../../src/content/content.ts';
import { playOnWorkers, serveTasks } from '../pool.ts';
import { BUILDS, MIXED, STRENGTH, trialOf } from './crews.ts';
import { playCrew } from './fight.ts';

/** In points, or percent. */
const TARGET = { apart: 15, rolled: 70, fires: 50, adds: 20, build: 60 };

const percentOf = (results, test) => (100 * results.filter(test).length) / results.length;
const winsOf = (results) => percentOf(results, ({ won }) => won);
const total = (results, figure) => results.reduce((sum, one) => sum + figure(one), 0);
const rolledIn = (results) =>
  (100 * total(results, ({ damage }) => damage.rolled)) / total(results, ({ damage }) => damage.all);
const spanOf = (figures) => Math.max(...figures) - Math.min(...figures);

function row(name, ...cells) {
  console.log(name.padEnd(20) + cells.map((cell) => (cell.toFixed?.(1) ?? cell).padStart(11)).join(''));
}

function expectThat(isMet, words) {
  if (isMet) return;
  console.log(`Missed: ${words}.`);
  process.exitCode = 1;
}

async function kinds(play) {
  const crews = [
    ...MIXED.map((kind) => ({ name: kind, crew: Array(4).fill(kind) })),
    { name: 'mixed', crew: MIXED },
  ];
  const results = await play(crews.map((crew) => ({ ...crew, strength: STRENGTH.even })));
  row('Crew', 'Wins %', 'Rolled %', 'Rounds');
  for (const [name, own] of results)
    row(name, winsOf(own), rolledIn(own), total(own, ({ turns }) => turns) / own.length);
  for (const [name, own] of results) {
    const orders = Object.keys(Object.assign({}, ...own.map((one) => one.orders))).sort();
    console.log(
      `${name}, a job: ${orders.map((order) => `${order} ${(total(own, (one) => one.orders[order] ?? 0) / own.length).toFixed(1)}`).join(', ')}`,
    );
  }
  if (results.size < crews.length) return;
  const [pure, mixed] = [MIXED.map((kind) => winsOf(results.get(kind))), results.get('mixed')];
  expectThat(spanOf(pure) <= TARGET.apart, `the kinds are more than ${TARGET.apart} points apart`);
  expectThat(winsOf(mixed) >= Math.max(...pure), 'four of one kind beat the mixed crew');
  expectThat(rolledIn(mixed) >= TARGET.rolled, `under ${TARGET.rolled}% of its damage was rolled for`);
}

async function clauses(play, isWanted) {
  const trials = crewClauses(BASE_CONTENT)
    .filter(isWanted)
    .map((name) => ({ name, ...trialOf(name, BASE_CONTENT.clauses[name]) }));
  const controlOf = (trial) => ({
    ...trial,
    name: JSON.stringify([trial.crew, trial.with, trial.options]),
    clauses: trial.with,
  });
  const controls = new Map(trials.map(controlOf).map((control) => [control.name, control]));
  const entries = [
    ...controls.values(),
    ...trials.map((trial) => ({ ...trial, clauses: [trial.name, ...(trial.with ?? [])] })),
  ];
  const results = await play(entries, () => true);
  row('Clause', 'Fires in %', 'Times', 'Wins %', 'Adds');
  for (const trial of trials) {
    const [{ name }, own] = [trial, results.get(trial.name)];
    const [fires, adds] = [
      percentOf(own, ({ fired }) => fired[name]),
      winsOf(own) - winsOf(results.get(controlOf(trial).name)),
    ];
    row(name, fires, total(own, ({ fired }) => fired[name] ?? 0) / own.length, winsOf(own), adds);
    expectThat(fires >= TARGET.fires, `${name} fires in under half`);
    expectThat(adds <= TARGET.adds, `${name} adds over ${TARGET.adds} points`);
  }
}

async function builds(play) {
  const entries = [
    { name: 'No clauses', crew: MIXED },
    ...Object.entries(BUILDS).map(([name, build]) => ({ name, ...build })),
  ];
  const results = await play(entries.map((entry) => ({ ...entry, strength: STRENGTH.hard })));
  row('Build', 'Wins %', 'Rolled %', 'Rounds');
  for (const [name, own] of results)
    row(name, winsOf(own), rolledIn(own), total(own, ({ turns }) => turns) / own.length);
  const wins = [...results].filter(([name]) => name in BUILDS).map(([, own]) => winsOf(own));
  expectThat(Math.min(...wins) >= TARGET.build, `a build wins under ${TARGET.build}%`);
  expectThat(spanOf(wins) <= TARGET.apart, `the builds are more than ${TARGET.apart} points apart`);
}

async function run() {
  const text = (value) => ({ type: 'string', default: value });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { jobs: text('100'), 'first-seed': text('0'), only: text('') },
  });
  const [table, jobs, first] = [
    { kinds, clauses, builds }[positionals[0]],
    Number(values.jobs),
    Number(values['first-seed']),
  ];
  if (!table || !(jobs >= 1) || !(first >= 0)) {
    console.error('Usage: npm run crews -- kinds|clauses|builds [--jobs N] [--first-seed N] [--only A,B]');
    process.exit(2);
  }
  const isWanted = (name) => values.only === '' || values.only.split(',').includes(name);
  const play = async (all, isPlayed = isWanted) => {
    const entries = all.filter(({ name }) => isPlayed(name));
    const tasks = Array.from({ length: jobs }, (_, n) =>
      entries.map((entry) => ({ ...entry, seed: first + n })),
    ).flat();
    const results = await playOnWorkers(import.meta.url, tasks, availableParallelism());
    return new Map(entries.map(({ name }) => [name, results.filter((one) => one.name === name)]));
  };
  await table(play, isWanted);
}

if (isMainThread) await run();
else {
  const library = await piecesOnDisk('maps/pieces');
  serveTasks((task) => playCrew(library, task));
}

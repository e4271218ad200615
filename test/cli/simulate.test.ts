import { expect, test } from 'vitest';
import { longOdds } from './long-odds.ts';

const { run, json, edited } = longOdds();
const OPEN = 'maps/scenes/open.tmj';

test('reports every fight, and the same seed gives the same ones on any number of threads', () => {
  const [report, ...more] = json('simulate', OPEN, '--games', '10', '--seed', '7');
  expect(more).toEqual([]);
  expect(Object.keys(report).join(' ')).toBe(
    'games partyWins enemyWins draws unfinished meanRounds shots hits expectedHits friendlyHits chance',
  );
  expect(report).toMatchObject({ games: 10, unfinished: 0, enemyWins: 10 - report.partyWins });
  expect(report.hits).toBeGreaterThanOrEqual(10);
  for (const threads of ['1', '3'])
    expect(json('simulate', OPEN, '--games', '10', '--seed', '7', '--threads', threads)).toEqual([report]);
  expect(json('simulate', OPEN, '--games', '10', '--seed', '8')).not.toEqual([report]);
});

test('the first turn alternates, and no progress bar goes down a pipe', () => {
  // At arm's length and with a sword each, whoever goes first wins.
  const map = edited('open', 'close.tmj', (objects) => {
    const [first, second] = objects;
    Object.assign(second, { x: first.x + first.width + 32, y: first.y });
    for (const unit of objects) {
      const others = unit.properties.filter(({ name }) => name === 'side');
      const own = { weapon: 'sword', kind: 'gunhand', skill: '100' };
      unit.properties = [
        ...others,
        ...Object.entries(own).map(([name, value]) => ({ name, type: 'string', value })),
      ];
    }
  });
  const { stdout, stderr, status } = run('simulate', map, '--games', '2');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Party wins +1 \(50.0%\)\nEnemy wins +1 /);
});

test("--enemies overrides the units' own level", () => {
  const map = edited('open', 'rookies.tmj', (objects) => {
    for (const unit of objects) unit.properties.push({ name: 'ai', type: 'string', value: 'rookie' });
  });
  const play = (file, ...words) => json('simulate', file, '--games', '4', ...words);
  expect(play(map)).toEqual(play(OPEN, '--party', 'rookie', '--enemies', 'rookie'));
  expect(play(map, '--party', 'Elite', '--enemies', 'veteran')).toEqual(play(OPEN, '--party', 'elite'));
});

test("gives the start's chance, which heeds the levels and not the dice", () => {
  const chance = (...words) => json('simulate', OPEN, '--games', '1', ...words)[0].chance;
  const usual = chance();
  expect(chance('--seed', '5')).toBe(usual);
  expect(chance('--party', 'rookie')).toBeLessThan(usual);
  expect(chance('--enemies', 'rookie')).toBeGreaterThan(usual);
  expect(run('simulate', OPEN, '--games', '1').stdout).toContain(
    `Win chance     ${(100 * usual).toFixed(1)}%`,
  );
});

test('says what is wrong with bad usage, and with a map that has nobody to fight', () => {
  expect(run('simulate', OPEN, '--games', '0')).toMatchObject({ status: 2, stdout: '' });
  expect(run('simulate', OPEN, '--party', 'genius').stderr).toContain('rookie, veteran, elite');
  const empty = edited('open', 'empty.tmj', (objects) => objects.splice(1));
  expect(run('simulate', empty)).toMatchObject({ status: 1, stderr: expect.stringContaining('no enemies') });
});

test("--clauses gives the party its clauses, and a name that is no clause's is bad usage", () => {
  const [[plain], [bent]] = [[], ['--clauses', 'Each way,Outsider']].map((words) =>
    json('simulate', OPEN, '--games', '6', ...words),
  );
  expect(bent.expectedHits / bent.shots).not.toBe(plain.expectedHits / plain.shots);
  const { status, stderr } = run('simulate', OPEN, '--clauses', 'Outsidr');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Outsidr')]);
});

import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SEASON_BOTS } from '../../src/cli/season/bots.ts';
import { playSeason } from '../../src/cli/season/play-season.ts';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { profitOn } from '../../src/jobs/payout.ts';
import { fresh } from '../jobs/seasons.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();

const SHORT = `
weeks: [{ strength: 3, fee: 100, limit: 50, premium: 10 }]
lastJob: { strength: 3, fee: 200, limit: 50 }
jobs: [{ strength: 1, fee: 1 }]
goals: { fetch: 1 }
`;

test('each bot plays a season to its end, the same on any number of threads', () => {
  const file = save('short.yaml', SHORT);
  const play = (bot, ...words) =>
    json('season', file, '--bot', bot, '--seed', '3', '--tier', '1', ...words)[0];
  expect(play('timid', '--games', '1')).toMatchObject({
    games: 1,
    finished: 1,
    weeks: [{ won: 1 }, { won: 1 }],
  });
  for (const bot of ['reckless', 'runner', 'quitter'])
    expect(play(bot, '--games', '1').weeks[0].jobs).toBe(1);
  expect(play('shrewd', '--games', '2', '--threads', '2')).toEqual(
    play('shrewd', '--games', '2', '--threads', '1'),
  );
});

test('the quitter leaves a job as soon as that shows a profit', async () => {
  const scenario = await seasonOnDisk(
    save('hold.yaml', SHORT.replace('fetch', 'hold').replace('strength: 3', 'strength: 8')),
  );
  const [{ job }] = (await playSeason(scenario, fresh(3, scenario), SEASON_BOTS.quitter)).weeks;
  expect([job.result, profitOn(job) > 0]).toEqual(['abandoned', true]);
});

test("the manual's example is a season", async () => {
  const [, example] = /```yaml\n([^`]*)```/.exec(readFileSync('docs/seasons.md', 'utf8'));
  const { board, coin } = fresh(1, await seasonOnDisk(save('example/season.yaml', example)));
  expect([coin, board.premium, board.lastJob.fee]).toEqual([400, 60, 300]);
});

test("a season hires its pack's kinds and fights them, on its own pieces", async () => {
  const file = save(
    'own/season.yaml',
    `${SHORT}content: pack.yaml\npieces: bits\nclauses: [LUCKY]\nrecruits: [{ kind: Ogre, names: [Og] }]\nhire: 10`,
  );
  save(
    'own/pack.yaml',
    'kinds: { ogre: { from: blade, health: 90 }, imp: { from: gunhand } }\nclauses: { Lucky: { ap: 1 } }',
  );
  cpSync('maps/pieces', join(dirname(file), 'bits'), { recursive: true });
  cpSync('maps/tilesets', join(dirname(file), 'tilesets'), { recursive: true });
  save(
    'own/bits/jobs.yaml',
    readFileSync('maps/pieces/jobs.yaml', 'utf8').replace(/kinds: \[[^\]]*\]/g, 'kinds: [imp]'),
  );
  const { board } = fresh(1, await seasonOnDisk(file));
  expect(board.recruits.map(({ member }) => `${member.kind} ${member.name}`).slice(0, 2)).toEqual([
    'ogre Og',
    'ogre Og 2',
  ]);
  expect([board.picks, board.offers[0].job.squads[0].kinds]).toEqual([['Lucky'], ['imp']]);
  expect(json('season', file, '--games', '1')).toMatchObject([{ games: 1, finished: 1 }]);
});

test.each([
  ['--crew', 'nobody', 'no starting crew "nobody"'],
  ['--tier', '9', 'no such tier'],
])('%s %s is bad usage', (option, value, cause) => {
  expect(run('season', option, value)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.each(['check', 'play'])('%s points a season to the commands that take one', (command) => {
  const { status, stdout, stderr } = run(command, save('short.yaml', SHORT));
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('long-odds season')]);
});

test.each([
  ['coins: 5', 'line 1: there is no field "coins". Did you mean "coin"?'],
  ['coin: 1.000', 'line 1'],
  [
    'title: A\nweeks: [{ strength: 20, fee: 1, limit: 1, premium: 1 }]',
    'line 2: the field "weeks.0.strength" is 20',
  ],
  ['gear: [medkit]', 'a weapon or armour'],
  ['goals: { rob: 1 }', 'reach, hold'],
  ['goals: { reach: 1, rob: 1 }', 'no field "goals.rob"'],
  ['clauses: [Bankr]', 'such as "Banker"'],
  ['content: gone.yaml', 'is missing'],
  ['pieces: gone', 'jobs.yaml: there is no such file'],
  ['kinds: { ogre: {} }', 'there is no field "kinds"'],
])('%j is refused with its cause', (text, cause) => {
  expect(run('season', save('bad.yaml', text))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

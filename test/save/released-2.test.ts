// Saves that 0.2.0 made. Never edit or re-record one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEASON_BOTS } from '../../src/cli/season/bots.ts';
import { playSeason } from '../../src/cli/season/play-season.ts';
import { scoreOf } from '../../src/jobs/payout.ts';
import { refitSeason } from '../../src/jobs/refit.ts';
import { isInArrears } from '../../src/jobs/week.ts';
import { seal } from '../../src/save/envelope.ts';
import { readAnySave, readSave } from '../../src/save/save-file.ts';
import { checkSave } from '../../src/save/slots.ts';
import { Bot } from '../campaign/bot.ts';
import { longOdds } from '../cli/long-odds.ts';
import { filesOf } from './kept-files.ts';
import { endingFrom } from './play-on.ts';
import { after, scenario, taken } from '../jobs/seasons.ts';

const FOLDER = 'test/save/released/format-2';
const read = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8');
const HOLDS = Object.entries(JSON.parse(read('holds.json')));
const isSeason = ([file]) => file.startsWith('season');
const { json, save } = longOdds();
const opened = (text) => refitSeason(scenario, readAnySave(text).season);

function expectToHold(file, { coin, board: _board, ...holds }) {
  expect(json('inspect', `${FOLDER}/${file}`)).toMatchObject([
    { ok: true, version: 2, items: { coin }, ...holds },
  ]);
}

test.each(HOLDS.filter((one) => !isSeason(one)))('%s holds what it did', (file, holds) => {
  expectToHold(file, holds);
  const saved = readSave(read(file));
  const { adventure } = new Bot(saved);
  expect(adventure.dead).toEqual(saved.game.dead);
  expect(adventure.state.units.map(({ name }) => name)).toEqual(
    saved.game.here.units.map(({ name }) => name),
  );
  expect(file.includes('talk') ? adventure.talk : adventure.state.phase === 'combat').toBeTruthy();
});

test.each(HOLDS.filter((one) => !isSeason(one)))('%s can be played to an ending', (file) => {
  expect(endingFrom(readSave(read(file)))).toEqual(expect.any(String));
});

test.each(['campaign-fight', 'campaign-talk'])('so can the fixture %s', (name) => {
  expect(endingFrom(readSave(filesOf(2).read(`${name}.save`)))).toEqual(expect.any(String));
});

test.each(HOLDS.filter(isSeason))(
  '%s holds what it did, and can be played to an end',
  async (file, holds) => {
    expectToHold(file, holds);
    const [season, written] = [opened(read(file)), JSON.parse(read(file)).body.season.weeks];
    expect(season.weeks).toMatchObject(
      written.map(({ job: { pay, handicaps: _handicaps, ...job }, died, injured, wages }) => ({
        job: { ...job, fee: pay },
        died,
        returned: injured,
        premium: wages,
      })),
    );
    expect(scoreOf(season)).toBe(
      written.reduce((sum, { job }) => sum + (job.result === 'won' ? job.pay : 0), 0),
    );
    const { weeks } = await playSeason(scenario, season, SEASON_BOTS.shrewd);
    expect(weeks.length).toBeGreaterThan(season.weeks.length);
  },
);

test('a sale in mid-week does not wipe out the first of two weeks in debt', () => {
  const season = opened(read('season-in-debt.save.json'));
  const sold = after(season, { type: 'sell', item: 'mail shirt' });
  expect([sold.coin >= 0, isInArrears(sold)]).toEqual([true, true]);
  expect(after(sold, { type: 'rest' }).ending).toBe('foreclosed');
  expect(after({ ...sold, coin: 200 }, { type: 'rest' })).toSatisfy(
    (paid) => paid.ending === undefined && !isInArrears(paid),
  );
});

/** The season of week 3, with some of it changed. */
function altered(change) {
  const { season, ...rest } = readAnySave(read('season-week-3.save.json'));
  return seal('season', { ...rest, season: { ...season, ...change(season) } });
}

test('a season that names a kind which has gone opens', () => {
  const [{ ok, party }] = json('inspect', `${FOLDER}/season-unknown-kind.save.json`);
  expect([ok, party.length]).toEqual([
    true,
    JSON.parse(read('season-unknown-kind.save.json')).body.season.crew.length,
  ]);
});

test('so does one that names any other record which has gone, and it plays on', async () => {
  const gone = {
    kind: 'x',
    weapon: 'x',
    wears: 'x',
    supplies: [['x', 1]],
    perks: ['x', 'Fleet'],
    injuries: ['x'],
  };
  const season = opened(
    altered(({ crew, weeks }) => ({
      crew: crew.with(0, { ...crew[0], ...gone }),
      stash: [
        ['x', 1],
        ['rifle', 1],
      ],
      weeks: weeks.with(0, { ...weeks[0], died: [{ ...crew[1], ...gone }] }),
    })),
  );
  const fitted = { kind: 'rifleman', weapon: 'rifle', supplies: [], perks: ['Fleet'] };
  expect(season).toMatchObject({
    crew: { 0: fitted },
    stash: [['rifle', 1]],
    weeks: { 0: { died: [fitted] } },
  });
  expect(season.crew[0]).not.toHaveProperty('wears');
  expect((await taken(season, { squad: ['Pearl'] })).job.chance).toBeGreaterThan(0);
});

test('so does a save from the middle of one of its jobs', () => {
  const job = readSave(readFileSync('test/save/fixtures/format-2/job.save.json', 'utf8'));
  const text = JSON.stringify({ ...job, setup: { ...job.setup, mapText: undefined } });
  const gone = JSON.parse(text.replaceAll(`"kind":"${job.season.crew[0].kind}"`, '"kind":"x"'));
  const file = save(
    'job.json',
    seal('save', { ...gone, setup: { ...gone.setup, mapText: job.setup.mapText } }),
  );
  expect(gone.setup.party[0].kind).toBe('x');
  expect(json('inspect', file)).toMatchObject([{ ok: true, party: [{ name: 'Greta', health: 30 }, {}, {}] }]);
});

test('one with more weeks than the season now has opens on its last job', () => {
  expect(opened(altered(({ weeks }) => ({ weeks: Array(7).fill(weeks[0]) }))).board.offers).toMatchObject([
    { job: { goal: 'defeat' } },
  ]);
});

test.each([
  [
    'not on the board',
    (season) => ({ board: refitSeason(scenario, season).board, job: { ...season.weeks[0].job, offer: 9 } }),
  ],
  ['not of its crew', ({ weeks }) => ({ job: { ...weeks[0].job, squad: ['Nobody'] } })],
  ['one name', ({ crew }) => ({ crew: [crew[0], crew[0]] })],
])('a season that cannot be played is listed with the cause: %s', (cause, change) => {
  expect(checkSave(altered(change)).fault).toContain(cause);
});

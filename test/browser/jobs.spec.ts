import { readFileSync } from 'node:fs';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { LAST_WEEK, matchupOf, quoteFor } from '../../src/jobs/board.ts';
import { readAnySave, writeSave } from '../../src/save/save-file.ts';
import { expect, test } from './game.ts';
import { layoutFaults } from './screen.ts';

const fixture = (name) => readAnySave(readFileSync(`test/save/fixtures/format-2/${name}.save.json`, 'utf8'));
const button = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' }).first();
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function openSave(game, page, save) {
  await page.goto('?renderer=canvas');
  await press(page, 'Load');
  await game.openFile(writeSave(save));
}

async function exported(page) {
  await press(page, 'Menu', 'Save and load');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export game')]);
  await press(page, 'Close');
  return readAnySave(readFileSync(await download.path(), 'utf8'));
}

test('a link opens the season that Node makes; its job outlasts a reload, and can be walked away from', async ({
  game,
  page,
}) => {
  await page.goto('?season=7&difficulty=easy&renderer=canvas');
  for (const name of ['Greta', 'Lucan', 'Hal']) await press(page, new RegExp(`^Hire ${name}`));
  await press(page, 'Board', 'Lucan', /^Insult them/);
  const library = await piecesOnDisk();
  const { season } = await exported(page);
  expect(season).toMatchObject({ seed: 7, difficulty: 'easy' });
  const terms = { offer: 0, squad: ['Greta', 'Hal'], handicaps: ['Insult them'] };
  const { title, chance, pay } = quoteFor(library.tables, season, terms);
  const ticket = page.getByRole('article', { name: title });
  await expect(ticket).toContainText(`${Math.round(100 * chance)}% to win`);
  await expect(ticket.getByRole('img', { name: `${pay} coin` })).toBeVisible();

  await press(ticket, 'Take the job');
  await game.ability(/Crouch/).click();
  await expect(game.ability(/Stand/)).toBeVisible();
  const before = await exported(page);
  const { job, party } = matchupOf(library.tables, season, terms);
  expect(before.setup.mapText === (await generateJob(library, job, party)).text).toBe(true);

  await page.reload();
  await press(page, /^Continue/);
  await expect(game.ability(/Stand/)).toBeVisible();
  expect((await exported(page)).game.dice).toEqual(before.game.dice);
  await press(page, 'Menu', 'Walk away', 'Walk away');
  await expect(page.getByRole('dialog', { name: `${title}: walked away` })).toBeVisible();
  await page.reload();
  await press(page, /^Continue Week 2/);
  await expect(heading(page, 'Week 2 of 6')).toBeVisible();
});

test('winning the last job gives the account, and the title keeps the score', async ({ game, page }) => {
  const save = fixture('job');
  const weeks = Array(LAST_WEEK).fill(save.season.weeks[0]);
  const score = LAST_WEEK * weeks[0].job.pay + save.season.job.pay;
  const won = { ...save.game, here: { ...save.game.here, phase: 'won' } };
  await openSave(game, page, { ...save, game: won, season: { ...save.season, weeks } });
  await press(page, 'Settle up', 'Noted');
  await expect(page.getByRole('region', { name: 'Paid in full' })).toContainText(`It was paid ${score} coin`);
  await expect(page.getByLabel('Link to this season')).toHaveValue(/\?season=7$/);
  await press(page, 'Main menu');
  await expect(button(page, `Jobs Best: ${score}`)).toBeVisible();
  await expect(button(page, /^Continue/)).toBeHidden();
});

test('every page of a season fits a phone, upright and sideways', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openSave(game, page, fixture('season'));
  for (const [width, height] of [
    [360, 640],
    [640, 330],
  ]) {
    await page.setViewportSize({ width, height });
    for (const tab of [/^Board/, /^Crew/, /^Hire$/, /^Shop/]) {
      await press(page.getByRole('navigation'), tab);
      expect(await layoutFaults(page), `${tab} at ${width}`).toEqual([]);
    }
  }
});

test("the day's season is named by the date in UTC, and a bad link says why", async ({ page }) => {
  await page.goto('?season=soon');
  await expect(page.getByRole('alert')).toContainText('not "soon"');
  await page.clock.setFixedTime(new Date('2027-03-04T23:30:00Z'));
  await press(page, 'Main menu', 'Jobs', /^Today's season/, 'Menu');
  await expect(page.getByLabel('Link to this season')).toHaveValue(/\?season=20270304$/);
});

test('the Skirmish set-up plays chosen squads on a new map, and leaves the default fight as it was', async ({
  game,
  page,
}) => {
  await page.goto('?renderer=canvas');
  await press(page, 'More', 'Set up');
  await press(page.getByRole('region', { name: 'First squad' }), 'Remove rifleman', 'Add brute');
  await press(page, /Choose a map/, 'Ruins');
  await press(page, 'Fight');
  await expect(game.member('Brute')).toBeVisible();
  await expect(game.member('Rifleman')).toBeHidden();
  await expect(game.endTurn).toBeEnabled();
  await press(page, 'Menu', 'Main menu', 'More', 'Set up');
  await press(page, /A new map: ruins/, 'Skirmish');
  await press(page, 'Fight');
  await expect(game.member('Brute')).toBeVisible();
  await press(page, 'Menu', 'Main menu', 'Skirmish');
  await expect(game.member('Mara')).toBeVisible();
});

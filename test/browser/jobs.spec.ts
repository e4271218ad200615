import { readFileSync } from 'node:fs';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { quoteFor, startOfJob } from '../../src/jobs/quote.ts';
import { oddsWords } from '../../src/text/bets.ts';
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

/** Season 7, with four hired and a clause picked, at the board. */
async function raiseCrew(page, address = '?season=7&renderer=canvas') {
  await page.goto(address);
  for (const name of ['Greta', 'Lucan', 'Hal', 'Kit']) await press(page, new RegExp(`^Hire ${name}`));
  await press(page, /^Clauses/, /^Pick /, 'Board');
}

async function openSlip(page, place) {
  await press(page.getByRole('article').nth(place), 'See the ticket');
}

/** Its second job starts under fire. */
async function startFight(game, page) {
  await raiseCrew(page);
  await openSlip(page, 1);
  await page.getByRole('slider', { name: 'Stake' }).fill('50');
  await press(page, 'Take the job');
  await expect(game.endTurn).toBeEnabled();
}

test('a link opens the season that Node makes; its bets outlast another tab and a reload, and can be cashed out', async ({
  game,
  page,
}) => {
  await raiseCrew(page, '?season=7&difficulty=easy&renderer=canvas');
  await press(page, 'Lucan');
  const { season } = await exported(page);
  expect(season).toMatchObject({ seed: 7, difficulty: 'easy' });
  const scenario = await seasonOnDisk();
  await scenario.maps.load(season.board);
  // The house's offer does not move until there has been a fight.
  const place = season.board.offers.findIndex(({ job }) => job.unseen);
  const offer = season.board.offers[place];
  const { chance, price, fee, sideBets } = quoteFor(scenario, season, offer, ['Greta', 'Hal', 'Kit']);
  const ticket = page.getByRole('article', { name: offer.job.title });
  await expect(ticket).toContainText(`${oddsWords(price)} ${Math.round(100 * chance)}% to win`);
  await expect(ticket.getByRole('img', { name: `${fee} coin` })).toBeVisible();
  await press(ticket, /with aim/);
  await expect(page.getByRole('dialog')).toContainText(
    scenario.content.kinds[offer.job.squads[0].kinds[0]].about,
  );
  await press(page, 'Close');

  await openSlip(page, place);
  await page.getByRole('slider', { name: 'Stake' }).fill('40');
  await press(page.getByRole('region', { name: 'Side bets' }), /wins/);
  await press(page, 'Back', /^Shop/, 'Board');
  await openSlip(page, place);
  await press(page, 'Take the job');
  await game.ability(/Crouch/).click();
  await expect(game.ability(/Stand/)).toBeVisible();
  const before = await exported(page);
  expect(before.season.job).toMatchObject({
    squad: ['Greta', 'Hal', 'Kit'],
    bets: [{ stake: 40, price }, { side: sideBets[0].side }],
  });
  expect(before.setup.mapText === startOfJob(scenario, before.season).setup.mapText).toBe(true);

  await page.reload();
  await press(page, /^Continue/);
  await expect(game.ability(/Stand/)).toBeVisible();
  const loaded = await exported(page);
  expect([loaded.game.dice, loaded.season.rewound]).toEqual([before.game.dice, undefined]);
  await expect(button(page, 'Ticket')).toContainText('Cash out 36');
  await press(page, 'Menu', 'Cash out', 'Cash out 36');
  const payout = page.getByRole('dialog', { name: `${offer.job.title}: cashed out` });
  await expect(
    payout.getByRole('img', { name: `${before.season.coin + 36 - season.board.premium} coin` }),
  ).toBeVisible();
  const sums = (await payout.locator('tbody td:last-child').allTextContents()).map(Number);
  const opening = before.season.coin + 40 + sideBets[0].stake;
  expect(sums).toEqual([opening, -40, -sideBets[0].stake, 36, -season.board.premium]);
  await expect(payout).toContainText(`Down ${4 + sideBets[0].stake} on the job`);
  await page.reload();
  await press(page, /^Jobs/, /^Carry on Week 2/);
  await expect(payout).toContainText(`Down ${4 + sideBets[0].stake} on the job`);
  await press(page, 'Noted');
  await expect(heading(page, 'Week 2 of 6')).toBeVisible();
});

test('a reload does not undo End turn, and a quick save plays on but sets no record', async ({
  game,
  page,
}) => {
  await startFight(game, page);
  await page.keyboard.press('F6');
  await expect(page.getByText('Saved as')).toBeVisible();
  await game.endTurn.click();
  await expect(page.getByRole('log').locator('p').nth(1)).toBeVisible();
  await page.reload();
  await press(page, /^Continue/);
  await expect(button(page, 'Ticket')).toBeVisible();
  const { game: saved, season } = await exported(page);
  expect([saved.here.turn === 'enemy' || saved.here.round > 1, season.rewound]).toEqual([true, undefined]);

  await page.keyboard.press('F9');
  await expect(page.getByText('sets no record')).toBeVisible();
  await expect(game.endTurn).toBeEnabled();
  expect(await exported(page)).toMatchObject({
    game: { here: { round: 1, turn: 'party' } },
    season: { rewound: true },
  });
});

test('the slip says when its bets would raise form', async ({ page }) => {
  await raiseCrew(page);
  await openSlip(page, 0);
  await expect(page.getByRole('dialog')).toContainText('form stays at 0');
  await page.getByRole('slider', { name: 'Stake' }).press('End');
  await expect(page.getByRole('dialog')).toContainText('form rises to 1');
});

test('staying at home asks first, and its payout outlasts a reload until it is read', async ({ page }) => {
  await raiseCrew(page);
  await press(page, 'Stay at home', 'Back', 'Stay at home');
  await expect(heading(page, 'Week 1 of 6')).toBeAttached();
  await press(page.getByRole('dialog'), 'Stay at home');
  await expect(button(page, 'Noted')).toBeVisible();
  await page.reload();
  await press(page, /^Continue/, 'Noted');
  await expect(heading(page, 'Week 2 of 6')).toBeVisible();
});

test('a payout that has been read does not come back after a reload', async ({ page }) => {
  await raiseCrew(page);
  await press(page, 'Stay at home');
  await press(page.getByRole('dialog'), 'Stay at home');
  await press(page, 'Noted');
  await page.reload();
  await press(page, /^Continue/);
  await expect(heading(page, 'Week 2 of 6')).toBeVisible();
  await expect(button(page, 'Noted')).toBeHidden();
});

for (const rewound of [undefined, true])
  test(`winning the last job gives the account, and the title keeps ${rewound ? 'no score from an earlier save' : 'the score'}`, async ({
    game,
    page,
  }) => {
    const save = fixture('job');
    const weeks = Array(6).fill(save.season.weeks[0]);
    const score = 6 * weeks[0].job.fee + save.season.job.fee;
    const won = { ...save.game, here: { ...save.game.here, phase: 'won' } };
    await openSave(game, page, { ...save, game: won, season: { ...save.season, weeks, rewound } });
    await expect(game.ending).toContainText('no form book');
    await press(page, 'Settle up', 'Noted');
    await expect(page.getByRole('region', { name: 'Paid in full' })).toContainText(
      `The crew took ${score} coin`,
    );
    await expect(page.getByLabel('Link to this season')).toHaveValue(/\?season=7$/);
    await press(page, 'Main menu');
    await expect(button(page, rewound ? 'Jobs' : `Jobs Best: ${score}`)).toBeVisible();
    await expect(button(page, /^Continue/)).toBeHidden();
  });

test('news of an unlock outlasts a reload until it is read', async ({ game, page }) => {
  const save = fixture('job');
  const won = { ...save.game, here: { ...save.game.here, phase: 'won' } };
  await openSave(game, page, {
    ...save,
    game: won,
    season: { ...save.season, job: { ...save.season.job, chance: 0.05 } },
  });
  await press(page, 'Settle up');
  const news = page.getByText(/^New clause for your next season/).first();
  await expect(news).toBeVisible();
  await page.reload();
  await press(page, /^Continue/);
  await expect(news).toBeVisible();
  await press(page, 'Noted', 'Board', 'Stay at home');
  await press(page.getByRole('dialog'), 'Stay at home');
  await expect(page.getByText('Before the premium')).toBeVisible();
  await expect(news).toBeHidden();
});

test('every page of a season fits a phone, upright and sideways', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openSave(game, page, fixture('season'));
  for (const [width, height] of [
    [360, 640],
    [640, 330],
  ]) {
    await page.setViewportSize({ width, height });
    for (const tab of [/^Clauses/, /^Crew/, /^Hire$/, /^Shop/, /^Board/]) {
      await press(page.getByRole('navigation'), tab);
      expect(await layoutFaults(page), `${tab} at ${width}`).toEqual([]);
    }
    await press(page, 'See the ticket');
    expect(await layoutFaults(page), `the slip at ${width}`).toEqual([]);
    await press(page, 'Back');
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

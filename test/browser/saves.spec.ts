import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { field, thing } from '../adventure/tale.ts';
import { expect, openMore, test } from './game.ts';

const released = (name) => readFileSync(`test/save/released/${name}.json`, 'utf8');
const press = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
const duel = (name, thug) =>
  field([
    thing('Unit', name, [2, 2.5], { side: 'party', skill: 100 }),
    thing('Unit', 'Thug', [9, 2.5], { skill: 100, facing: 180, ...thug }),
  ]);

async function openLoad(page) {
  await page.goto('?renderer=canvas');
  await press(page, 'Load');
}

async function toMainMenu(page) {
  await page.keyboard.press('Escape');
  await press(page, 'Main menu');
}

async function pickZip(page, path, map) {
  const buffer = Buffer.from(zipSync({ [path]: strToU8(map) }));
  await openMore(page);
  await page
    .locator('.bring input')
    .first()
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
}

async function quickSave(page) {
  await page.keyboard.press('F6');
  await expect(page.getByText('Saved as "Quick save"')).toBeVisible();
}

test('each game keeps its saves; F6, F9, Escape and Menu work in a conversation', async ({ game, page }) => {
  const talk = page.getByRole('dialog', { name: 'Conversation' });
  await openLoad(page);
  await game.openFile(released('town-talk.save'));
  await expect(talk).toBeVisible();
  await press(page, 'Menu');
  await press(page, 'Resume');
  await expect(talk).toBeVisible();
  await toMainMenu(page);

  await press(page, 'New game');
  await press(page, /^Normal/);
  expect(await game.readOn()).toContain('Make a claim.');
  await quickSave(page);
  for (let load = 0; load < 3; load++) {
    await talk.getByRole('button').last().click();
    await expect(talk).toBeHidden();
    await page.keyboard.press('F9');
    expect(await game.readOn()).toContain('Make a claim.');
  }
  await toMainMenu(page);
  await press(page, 'Skirmish');
  await expect(game.endTurn).toBeEnabled();
  await quickSave(page);

  await openLoad(page);
  const cards = page.locator('.playthrough');
  await expect(cards).toHaveText([
    /^Skirmish.*Quick save/,
    /^Campaign.*Col's Farm: Mara, Tam/,
    /^Campaign.*Makeshift/,
  ]);
  await cards.nth(1).getByRole('button').click();
  await expect(cards.nth(1)).toContainText(/Quick save.*2 earlier autosaves/);
  await expect(cards.nth(1).locator('img')).toHaveJSProperty('naturalWidth', 256);
});

test('a playthrough is renamed, exported, deleted and brought back', async ({ game, page }) => {
  await game.open('skirmish');
  await quickSave(page);
  await openLoad(page);
  await page.getByLabel('Name of the playthrough').fill('<b>Mine</b>');
  await press(page, 'Rename');
  const card = page.getByRole('listitem', { name: '<b>Mine</b>' });
  const [file] = await Promise.all([page.waitForEvent('download'), press(card, 'Export all')]);
  await press(card, 'Delete all');
  await card.getByRole('button', { name: 'Really?' }).press('Enter');
  await expect(page.getByText('No saves in this browser')).toBeVisible();
  await game.openFile(readFileSync(await file.path()));
  await press(card.getByRole('listitem', { name: 'Quick save' }), 'Load');
  await expect(game.endTurn).toBeEnabled();
});

test('dropped adventures of one name each carry on after their tab is closed', async ({ context, game }) => {
  for (const name of ['Ada', 'Bea']) {
    const page = await context.newPage();
    const tab = new game.constructor(page);
    await page.goto('?renderer=canvas');
    await pickZip(page, 'maps/starter.tmj', duel(name));
    if (name === 'Bea') await press(page.getByRole('dialog', { name: 'Carry on?' }), /^New game/);
    await expect(tab.endTurn).toBeEnabled();
    await page.keyboard.press('c');
    await expect.poll(() => tab.ap(name)).toBe(9);
    await page.close({ runBeforeUnload: true });
  }
  const { page } = game;
  await page.goto('?renderer=canvas');
  await press(page, /^Continue/);
  await expect.poll(() => game.ap('Bea')).toBe(9);
  await toMainMenu(page);
  await press(page, 'Load');
  await press(page, /starter.*Ada/);
  await press(page.getByRole('listitem', { name: 'Autosave' }), 'Load');
  await expect.poll(() => game.ap('Ada')).toBe(9);
});

test('after a defeat F9 works and Continue gives the player the move; Restart asks', async ({
  game,
  page,
}) => {
  const lose = async () => {
    await expect(game.endTurn).toBeEnabled();
    while (!(await game.ending.isVisible())) await game.passTurn();
  };
  await game.settings({ speed: 50 });
  await game.serve(duel('Ada', { weapon: 'rifle' }));
  await game.open('room');
  await quickSave(page);
  await lose();
  await page.keyboard.press('F9');
  await expect(game.member('Ada').getByRole('img', { name: '40 of 40 health' })).toBeVisible();
  await lose();
  await press(page, 'Main menu');
  await press(page, /^Continue/);
  await expect(game.endTurn).toBeEnabled();
  await page.keyboard.press('c');
  await page.keyboard.press('Escape');
  await press(page, 'Restart');
  await press(page.getByRole('dialog', { name: 'Restart the fight?' }), 'Keep playing');
  await expect.poll(() => game.ap('Ada')).toBe(9);
});

test('a fight that is won is not offered again', async ({ game, page }) => {
  await game.settings({ speed: 50 });
  await game.serve(duel('Ada', { health: 1 }));
  await game.open('room');
  await game.still('Thug');
  await game.click('Thug');
  await press(game.ending, 'Main menu');
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeHidden();
  await press(page, 'Load');
  await expect(page.locator('.playthrough')).toContainText('Over');
});

test('time waits after a load', async ({ game, page }) => {
  await game.open('starter');
  await quickSave(page);
  await page.keyboard.press('F9');
  const notice = page.getByText('Paused until you give an order');
  await expect(notice).toBeVisible();
  await page.keyboard.press('Space');
  await expect(notice).toBeHidden();
});

test("format 1's saves are brought over, and its replay offers its beginning", async ({ game, page }) => {
  const newer = released('road-talk.save').replace('"version":1', '"version":9');
  await page.goto('?renderer=canvas');
  await page.evaluate((saves) => Object.assign(localStorage, saves), {
    'long-odds.save.Autosave: campaign/road': released('manor-fight.save'),
    'long-odds.save.Quick save': newer,
  });
  await page.reload();
  await press(page, /^Continue/);
  await expect.poll(() => game.ap('Mara')).toBe(10);
  await expect(game.ability('Second wind')).toBeVisible();
  await quickSave(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await openLoad(page);
  await press(page, /Saves that cannot be read/);
  await expect(page.getByRole('listitem', { name: 'Quick save' })).toContainText('from a newer Long Odds');

  await game.openFile(released('real-odds.replay'));
  await expect(page.getByRole('alert')).toContainText('recorded under earlier rules');
  await press(page, 'Play from where it began');
  expect(await game.readOn()).toContain('Make a claim.');
});

test('two tabs that continue one game both keep what they play', async ({ context, game, page }) => {
  await game.open('skirmish');
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Mara')).toBe(9);
  await quickSave(page);
  const other = new game.constructor(await context.newPage());
  await openLoad(other.page);
  await press(other.page.getByRole('listitem', { name: 'Autosave' }), 'Load');
  await expect.poll(() => other.ap('Mara')).toBe(9);
  for (const [tab, presses] of [
    [other, 2],
    [game, 1],
  ]) {
    await tab.page.bringToFront();
    for (let n = 1; n <= presses; n++) {
      await tab.page.keyboard.press('c');
      await expect.poll(() => tab.ap('Mara')).toBe(9 - n);
    }
    await toMainMenu(tab.page);
  }
  await press(page, 'Load');
  await press(page, 'Show');
  await press(page.getByRole('listitem', { name: 'Autosave' }).last(), 'Load');
  await expect.poll(() => game.ap('Mara')).toBe(7);
});

test('full storage gets a message, harms no save, and the game goes on', async ({
  context,
  game,
  page,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL).origin,
    quotaSize: 150_000,
  });
  await game.open('skirmish');
  await quickSave(page);
  await page.keyboard.press('Escape');
  await press(page, 'Save and load');
  const fault = page.getByText("the browser's storage is full");
  for (let n = 0; n < 60 && !(await fault.isVisible()); n++) {
    await page.getByLabel('Name of the save').fill(`save ${n}`);
    await page.keyboard.press('Enter');
    await expect(fault.or(page.getByText(`Saved as "save ${n}"`))).toBeVisible();
  }
  await expect(fault).toBeVisible();
  await press(page.getByRole('listitem', { name: 'Quick save' }), 'Load');
  await expect(game.endTurn).toBeEnabled();
});

test('a mended zip carries its game on, and the quick save opens on the mended map', async ({
  game,
  page,
}) => {
  await page.goto('?renderer=canvas');
  await pickZip(page, 'first/starter.tmj', duel('Ada'));
  await expect(game.endTurn).toBeEnabled();
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Ada')).toBe(9);
  await quickSave(page);
  await toMainMenu(page);
  await pickZip(page, 'mended/starter.tmj', duel('Eve'));
  await press(page, /^Carry on/);
  await expect.poll(() => game.ap('Eve')).toBe(9);
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Eve')).toBe(8);
  await page.keyboard.press('F9');
  await expect.poll(() => game.ap('Eve')).toBe(9);
});

test('after F9, a reload and Continue open the quick save and not the fight that was left', async ({
  game,
  page,
}) => {
  await game.open('skirmish');
  await quickSave(page);
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Mara')).toBe(9);
  for (let load = 0; load < 3; load++) {
    await page.keyboard.press('F9');
    await expect.poll(() => game.ap('Mara')).toBe(10);
  }
  await openLoad(page);
  await expect(page.locator('.playthrough')).toContainText(/^Skirmish #1.*2 saves/);
  await press(page, 'Close');
  await press(page, /^Continue/);
  await expect.poll(() => game.ap('Mara')).toBe(10);
});

test('a load is not shown until Continue would open it, however slow storage is', async ({ game, page }) => {
  await game.open('skirmish');
  await quickSave(page);
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Mara')).toBe(9);
  // Each write to the list of saves alone must wait three seconds for another.
  await page.evaluate(() => {
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (stores, mode) {
      if (stores === 'summaries' && mode === 'readwrite') {
        const [store, until] = [begin.call(this, stores, mode).objectStore(stores), Date.now() + 3000];
        const hold = () => Date.now() < until && store.count().addEventListener('success', hold);
        hold();
      }
      return begin.call(this, stores, mode);
    };
  });
  await page.keyboard.press('F9');
  await expect.poll(() => game.ap('Mara')).toBe(10);
  await page.goto('?renderer=canvas');
  await press(page, /^Continue/);
  await expect.poll(() => game.ap('Mara')).toBe(10);
});

test('the History is there after a load', async ({ game, page }) => {
  await openLoad(page);
  await game.openFile(released('road-talk.save'));
  await game.readOn();
  await press(page, /Who did it/);
  await game.readOn();
  await quickSave(page);
  await page.goto('?renderer=canvas');
  await press(page, /^Continue/);
  await game.readOn();
  await press(page, 'History');
  await expect(page.locator('.history p')).toHaveText([
    /the sister/,
    'Who did it?',
    /Tidy ones/,
    /market night/,
    /Everyone/,
  ]);
});

test('a new season is kept at once, and its link asks before starting it again', async ({ page }) => {
  await page.goto('?season=7&renderer=canvas');
  await expect(page.getByRole('heading', { name: /Week 1/ })).toBeVisible();
  await page.reload();
  await press(page, /^Continue/);
  await expect(page.getByRole('heading', { name: /Week 1/ })).toBeVisible();
  await page.goto('?season=7&renderer=canvas');
  await press(page.getByRole('dialog', { name: 'Carry on?' }), /^New game/);
  await expect(page.getByRole('heading', { name: /Week 1/ })).toBeVisible();
  await openLoad(page);
  await expect(page.locator('.playthrough b')).toHaveText(['Season 7, normal #2', 'Season 7, normal #1']);
});

test('a season that names a kind which has gone opens', async ({ game, page }) => {
  await openLoad(page);
  await game.openFile(released('format-2/season-unknown-kind.save'));
  await expect(page.getByRole('heading', { name: /^Week/ })).toBeVisible();
});

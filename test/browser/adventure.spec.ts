import { readFileSync } from 'node:fs';
import { field, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { serveMaps } from './serve-maps.ts';

const FILES = {
  'room.tmj': field([
    thing('Unit', 'Ada', [2, 2.5], { side: 'party', skill: 100 }),
    thing('Unit', 'Pedlar', [5, 1.5], { side: 'neutral', kind: 'villager', dialogue: 'pedlar' }),
    thing('Unit', 'Thug', [14, 2.5], { skill: 100, facing: 0, health: 900 }),
  ]),
  'room.ink': `=== pedlar ===
    Pedlar: <b>Wares</b>, is it?
    ~ xp(60)
    ~ give("coin", 200)
    ~ quest("Errand", "Buy a coat.")
    * [Haggle. # check talk 50]
      ~ trade("leather coat")
    - -> END`,
};

async function begin(game, page) {
  await serveMaps(page, FILES);
  await game.settings({ speed: 50 });
  await game.open('room');
}

const press = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();

test('talk, trade, equip, level up and read the journal', async ({ game, page }) => {
  await begin(game, page);
  await game.click('Pedlar');
  const talk = page.getByRole('dialog', { name: 'Conversation' });
  await expect(talk).toContainText('Pedlar: <b>Wares</b>, is it?');
  await expect(talk.locator('.answers button')).toHaveText(/Haggle.*Talk \(Ada\): 40%/);
  await page.keyboard.press('1');
  await expect(talk).toContainText(/Talk at 40%: (passed|failed)/);
  await page.keyboard.press('Enter');
  await press(page, /Leather coat/);
  await expect(page.getByRole('dialog', { name: 'Trade' })).toContainText('You have 156 coin');
  // The rows move up under the second half of this double click.
  await press(page, /4 hollow rounds/);
  await page
    .getByRole('button', { name: /4 hollow rounds/ })
    .last()
    .dblclick({ delay: 60 });
  await expect(
    page.getByRole('region', { name: 'Sell' }).getByRole('button', { name: /jacketed/ }),
  ).toContainText('8 in all');
  await press(page, 'Done');

  await press(page, /Party and bag, with a level to spend/);
  for (const name of ['Use leather coat', 'Train talk', /Stubborn/]) await press(page, name);
  await expect(page.getByRole('dialog', { name: 'Party' })).toContainText(/Health 52 of 52, armour 2, 10 AP/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('j');
  await expect(page.getByRole('dialog', { name: 'Journal' })).toContainText('Buy a coat.');
});

test('saves are named, exported and opened; a damaged file harms none; a replay can be watched', async ({
  game,
  page,
}) => {
  await begin(game, page);
  await game.click('Thug');
  await expect.poll(() => game.ap('Ada')).toBe(4);
  await page.keyboard.press('Escape');
  await press(page, 'Save and load');
  await page.getByLabel('Name of the save').fill('<i>mine</i>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem', { name: '<i>mine</i>' })).toContainText('round 1');
  const exported = async (name) =>
    readFileSync(await (await Promise.all([page.waitForEvent('download'), press(page, name)]))[0].path());
  const [save, replay] = [await exported('Export game'), await exported('Export replay')];

  await game.openFile(save.subarray(0, 900));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('damaged');
  await expect(
    page.getByRole('listitem', { name: '<i>mine</i>' }).getByRole('button', { name: 'Load' }),
  ).toBeEnabled();
  await game.openFile(save);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => game.ap('Ada')).toBe(4);
  await page.keyboard.press('Escape');
  await press(page, 'Save and load');
  await game.openFile(replay);
  await expect(page.getByRole('dialog', { name: 'End of the replay' })).toContainText(
    'exactly as it was recorded',
  );
});

test('after a defeat the party can go back to before the fight', async ({ game, page }) => {
  await begin(game, page);
  await game.click('Thug');
  await expect(game.endTurn).toBeEnabled();
  while (!(await game.ending.isVisible())) await game.passTurn();
  await press(page, 'Go back to before the fight');
  await expect(page.getByText('Exploring')).toBeVisible();
  await expect(game.member('Ada').getByRole('img', { name: '40 of 40 health' })).toBeVisible();
});

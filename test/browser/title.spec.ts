import { expect, openMore, test } from './game.ts';

const press = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
const onTitle = (page) => page.getByRole('navigation', { name: 'Main menu' }).getByRole('button');

test('the title has seven buttons at most, and says what the campaign and Jobs are', async ({ page }) => {
  await page.goto('?renderer=canvas');
  await expect(onTitle(page)).toHaveText([
    /^New game/,
    /^Daily ticket/,
    /^Jobs/,
    /^Skirmish/,
    'Load',
    'Settings',
    'More',
  ]);
  await expect(onTitle(page).nth(0)).toHaveAccessibleDescription(/campaign/);
  await expect(onTitle(page).nth(2)).toHaveAccessibleDescription(/season/);

  await page.goto('?season=7&renderer=canvas');
  await expect(page.getByRole('heading', { name: /Week 1/ })).toBeVisible();
  await page.goto('?renderer=canvas');
  await expect(onTitle(page).first()).toHaveText(/^Continue Week 1/);
  await expect(page.getByRole('button')).toHaveCount(7);
  await openMore(page);
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText([
    'Back',
    /^Set up/,
    /^Two players/,
    /^Play online/,
    /^Firing range/,
    'Settings',
    'Help',
    'Choose files',
    'Choose folder',
  ]);
});

test("Set up lists the game's maps by title and picture, and no test scene", async ({ game, page }) => {
  const pictures = [];
  page.on('request', (request) => request.url().endsWith('.jpg') && pictures.push(request.url()));
  await page.goto('?renderer=canvas');
  await openMore(page);
  await press(page, 'Set up');
  await page.getByRole('button', { name: /Choose a map/ }).waitFor();
  expect(pictures).toEqual([]);
  await press(page, /Choose a map/);
  const cards = page.locator('.map-cards button');
  await expect(cards).toContainText([
    'Anywhere',
    'Ruins',
    'Skirmish',
    'The practice yard',
    'The Charcoal Camp',
  ]);
  await expect(cards.filter({ hasText: /crate|hit-list|\//i })).toHaveCount(0);
  // `npm run pictures:maps` gives a new map its picture.
  await expect(cards.filter({ has: page.locator('.icon') })).toHaveText(['Anywhere']);
  await expect(cards.last().locator('img')).toHaveJSProperty('naturalWidth', 256);
  await press(page, 'The Fen');
  await press(page, 'Fight');
  await expect(game.endTurn).toBeEnabled();
  await page.keyboard.press('F6');
  await page.getByText('Saved as').waitFor();
  await page.reload();
  await expect(onTitle(page).first()).toHaveText('Continue The Fen, round 1');
});

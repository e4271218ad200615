import { PNG } from 'pngjs';
import { expect, openMore, test, tiledMapOf } from './game.ts';

const YARD = `
  .B.#......#.y.
  ####......####
  .A..........x.`;

const handOver = (page, player) => page.getByRole('dialog', { name: `Player ${player}'s turn` });
const start = (page, player) =>
  handOver(page, player).getByRole('button', { name: 'Start the turn' }).click();
const onMap = (page) =>
  page.locator('[data-unit]').evaluateAll((tags) => tags.map((tag) => tag.dataset.unit).join(''));

/** How many colours the screen has outside the hand-over's window. */
async function coloursRound(page, dialog) {
  const box = await dialog.boundingBox();
  const { data, width } = PNG.sync.read(await page.screenshot());
  const colours = new Set();
  for (let n = 0; n < data.length / 4; n++) {
    const [x, y] = [(n % width) - box.x, Math.floor(n / width) - box.y];
    if (x < -30 || y < -30 || x > box.width + 30 || y > box.height + 30)
      colours.add(data.readUInt32BE(4 * n));
  }
  return colours.size;
}

test('two players each have their own fog and log, behind an opaque hand-over', async ({ game, page }) => {
  await game.settings({ speed: 4 });
  await game.serve(JSON.stringify(tiledMapOf(YARD)));
  await page.goto('?map=room&enemy=human&seed=1&renderer=canvas');
  await start(page, 1);
  await expect.poll(() => onMap(page)).toBe('ABx');
  await game.member('B').click();
  await page.keyboard.press('o');
  await expect(game.log).toContainText('B is on overwatch');
  await game.member('A').click();
  await game.still('x');
  await game.click('x');
  await expect(game.log).toContainText('A fires at x');
  await game.endTurn.click();

  await expect(handOver(page, 2)).toBeVisible();
  expect(await coloursRound(page, handOver(page, 2))).toBe(1);
  await page.keyboard.press('Escape');
  await expect(game.log).toHaveCount(0);
  await start(page, 2);
  await expect(game.endTurn).toBeEnabled();
  expect(await onMap(page)).toBe('Axy');
  await expect(game.log).toContainText('A fires at x');
  await expect(game.log).not.toContainText('overwatch');
  await game.member('y').click();
  await page.keyboard.press('o');
  await expect(game.log).toContainText('y is on overwatch');

  await page.keyboard.press('F6');
  await game.endTurn.click();
  await start(page, 1);
  await expect(game.endTurn).toBeEnabled();
  await expect(game.log).toContainText('B is on overwatch');
  await expect(game.log).not.toContainText('y is on overwatch');
  await page.keyboard.press('F9');
  await start(page, 2);
  await expect(game.member('y').getByRole('img', { name: 'On overwatch' })).toBeVisible();
});

test('the skirmish for two starts from the title screen', async ({ game, page }) => {
  await page.goto('?seed=1&renderer=canvas');
  await openMore(page);
  await page.getByRole('button', { name: 'Two players' }).click();
  await start(page, 1);
  await expect(game.member('Mara')).toBeVisible();
  await game.endTurn.click();
  await start(page, 2);
  await expect(page.getByText("Player 2's move")).toBeVisible();
  await expect(game.member('Mara')).toHaveCount(0);
});

test('the end screen names the winner, and Restart keeps two players', async ({ game, page }) => {
  await game.settings({ speed: 50 });
  await game.serve(JSON.stringify(tiledMapOf('.A..x.', { A: { health: 1 }, x: { skill: 100 } })));
  await page.goto('?map=room&enemy=human&seed=1&renderer=canvas');
  await start(page, 1);
  await game.endTurn.click();
  await start(page, 2);
  await expect(game.endTurn).toBeEnabled();
  await game.still('A');
  await game.click('A');
  await page.getByRole('dialog', { name: 'Player 2 wins' }).getByRole('button', { name: 'Restart' }).click();
  await expect(handOver(page, 1)).toBeVisible();
});

test('the AI plays both sides, watched from the enemy', async ({ game, page }) => {
  await game.settings({ speed: 50 });
  await game.serve(JSON.stringify(tiledMapOf('.A......x.')));
  await page.goto('?map=room&party=ai&watch=enemy&seed=1&renderer=canvas');
  await expect(page.getByRole('dialog', { name: /^The (party|enemy) wins$/ })).toBeVisible();
  await expect(page.locator('.member .name')).toHaveText('x');
});

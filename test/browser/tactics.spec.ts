import { expect, test } from './game.ts';

test("the skirmish's keg shows its chance and its victims, and its survivors show their nerve", async ({
  game,
  page,
}) => {
  await game.settings({ speed: 4, details: true });
  await game.open('skirmish');
  await expect(page.getByRole('note')).toContainText('red keg');
  await game.still('Tuck');
  await game.hover('Tuck');
  await expect(game.preview).toContainText('The shield stops 12 damage from the front');
  const [card, [x]] = [await game.preview.boundingBox(), await game.at('Tuck')];
  expect(x < card.x || x > card.x + card.width).toBe(true);

  await page.keyboard.press('g');
  await game.hover('Cutter', 1, 2);
  await expect(game.preview).toContainText(/\d+% to set it off.*Cutter\s*\d+ dmg/);
  await game.click('Cutter', 1, 2);
  await expect(game.log).toContainText(/The powder keg goes off.*Cutter takes \d+ from the powder/);
  await expect(
    page
      .locator('.tag.enemy .chip')
      .filter({ hasText: /^\d+%$/ })
      .first(),
  ).toBeVisible();
});

test('the range leads to the yard, where smoke hides an enemy and a used ability cools down', async ({
  game,
  page,
}) => {
  await game.settings({ speed: 4 });
  await page.goto('?range&renderer=canvas&seed=1');
  await page.getByRole('button', { name: 'Try the abilities' }).click();
  await page.getByRole('button', { name: 'Start the turn' }).click();
  await game.still('Gunhand');

  await game.ability('Pin').click();
  await game.click('Gunhand');
  await expect(game.log).toContainText('Gunhand is pinned');
  await expect(game.ability('Pin')).toContainText('in 2');

  await game.ability('Smoke pot').click();
  await game.still('Mara');
  await game.click('Mara', 4.5, 0.5);
  await expect(page.locator('[data-unit="Gunhand"]')).toHaveCount(0);
});

test("a bottle's card names the friend whom its keg will hurt, and a blast that fells everyone is a draw", async ({
  game,
  page,
}) => {
  await game.settings({ speed: 4 });
  const frail = { health: 5 };
  await game.openRoom('.........\n..A...!x.\n.....B...', {
    A: { ...frail, kind: 'firebrand' },
    B: frail,
    x: frail,
  });
  await game.still('A');
  await game.ability('Fire bottle').click();
  await game.hover('A', 3.6, -0.3);
  await expect(game.preview).toContainText(/B is at risk later: 100%.*Powder keg\s*goes off later/);
  await page.keyboard.press('Escape');

  await game.click('A', 2, 0);
  await game.still('A');
  await page.keyboard.press('g');
  await game.click('x', -1, 0);
  await page.getByRole('button', { name: 'Fire anyway' }).click();
  await expect(page.getByRole('dialog', { name: 'A draw' })).toContainText('Both sides fell together');
});

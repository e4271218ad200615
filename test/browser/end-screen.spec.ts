import { field, hero, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { layoutFaults } from './screen.ts';

test.use({ hasTouch: true });

test('the end of a fight shows who did best and who fell, and fits a phone', async ({ game, page }) => {
  await game.serve(field([hero, thing('Unit', 'Imp', [4, 2.5], { health: 1, facing: 180 })]));
  await game.open('room');
  await game.still('Imp');
  await game.click('Imp');
  await expect(game.ending.getByRole('list', { name: 'Who did best' }).getByRole('listitem')).toHaveText([
    /^Most damageAda \d+ dealt$/,
    'Most felledAda 1 down',
  ]);
  const fell = game.ending.getByRole('region', { name: 'Fell' }).getByRole('listitem');
  await expect(fell).toHaveText(['Imp']);
  await expect(fell.locator('.portrait')).toBeVisible();
  for (const [width, height] of [
    [360, 740],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => layoutFaults(page)).toEqual([]);
  }
});

test('those who gave up are not counted among the fallen', async ({ game, page }) => {
  await game.settings({ speed: 4 });
  const coward = thing('Unit', 'Coward', [5, 3.5], { health: 200, nerve: 0, facing: 180 });
  await game.serve(field([hero, thing('Unit', 'Imp', [4, 2.5], { health: 1, facing: 180 }), coward]));
  await page.goto('?map=room&seed=1&renderer=canvas&party=ai');
  const listed = (name) => page.getByRole('dialog').getByRole('region', { name }).getByRole('listitem');
  await expect(listed('Gave up')).toHaveText(['Coward'], { timeout: 90_000 });
  await expect(listed('Fell')).toHaveText(['Imp']);
});

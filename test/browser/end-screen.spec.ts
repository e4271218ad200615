import { field, hero, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { layoutFaults } from './screen.ts';
import { serveMaps } from './serve-maps.ts';

test.use({ hasTouch: true });

test('the end of a fight shows who did best and who fell, and fits a phone', async ({ game, page }) => {
  await game.serve(field([hero, thing('Unit', 'Imp', [4, 2.5], { health: 1, facing: 180 })]));
  await game.open('room');
  await game.still('Imp');
  await game.click('Imp');
  await expect(game.ending.getByRole('list', { name: 'Who did best' }).getByRole('listitem')).toHaveText([
    /^Most damageAda \d+ dealt$/,
    'Most foes felledAda 1 in all',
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
  const imps = [1.5, 2.5, 3.5].map((y, n) => thing('Unit', `Imp ${n}`, [5, y], { health: 1, skill: 0 }));
  const coward = thing('Unit', 'Coward', [7, 2.5], { kind: 'gunhand', health: 300, skill: 0, facing: 180 });
  const tough = thing('Unit', 'Ada', [2, 2.5], { side: 'party', skill: 100, health: 500 });
  await serveMaps(page, {
    'room.tmj': field([tough, ...imps, coward], { content: 'pack.yaml' }),
    'pack.yaml': 'kinds: { gunhand: { nerve: 0 } }',
  });
  await game.settings({ speed: 4 });
  await page.goto('?map=room&seed=1&renderer=canvas&party=ai');
  const listed = (name) => page.getByRole('dialog').getByRole('region', { name }).getByRole('listitem');
  await expect(listed('Gave up')).toContainText(['Coward'], { timeout: 90_000 });
  await expect(listed('Fell')).toContainText([/Imp/]);
  await expect(listed('Fell').filter({ hasText: 'Coward' })).toHaveCount(0);
});

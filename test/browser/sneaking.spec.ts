import { thing } from '../adventure/tale.ts';
import { expect, test, tiledMapOf } from './game.ts';

async function openWith(game, drawing, units, objects, properties = {}) {
  const map = tiledMapOf(drawing, units);
  map.layers[0].objects.push(...objects.map((object, n) => ({ id: 5000 + n, ...object })));
  map.properties = Object.entries(properties).map(([name, value]) => ({ name, value }));
  await game.serve(JSON.stringify(map));
  await game.open('room');
  await game.still('A');
}

const CROUCHED = { stance: 'crouched' };

test('two guards who watch each other are taken down by one plan, and a body is dragged off', async ({
  game,
  page,
}) => {
  const drawing = `
    A.............B
    ...x.......y...
    ...............
    ###############
    z..............`;
  const units = { A: CROUCHED, B: CROUCHED, x: { facing: 0 }, y: { facing: 180 } };
  await openWith(game, drawing, units, [thing('Light', '', [3.5, 2.8], { radius: 2.5 })], {
    darkness: '90%',
  });
  await expect(game.member('A').getByRole('img', { name: 'In the dark: seen from 4 m' })).toBeVisible();

  await page.getByRole('button', { name: 'Plan' }).click();
  await game.ability('Takedown').click();
  await game.hover('x');
  await expect(game.preview).toContainText('y would see');
  await game.click('x');
  await game.member('B').click();
  await game.still('y');
  await game.ability('Takedown').click();
  await game.click('y');
  await page.getByRole('button', { name: 'Go' }).click();
  await expect(game.log).toContainText('x is knocked out');
  await expect(game.log).toContainText('y is knocked out');
  await expect(game.endTurn).toBeHidden();

  await game.ability('Use').click();
  await expect(game.ability('Use')).toContainText('Drop');
});

test('an objective is listed, marked and counted, and wins the map', async ({ game, page }) => {
  const objective = thing('Objective', 'Get to the boat', [6, 0, 3, 3], { goal: 'reach', within: 9 });
  await openWith(game, '.A........\n.B........\n..........\n##########\na.........', {}, [objective]);
  await expect(page.getByRole('list', { name: 'Objectives' })).toContainText(
    /Get to the boat \(\d rounds left\)/,
  );
  await expect(page.locator('.pin', { hasText: 'Get to the boat' })).toBeAttached();
  // The label keeps to its ground while time stands still and the camera moves.
  await page.keyboard.press('Space');
  const label = page.locator('.pin', { hasText: 'Get to the boat' });
  const gap = async () =>
    (await label.evaluate((pin) => pin.getBoundingClientRect().x)) - (await game.at('A'))[0];
  const before = await gap();
  await page.keyboard.press('Equal');
  await expect.poll(gap).toBeGreaterThan(1.2 * before);
  await page.keyboard.press('Minus');
  await expect.poll(async () => Math.abs((await gap()) - before)).toBeLessThan(2);
  await page.keyboard.press('Escape');
  await game.still('A');
  await game.click('A', 6, 1);
  await expect(game.ending).toContainText('Done: Get to the boat');
});

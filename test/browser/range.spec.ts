import { readFileSync } from 'node:fs';
import { expect, openMore, test } from './game.ts';
import { serveMaps } from './serve-maps.ts';

async function openRange(page, name) {
  await page.goto(`?range=${name}&renderer=canvas`);
  await page.locator('[data-unit]').first().waitFor({ state: 'attached' });
}

const chanceOn = (page) => page.getByRole('region', { name: 'Odds' }).getByText(/% to hit$|^No shot$/);

/** The screen's pixel so many metres east and south of the target's feet, in a scene where the two are 12 m apart. */
async function ruler(page) {
  const tagOf = (name) =>
    page.locator(`[data-unit="${name}"]`).evaluate((tag) => tag.getBoundingClientRect().toJSON());
  const [shooter, target] = [await tagOf('shooter'), await tagOf('target')];
  const metre = (target.x - shooter.x) / 12;
  return (east, south) => ({ x: target.x + east * metre, y: target.y + (1.1 + south) * metre });
}

test('the menu leads to the range, where the odds follow the mouse and a volley is counted', async ({
  page,
  game,
}) => {
  await page.goto('?renderer=canvas');
  await openMore(page);
  await page.getByRole('button', { name: 'Firing range' }).click();
  await page.getByLabel('Map', { exact: true }).selectOption('scenes/crate-steel');
  await expect(page.getByRole('list', { name: 'Reasons' })).toContainText('hides');
  const covered = await chanceOn(page).innerText();

  const at = await ruler(page);
  await page.mouse.move(at(-1.1, -0.2).x, at(-1.1, -0.2).y);
  await page.mouse.down();
  await page.mouse.move(at(-1.1, 2).x, at(-1.1, 2).y, { steps: 2 });
  await expect(chanceOn(page)).toHaveText('70% to hit');
  await page.mouse.move(at(-1.1, -0.2).x, at(-1.1, -0.2).y);
  await expect(chanceOn(page)).toHaveText(covered);
  await page.mouse.up();

  const height = page.getByRole('textbox', { name: 'Height' });
  await height.fill('tall');
  await height.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(
    'Height is "tall", but must be a length from 0 to 1000 metres.',
  );
  await expect(chanceOn(page)).toHaveText(covered);
  await height.fill('2,5 m');
  await height.press('Enter');
  await expect(chanceOn(page)).toHaveText('No shot');
  await expect(page.getByRole('button', { name: /^Fire/ })).toBeDisabled();
  await page.getByRole('button', { name: 'Remove' }).click();

  await page.getByRole('button', { name: /^Fire/ }).click();
  const tally = page.getByRole('table', { name: 'Counted and predicted' });
  await expect(tally).toContainText('1,000 fired');
  const [counted, predicted] = await tally
    .getByRole('row', { name: /^Hit/ })
    .getByRole('cell')
    .allInnerTexts();
  expect(Math.round(predicted / 10)).toBe(70);
  expect(Math.abs(counted - predicted)).toBeLessThan(60);

  await page.getByRole('button', { name: 'Main menu' }).click();
  await game.frames();
  const colours = await page.locator('#map canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours, 'nothing of the range is still drawn').toBe(1);
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 640 } });

  test('a finger and the keys work it, and it fits the smallest window', async ({ page, game }) => {
    await game.settings({ keys: { rays: 'KeyM' } });
    await openRange(page, 'scenes/hit-list');
    await page.keyboard.press('m');
    await expect(page.getByRole('region', { name: 'Sight' })).toContainText('Sight: blocker');
    await page.keyboard.press('Shift+T');
    await expect(page.getByRole('textbox', { name: 'Soak' })).toHaveValue('14');
    await page.keyboard.press('Space');
    await page.getByText('1,000 fired').waitFor();
    const faults = await page.locator('.range :is(.panel, .toolbar)').evaluateAll((panels) => {
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return panels
        .filter((panel) => {
          const box = panel.getBoundingClientRect();
          const spills = panel.scrollWidth > panel.clientWidth || panel.scrollHeight > panel.clientHeight;
          const covers = panels.some((other) => other !== panel && meet(box, other.getBoundingClientRect()));
          return spills || covers || box.right > innerWidth || box.bottom > innerHeight;
        })
        .map((panel) => panel.ariaLabel ?? panel.className);
    });
    expect(faults).toEqual([]);

    await page.keyboard.press('Delete');
    await expect(page.getByRole('list', { name: 'Reasons' })).not.toContainText('Crate');
    const at = await ruler(page);
    const fingers = await page.context().newCDPSession(page);
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(0, -0.4)] });
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(-3, -0.4)] });
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByRole('heading', { name: 'Rifle at 9.0 m' })).toBeVisible();
    await page.keyboard.press('d');
    await page.keyboard.press('d');
    await page.keyboard.press('x');
    await expect(page.getByRole('heading', { name: 'Bow at 9.5 m' })).toBeVisible();
  });
});

test('a map that cannot be read says why, and another can be picked', async ({ page, game }) => {
  await serveMaps(page, {
    'scenes/gap.tmj': '{',
    'scenes/open.tmj': readFileSync('maps/scenes/open.tmj', 'utf8'),
  });
  await page.goto('?range=scenes/gap&renderer=canvas');
  await expect(page.getByRole('alert')).toContainText('gap.tmj');
  await page.getByRole('button', { name: 'Next map' }).click();
  await game.still('target');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

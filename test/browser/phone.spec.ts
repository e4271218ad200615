import { expect, test } from './game.ts';
import { covered, layoutFaults, openMarket } from './screen.ts';

test.use({ hasTouch: true, isMobile: true });

const QUICK = { speed: 50, reducedMotion: true, muted: true };
const PHONES = {
  upright: { viewport: { width: 360, height: 640 }, notches: { top: 24, bottom: 16 } },
  sideways: { viewport: { width: 640, height: 330 }, notches: { left: 30, right: 30 } },
};

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();

/** A pixel on a unit's chest, or so many to the right of it. */
async function chestOf(page, name, dx = 0) {
  const { x, y } = await page
    .locator(`[data-unit="${name}"]`)
    .evaluate((tag) => tag.getBoundingClientRect().toJSON());
  return [x + dx, y + 12];
}

for (const [way, { viewport, notches }] of Object.entries(PHONES))
  test.describe(way, () => {
    test.use({ viewport });
    test.beforeEach(async ({ game, page }) => {
      await game.settings(QUICK);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: notches });
    });

    test('a round of the skirmish is played by touch alone', async ({ game, page }) => {
      await game.open('skirmish');
      expect(await layoutFaults(page, notches)).toEqual([]);
      expect(await covered(page, ['Mara', 'Tam', 'Bram', 'Ivo'])).toEqual([]);
      await expect(page.getByRole('note')).toContainText('Tap an enemy');
      // He is beyond the edge, as people are drawn large enough to be made out.
      await expect(button(page, 'Look at Hask')).toBeVisible();

      await button(page, /^Look at/).tap();
      const target = (await game.preview.getByRole('heading').innerText()).split('\n')[0];
      await expect.poll(() => covered(page, ['Mara', target])).toEqual([]);
      await expect(button(page, 'Confirm')).toBeInViewport({ ratio: 1 });
      expect(await layoutFaults(page, notches)).toEqual([]);
      await page.touchscreen.tap(...(await chestOf(page, target)));
      await expect(game.log).toContainText(`Mara fires at ${target}`);

      await game.member('Bram').tap();
      await game.still('Bram');
      await page.touchscreen.tap(...(await chestOf(page, 'Bram', 50)));
      await expect(game.preview).toContainText('Walk');
      expect(await game.ap('Bram')).toBe(10);
      await button(page, 'Confirm').tap();
      await expect.poll(() => game.ap('Bram')).toBeLessThan(10);

      await game.member('Tam').tap();
      await game.ability('Overwatch').tap();
      await expect(game.member('Tam').getByRole('img', { name: 'On overwatch' })).toBeVisible();
      await game.endTurn.tap();
      await expect(page.locator('.phase')).toHaveText(/Round 2\s*Your move/);
    });

    test('every screen fits, clear of the notches, with targets of 44 px', async ({ game, page }) => {
      // Each press is made without a place, so that two in one corner do not count as a double tap.
      const visit = async (...names) => {
        for (const name of names) {
          await button(page, name).dispatchEvent('click');
          await game.frames(2);
          expect.soft(await layoutFaults(page, notches), `after ${name}`).toEqual([]);
        }
      };
      await page.goto('?range=scenes/hit-list&renderer=canvas');
      await game.still('target');
      expect(await covered(page, ['shooter', 'target'])).toEqual([]);
      await visit('People', 'Things', 'Views', 'Odds');
      await button(page, 'Main menu').tap();
      await visit('More', 'Help', 'Close');

      await openMarket(game, page);
      for (let tap = 0; tap < 2; tap++) {
        await game.frames();
        const { x, y } = await page.locator('[data-owner="Pedlar"]').boundingBox();
        await page.touchscreen.tap(x + 4, y + 2);
      }
      await button(page, 'Show me.').waitFor();
      await expect.poll(() => covered(page, ['Ada', 'Pedlar'])).toEqual([]);
      expect(await layoutFaults(page, notches)).toEqual([]);
      await visit('Show me.', 'Done', /^Party and bag/, 'Close', 'More tools', 'Journal', 'Close');
      await visit('More tools', 'Combat log', 'Close', 'Menu', 'Save and load', 'Close', 'Menu', 'Settings');

      const size = () => page.locator('.phase').evaluate((one) => parseFloat(getComputedStyle(one).fontSize));
      const usual = await size();
      await visit('130%', 'Close');
      expect((await size()) / usual).toBeCloseTo(1.3);
    });
  });

test.describe(() => {
  test.use({ viewport: { width: 844, height: 390 } });

  test('no tap does more than was meant: under Confirm, on the card, or held on a button', async ({
    game,
    page,
  }) => {
    await game.settings(QUICK);
    const ground = Array(10).fill('.'.repeat(48));
    await game.openRoom([...ground, `${'.'.repeat(20)}A.......x${'.'.repeat(19)}`, ...ground].join('\n'));
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.touchscreen.tap(...(await chestOf(page, 'x')));
    const confirm = await button(page, 'Confirm').boundingBox();
    const place = [confirm.x + confirm.width / 2, confirm.y + confirm.height / 2];
    await button(page, 'Cancel').tap();

    // Drag the enemy to where Confirm will appear.
    await game.still('x');
    const [x, y] = await chestOf(page, 'x');
    await touch('touchStart', { x: 300, y: 120 });
    await touch('touchMove', { x: 300 + place[0] - x, y: 120 + place[1] - y });
    await touch('touchEnd');
    await expect
      .poll(async () => Math.hypot(...(await chestOf(page, 'x')).map((at, n) => at - place[n])))
      .toBeLessThan(4);
    await page.evaluate(() => addEventListener('click', () => (window.clicked = true), true));
    await page.touchscreen.tap(...place);
    await expect(game.preview).toContainText('to hit');
    await expect.poll(() => covered(page, ['A', 'x'])).toEqual([]);
    expect(await page.evaluate(() => window.clicked)).toBeUndefined();

    const words = await game.preview.getByText('to hit').boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(words.x + 9, words.y + 9);
    await game.frames();
    await expect(game.preview).toContainText('to hit');

    const watch = await game.ability('Overwatch').boundingBox();
    await touch('touchStart', { x: watch.x + 20, y: watch.y + 20 });
    await expect(page.getByRole('tooltip')).toContainText("Ends this unit's turn");
    await touch('touchEnd');
    await game.frames();
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    expect(await game.ap('A')).toBe(10);
  });
});

import { expect, test } from './game.ts';

test('the skirmish is fought to its end with mouse and keyboard, and restarted', async ({ game, page }) => {
  await game.settings({ speed: 50, reducedMotion: true, opponents: 'rookie' });
  await page.goto('?seed=1&renderer=canvas');
  await page.getByRole('button', { name: 'Skirmish' }).click();
  await expect(page.getByText('Round 1')).toBeVisible();
  for (let round = 0; round < 40 && !(await game.ending.isVisible()); round++) {
    await game.playTurn(['Mara', 'Tam', 'Bram']);
    if (await game.ending.isVisible()) break;
    await page.keyboard.press('Space');
    await game.frames();
    await expect(game.ending.or(game.endTurn.and(page.locator(':enabled')))).toBeVisible();
  }
  await expect(game.ending).toBeVisible();
  await expect(game.log).toContainText(/Mara fires at \w+ \(\d+%\): /);
  await game.ending.getByRole('button', { name: 'Restart' }).click();
  await expect(page.getByText('Round 1')).toBeVisible();
  await expect(game.log).toBeHidden();
});

test('a party that only ends its turns is beaten by the default opponent', async ({ game }) => {
  await game.settings({ speed: 50 });
  await game.open('skirmish');
  for (let round = 0; round < 40 && !(await game.ending.isVisible()); round++) await game.passTurn();
  await expect(game.ending).toHaveAccessibleName('Defeat');
});

test('a shot can be fired on WebGL', async ({ game, page }) => {
  await game.open('scenes/lean', { renderer: 'webgl' });
  expect(await page.locator('#map canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
  await game.click('target');
  await expect(game.log).toContainText('shooter fires at target (67%)');
});

test('a map that cannot be loaded shows its cause, as text', async ({ game, page }) => {
  await page.goto('?map=<i>nowhere</i>');
  await expect(page.getByRole('alert')).toContainText('There is no map named "<i>nowhere</i>"');
  await game.serve('{ "type": "map", "layers": [');
  await page.goto('?map=room');
  await expect(page.getByRole('alert')).toContainText('maps/room.tmj');
});

for (const [width, height] of [
  [1024, 640],
  [1920, 1080],
  [3840, 2160],
]) {
  test(`at ${width} by ${height} no part of the HUD overlaps another or is cut off`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.openRoom('.A.B..%...=x.\n.C.D.........', { B: { kind: 'wizard', stance: 'crouched' } });
    await page.keyboard.press('t');
    await expect(game.preview).toContainText('B is at risk');
    const boxes = await page
      .locator('.member, .phase, .toolbar, .preview-card, .log, .action-bar, .end-turn')
      .evaluateAll((parts) =>
        parts.map((part) => ({
          name: part.className,
          cut: part.scrollHeight > part.clientHeight + 4,
          ...part.getBoundingClientRect().toJSON(),
        })),
      );
    const meet = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes).toHaveLength(10);
    expect(
      boxes.filter(
        (box) => box.cut || box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
      ),
    ).toEqual([]);
    expect(boxes.filter((box) => boxes.some((other) => meet(box, other)))).toEqual([]);
    expect(await page.locator('#map canvas').boundingBox()).toEqual({ x: 0, y: 0, width, height });
  });
}

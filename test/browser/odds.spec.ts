// The odds at a glance, and the needle that falls on them.
import { expect, test, tiledMapOf } from './game.ts';
import { SteppedGame } from './stepped-game.ts';

const CRATE = '............\n.A......=b..\n..........c.';
const UNITS = { A: { weapon: 'bow', ammo: undefined }, b: { health: 20 } };

/** Notes each needle as it falls: where, what it says, and the piece of the bar that is under it. */
function watchNeedles(page) {
  return page.evaluate(() => {
    window.fallen = new Map();
    new MutationObserver(() => {
      for (const row of document.querySelectorAll('.needle-row[data-roll]')) {
        const { x, width } = row.querySelector('.needle').getBoundingClientRect();
        const under = [...row.querySelectorAll('.piece')].findLast(
          (piece) => piece.getBoundingClientRect().left <= x + width / 2,
        );
        window.fallen.set(row, { whose: row.classList[1], isOnItsPiece: under.classList.contains('lit') });
      }
    }).observe(document.body, { subtree: true, attributes: true });
  });
}

test('the card leads with kills, wounds and nothing, and keeps its full table open once asked', async ({
  game,
  page,
}) => {
  await game.openRoom(CRATE, UNITS);
  await game.hover('b');
  const [odds, table] = [
    game.preview.getByRole('list', { name: 'Odds' }),
    game.preview.getByRole('table', { name: 'Outcomes' }),
  ];
  await expect(odds.getByRole('listitem')).toHaveText([
    /% kills/,
    /% wounds \d+ dmg/,
    /% scratches/,
    /% nothing/,
  ]);
  await expect(table).toBeHidden();
  await page.keyboard.press('m');
  await expect(table).toContainText('Hit through crate');
  await game.open('room');
  await game.hover('b');
  await expect(table).toBeVisible();
});

for (const reducedMotion of [false, true])
  test(`a needle falls in the piece that came up, for both sides, with reduced motion ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await game.settings({ reducedMotion });
    await game.openRoom(CRATE, { ...UNITS, A: { health: 200 }, b: { health: 200 } });
    await watchNeedles(page);
    await game.click('b');
    await expect(game.log).toContainText('A fires at b');
    await game.passTurn();
    const fallen = () => page.evaluate(() => [...window.fallen.values()]);
    await expect
      .poll(async () => new Set((await fallen()).map(({ whose }) => whose)))
      .toEqual(new Set(['own', 'theirs']));
    expect((await fallen()).filter(({ isOnItsPiece }) => !isOnItsPiece)).toEqual([]);
  });

test('a shot is under way in the frame after its click', async ({ page }) => {
  const game = await SteppedGame.on(page);
  await game.serve(JSON.stringify(tiledMapOf(CRATE, UNITS)));
  await page.goto('?map=room&seed=1&renderer=canvas');
  await game.until(() => game.endTurn.isVisible());
  await game.still('b');
  await game.click('b');
  await game.frames(1);
  await expect(page.locator('.needle')).toBeVisible();
});

test('a keg is pointed at like a person, and offers one chance wherever it is touched', async ({
  game,
  page,
}) => {
  await game.openRoom('............\n.A......!...\n..........b.');
  const chances = new Set();
  for (const dy of [0.15, -0.45]) {
    await page.mouse.move(0, 400);
    await game.hover('A', 7, dy);
    await expect(game.preview).toContainText(/Shoot the keg.*% to set it off/);
    chances.add(await game.preview.locator('.chance').textContent());
  }
  expect(chances.size).toBe(1);
});

test('a note names whoever stands by lit dynamite, until they have moved', async ({ game, page }) => {
  await game.openRoom('............\n.A.........b\n............');
  await game.ability('Dynamite').click();
  await game.click('A', 1, 0);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /anyway/ })
    .click();
  const note = page.getByText('A will be caught there');
  await expect(note).toBeVisible();
  await game.click('A', 5.5, 0);
  await expect.poll(() => game.ap('A')).toBeLessThan(2);
  await game.hover('b');
  await expect(game.preview).toBeVisible();
  await expect(note).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const FAR = `${'.'.repeat(18)}\n.A.............b..\n${'.'.repeat(18)}`;

  test('a far target is shown in an inset, where a second tap fires', async ({ game, page }) => {
    await game.openRoom(FAR, { b: { health: 200 } });
    await page.getByRole('button', { name: 'Look at b' }).tap();
    await expect(game.preview).toContainText('kills');
    await game.still('b');
    const [inset, [x, y]] = [await page.locator('.inset').boundingBox(), await game.at('b')];
    expect(x > inset.x && x < inset.x + inset.width && y > inset.y && y < inset.y + inset.height).toBe(true);
    await expect(page.locator('[data-unit="A"]')).toBeAttached();
    await page.touchscreen.tap(x, y);
    await expect(game.log).toContainText('A fires at b');
    await expect(page.locator('.inset')).toBeHidden();
  });

  test("arming an ability keeps the enemies' portraits, and one of them aims it, with its user in the inset", async ({
    game,
    page,
  }) => {
    await game.openRoom(FAR, { A: { kind: 'archer', ammo: undefined } });
    await game.ability('Volley').tap();
    await page.getByRole('button', { name: 'Look at b' }).tap();
    await expect(game.preview).toContainText(/Volley.*b[\d-]+ dmg/);
    await game.still('A');
    const [inset, [x]] = [await page.locator('.inset').boundingBox(), await game.at('A')];
    expect(x > inset.x && x < inset.x + inset.width).toBe(true);
  });
});

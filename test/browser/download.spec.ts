import { TEAL } from '../../assets/draw/palette.ts';
import { field, thing } from '../adventure/tale.ts';
import { MODES, firstFrame } from './first-frame.ts';
import { expect, test } from './game.ts';
import { serveMaps } from './serve-maps.ts';

/** The web app manifest, which a browser with a window would also fetch. */
const UNSEEN = { requests: 1, kB: 1 };

for (const mode of Object.keys(MODES)) {
  test(`the first playable frame of the ${mode} takes at most 30 requests and 1 MB`, async ({
    game,
    page,
    baseURL,
  }) => {
    const files = await firstFrame(page, baseURL, mode);
    await expect(game.member('Mara')).toBeAttached();
    const listing = files.join('\n');
    expect(files.length + UNSEEN.requests, listing).toBeLessThanOrEqual(30);
    expect(
      files.reduce((sum, [, size]) => sum + size, UNSEEN.kB),
      listing,
    ).toBeLessThanOrEqual(1000);
  });
}

test('an archive or a figure that could not be fetched is named, and is asked for again', async ({
  game,
  page,
}) => {
  const skirmish = page.getByRole('button', { name: 'Skirmish' });
  await page.route(/\.bin$/, (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto('?renderer=canvas');
  for (const [lost, next] of [[/\.bin could not/, /gunhand-enemy/], [/gunhand-enemy.* could not/]]) {
    await skirmish.click();
    await expect(page.getByRole('alert')).toContainText(lost);
    await page.unrouteAll();
    if (next) await page.route(next, (route) => route.abort());
    await page.getByRole('button', { name: 'Main menu' }).click();
  }
  await skirmish.click();
  await expect(game.endTurn).toBeEnabled();
});

test("a recruit's figure is fetched in the party's colours, although the first try fails", async ({
  game,
  page,
}) => {
  await serveMaps(page, {
    'room.tmj': field([
      thing('Unit', 'Ada', [2, 2.5], { side: 'party' }),
      thing('Unit', 'Cole', [5, 2.5], { side: 'neutral', kind: 'wizard', dialogue: 'join' }),
    ]),
    'room.ink': '=== join ===\n~ side("Cole", "party")\n-> END',
  });
  await game.open('room');
  await game.still('Cole');
  const showsTeal = async () =>
    page.locator('#map canvas').evaluate(
      (canvas, [[x, y], teal]) => {
        const pixels = new DataView(canvas.getContext('2d').getImageData(x - 6, y - 6, 12, 12).data.buffer);
        return Array.from({ length: 144 }, (_, n) => pixels.getUint32(4 * n)).some((colour) =>
          teal.includes(colour),
        );
      },
      [await game.at('Cole'), TEAL],
    );
  await page.route(/wizard-party/, (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await game.click('Cole');
  await failed;
  expect(await showsTeal()).toBe(false);
  await page.unroute(/wizard-party/);
  await expect.poll(showsTeal).toBe(true);
});

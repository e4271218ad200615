// Whatever goes wrong, the page says so and offers a way on.
import { expect, test } from '@playwright/test';
import { field, hero } from '../adventure/tale.ts';
import { Game, test as withoutErrors } from './game.ts';
import { serveMaps } from './serve-maps.ts';

test.use({ viewport: { width: 360, height: 640 } });

const button = (page, name) => page.getByRole('button', { name });
const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });
const ENTRY = /assets\/index-.*\.js/;

for (const [fault, file, answer, cause] of [
  ['is missing', ENTRY, (route) => route.fulfill({ status: 404 }), ENTRY],
  ['has syntax that the browser lacks', ENTRY, script('a |> b'), 'SyntaxError'],
  ['throws', ENTRY, script('throw new Error("<i>early</i>")'), '<i>early</i>'],
  ['has no styles', /assets\/index-.*\.css/, (route) => route.abort(), '.css'],
] as const) {
  test(`a game whose script ${fault} says that it could not start`, async ({ page }) => {
    await page.route(file, answer);
    await page.goto('?renderer=canvas');
    await expect(page.getByRole('alert')).toContainText('The game could not start');
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Reload' }).click();
    await expect(button(page, 'Skirmish')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

for (const [chunk, query, shown] of [
  ['display', 'map=room', '[data-unit="Ada"]'],
  ['compile', 'map=room', '[data-unit="Ada"]'],
  ['yaml-file', 'map=room', '[data-unit="Ada"]'],
  ['open-jobs', 'season=1', '.jobs'],
]) {
  test(`without its chunk "${chunk}" the game says so, and a reload mends it`, async ({ page }) => {
    const file = new RegExp(`assets/${chunk}-.*\\.js`);
    if (query.startsWith('map'))
      await serveMaps(page, {
        'room.tmj': field([hero], { content: 'pack.yaml', story: 'room.ink' }),
        'pack.yaml': '',
        'room.ink': '=== hello ===\n-> END',
      });
    await page.route(file, (route) => route.abort());
    await page.goto(`?renderer=canvas&${query}`);
    await expect(page.getByRole('alert')).toContainText('Part of the game could not be fetched');
    await page.unroute(file);
    await button(page, 'Reload').click();
    await expect(page.locator(shown).first()).toBeAttached();
  });
}

/** Makes it an error to draw an element with this tag, until the page's `broken` is changed. */
const breakTag = (page, tag) =>
  page.addInitScript((first) => {
    const create = document.createElementNS.bind(document);
    window.broken = first;
    document.createElementNS = (space, name, options) => {
      if (new RegExp(`^(${window.broken})$`).test(name)) throw new Error(`no ${name}`);
      return create(space, name, options);
    };
  }, tag);

test('a screen or a menu that cannot be drawn gives its error, each time, and the title after it', async ({
  page,
}) => {
  const expectError = async (cause) => {
    await expect(page.getByRole('alert')).toContainText(`internal errorError ${cause}`);
    await button(page, 'Main menu').click();
  };
  await breakTag(page, 'nav');
  await page.goto('?renderer=canvas');
  await expectError('no nav');
  // The title draws its menu only once the saves are listed.
  await page.getByRole('alert').waitFor();
  await page.evaluate(() => (window.broken = 'dialog'));
  await expectError('no nav');
  await button(page, 'Settings').click();
  await expectError('no dialog');
  await button(page, 'Skirmish').click();
  await expect(new Game(page).endTurn).toBeEnabled();
  await page.keyboard.press('Escape');
  await expectError('no dialog');
  await expect(button(page, 'Skirmish')).toBeVisible();
});

test('an error in reading the address, or during a load, is shown with the way to the title', async ({
  page,
}) => {
  await page.route(/assets\/display-/, () => {});
  await page.addInitScript(() => {
    URLSearchParams.prototype.has = () => {
      throw new Error('no address');
    };
  });
  await page.goto('?renderer=canvas', { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('no address');
  await button(page, 'Main menu').click();
  await button(page, 'Skirmish').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.evaluate(() => reportError(new Error('no map')));
  await expect(page.getByRole('alert')).toContainText('no map');
});

test('when not even the error can be drawn, the page itself says so', async ({ page }) => {
  await breakTag(page, 'main');
  await page.goto('?renderer=canvas');
  await expect(page.getByRole('alert')).toContainText('no main');
});

withoutErrors('a fight is played and saved without popovers or `userActivation`', async ({ game, page }) => {
  await page.addInitScript(() => {
    delete HTMLElement.prototype.showPopover;
    delete Navigator.prototype.userActivation;
  });
  await game.settings({ speed: 50 });
  await game.open('skirmish');
  await page.keyboard.press('F6');
  await expect(page.locator('.save-message')).toBeInViewport({ ratio: 1 });
  await game.passTurn();
  await expect(page.getByText('Round 2')).toBeVisible();
});

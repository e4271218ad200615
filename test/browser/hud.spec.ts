import { field, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { recordedCampaign } from './recorded-campaign.ts';
import { covered, layoutFaults, openMarket } from './screen.ts';

test.beforeEach(({ game }) => game.settings({ reducedMotion: true, muted: true }));

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

test("nothing covers the skirmish's fighters, pins agree with the card, and a portrait shows the odds", async ({
  game,
  page,
}) => {
  await game.open('skirmish');
  await page.keyboard.press('m');
  await game.still('Hask');
  expect(await covered(page, ['Mara', 'Ivo', 'Hask', 'Tuck'])).toEqual([]);
  await game.hover('Tuck');
  await expect(game.preview).toContainText('Stopped by crate');
  const card = await game.preview.boundingBox();
  expect(card.x + card.width).toBeLessThan((await game.at('Mara'))[0]);
  expect(card.x + card.width).toBeLessThan((await page.getByRole('note').boundingBox()).x);
  const share = (name) => game.preview.getByRole('row', { name }).getByRole('cell').last().innerText();
  await expect(page.locator('.obstacle-pin', { hasText: /^crate/ })).toHaveText(
    `crate ${await share('Hit through crate')}${await share('Stopped by crate')}`,
  );

  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(900, 400);
  await page.mouse.up();
  await button(page, 'Look at Tuck').click();
  await expect(game.preview).toContainText(/Tuck.*to hit/);
  await expect.poll(() => covered(page, ['Mara', 'Tuck'])).toEqual([]);
  expect(await game.ap('Mara')).toBe(10);
});

test('a marker leads back to whoever awaits orders', async ({ game, page }) => {
  await game.openRoom(`A.x${'.'.repeat(60)}`);
  await expect(game.endTurn).toBeEnabled();
  await game.still('A');
  await expect(button(page, 'Look at A')).toBeHidden();
  await page.mouse.move(1200, 300);
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.mouse.up();
  await page.locator('.off-screen.own').click();
  await expect.poll(() => covered(page, ['A'])).toEqual([]);
  await expect(page.locator('.off-screen.own')).toBeHidden();
});

test('22 actions take one row on a desktop, and fold on a phone', async ({ game, page }) => {
  const names = Array.from({ length: 11 }, (_, n) => `trick ${n + 1}`);
  const trick = { aim: 'unit', effects: [{ type: 'harm', damage: 1 }] };
  const pack = {
    abilities: Object.fromEntries(names.map((name) => [name, trick])),
    kinds: { juggler: { from: 'rifleman', abilities: names } },
  };
  const people = [
    thing('Unit', 'Ada', [4, 2.5], { side: 'party', kind: 'juggler' }),
    thing('Unit', 'Imp', [7, 2.5], { facing: 180 }),
  ];
  await page.route('**/maps/pack.yaml', (route) => route.fulfill({ json: pack }));
  await page.route('**/maps/s.ink', (route) => route.fulfill({ body: '' }));
  await game.serve(field(people, { content: 'pack.yaml', story: 's.ink' }));
  await game.open('room');
  const rows = () =>
    game.ability(/./).evaluateAll((all) => new Set(all.map((one) => one.getBoundingClientRect().top)).size);
  await expect(game.ability(/./)).toHaveCount(22);
  expect(await rows()).toBe(1);

  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(rows).toBe(2);
  await button(page, 'More').click();
  await expect(game.ability(/:/)).toHaveCount(22);
  expect(await layoutFaults(page)).toEqual([]);
  await game.ability('Trick 11').click();
  await expect(page.getByText('Trick 11: pick someone')).toBeVisible();
  await expect.poll(rows).toBe(2);
});

test('a bubble talks, the shop buys once and keeps the focus, and a hint that is done with stays away', async ({
  game,
  page,
}) => {
  await openMarket(game, page);
  await button(page, 'Dismiss the hint').click();
  const { x, y } = await page.locator('[data-owner="Pedlar"]').boundingBox();
  await page.mouse.click(x + 3, y + 2);
  await button(page, 'Show me.').click();
  const shop = page.getByRole('dialog', { name: 'Trade' });
  await button(page, /Leather coat/).dblclick({ delay: 60 });
  await expect(shop).toContainText('You have 156 coin');
  await button(page, /^6 ball rounds/).dblclick({ delay: 60 });
  await expect(shop).toContainText('You have 159 coin');
  await page
    .getByRole('region', { name: 'Sell' })
    .getByRole('button', { name: /Leather coat/ })
    .focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Sell' })).not.toContainText('Leather coat');
  await expect(shop.locator('button:focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(shop).toBeHidden();
  await expect(page.getByRole('note')).toBeHidden();
  await page.keyboard.press('F6');
  await expect(page.locator('.save-message')).toBeVisible();
  await page.locator('.hud').evaluate((hud) => hud.classList.add('before-load'));
  await page.keyboard.press('F9');
  await expect(page.locator('.hud:not(.before-load) .phase')).toBeVisible();
  await expect(page.getByRole('note')).toBeHidden();

  // Another playthrough is told again, until it does what the hint says.
  await game.open('room');
  await expect(page.getByRole('note')).toHaveText('Keep low C.');
  await game.ability('Crouch').click();
  await expect(page.getByRole('note')).toBeHidden();
});

test('keys close what they opened, give the focus back, and are shown as they are printed', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = () => Promise.resolve(new Map([['KeyQ', 'a']]));
  });
  await page.goto('?range=scenes/hit-list&renderer=canvas');
  await game.still('target');
  await page.keyboard.press('Space');
  const look = (table, name) =>
    page
      .getByRole('table', { name: table })
      .getByRole('row', { name })
      .locator('.slice')
      .first()
      .evaluate((slice) => getComputedStyle(slice).background);
  for (const row of [/^Miss/, /^Stopped/, /^Strikes/, /^Hit,? through/])
    expect(await look('Counted and predicted', row)).toBe(await look('Outcomes', row));
  await page.keyboard.press('Escape');

  await button(page, 'Settings').focus();
  await page.keyboard.press('Enter');
  await expect(button(page, 'A Ability 2')).toBeVisible();
  // A key that the browser does not tell of is learnt when it is pressed.
  await page.locator('body').dispatchEvent('keydown', { code: 'KeyW', key: 'z' });
  await expect(button(page, 'Z Walk or move the cursor up')).toBeVisible();
  await button(page, 'F Aim').press('Enter');
  await page.keyboard.press(';');
  await expect(button(page, '; Aim')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();

  await button(page, 'Skirmish').click();
  await expect(game.ability('Aim').locator('kbd')).toHaveText(';');
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog')).toBeHidden();

  // The camp fire beside Ivo keeps still under reduced motion, and only then.
  const framesOfFire = async () =>
    page.locator('#map canvas').evaluate(
      async (canvas, [x, y]) => {
        const seen = new Set();
        for (let frame = 0; frame < 20 && seen.size < 2; frame++) {
          await new Promise(requestAnimationFrame);
          seen.add(canvas.getContext('2d').getImageData(x, y, 24, 32).data.join());
        }
        return seen.size;
      },
      await game.at('Ivo', -1.45, -0.7),
    );
  expect(await framesOfFire()).toBe(1);
  for (const name of ['Menu', 'Settings', 'Full', 'Close']) await button(page, name).click();
  await expect.poll(framesOfFire).toBe(2);
});

test('a replay shows what was chosen, with nothing to press but Skip ahead', async ({ game, page }) => {
  test.slow();
  await page.goto('?renderer=canvas');
  await button(page, 'Load').click();
  await game.openFile(recordedCampaign());
  const talk = page.getByRole('region', { name: 'Conversation' });
  await expect(talk).toContainText('Make a claim.', { timeout: 30_000 });
  await expect(talk.getByRole('button')).toHaveCount(0);
  await button(page, 'Skip ahead').click({ trial: true });
  for (let faster = 0; faster < 3; faster++) await button(page, /^Speed/).click();
  const hasChosen = () => document.querySelector('.chosen')?.textContent.length > 'Chosen '.length;
  await page.waitForFunction(hasChosen, undefined, { timeout: 60_000 });
});

test('the party is in view on arriving at the manor and the keep, in the conversation and after', async ({
  game,
  page,
}) => {
  for (const map of ['manor', 'keep']) {
    await game.open(`campaign/${map}`);
    await game.readOn();
    await expect.poll(() => covered(page, ['Mara', 'Tam', 'Bram'])).toEqual([]);
    await button(page, 'Continue').click();
    await expect.poll(() => covered(page, ['Mara', 'Tam', 'Bram'])).toEqual([]);
  }
});

import { basename, relative } from 'node:path';
import { field, hero, thing } from '../adventure/tale.ts';
import { expect } from './game.ts';
import { save, served as test } from './served.ts';

/** It can end, or there would be a warning. */
const story = (first) =>
  `=== enter ===\n~ give("ball", 10)\n{enter == 1: ${first}|Back again.} # hint\n{enter > 99:\n~ ending("Worn out")\n}\n-> END`;
const room = (title, ...more) =>
  field([hero, thing('Exit', '', [6, 0, 1, 5], { map: 'cellar.tmj' }), ...more], {
    title,
    story: 'story.ink',
    content: 'pack.yaml',
  });
const cellar = (title) => field([thing('Start', '', [3, 2.5])], { title, arrive: 'enter' });
const pack = (health) => `kinds: { rifleman: { health: ${health} } }`;

test.beforeEach(() => {
  save('room.tmj', room('Yard'));
  save('cellar.tmj', cellar('Cellar'));
  save('story.ink', story('New here.'));
  save('pack.yaml', pack(41));
});

const press = (page, name) => page.getByRole('button', { name }).click();
/** What the stored saves hold, without a save being asked for. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('long-odds'));
    const slots = await result(database.transaction('slots').objectStore('slots').getAll());
    const saves = slots.map(({ text }) => JSON.parse(text).body);
    return saves.map(({ where, game }) => ({ where, ball: new Map(game.bag).get('ball') }));
  });

test('edits keep the place and the one autosave, and the buttons show what they hide', async ({
  game,
  page,
}) => {
  const place = page.locator('.phase');
  await page.goto('?renderer=canvas');
  await game.still('Ada');
  await game.click('Ada', 2, 0);
  await expect.poll(() => stored(page)).toHaveLength(1);
  const [{ ball }] = await stored(page);
  await game.still('Ada');
  const walkedTo = await game.at('Ada');
  save('story.ink', story('Edited.'));
  save('pack.yaml', pack(77));
  await expect(game.member('Ada')).toContainText('77');
  await game.frames();
  expect(await game.at('Ada')).toEqual(walkedTo);

  await game.click('Ada', 2.5, 0);
  await expect(page.getByText('Edited.')).toBeVisible();
  for (const title of ['Vault', 'Crypt']) {
    save('cellar.tmj', cellar(title));
    await expect(place).toHaveText(title);
    await page.keyboard.press('c');
    await expect.poll(() => stored(page)).toEqual([{ where: title, ball: ball + 10 }]);
  }

  save('story.ink', story('Edited twice.'));
  save('cellar.tmj', cellar('Tomb'));
  await expect(place).toHaveText('Tomb');
  await press(page, 'Jump to map');
  await press(page, 'room Yard');
  await expect(place).toHaveText('Yard');
  await press(page, 'Jump to map');
  await press(page, 'cellar Tomb');
  await expect(page.getByText('Back again.')).toBeVisible();
  await press(page, 'Arrive afresh');
  await expect(page.getByText('Edited twice.')).toBeVisible();
  await press(page, 'Restart');
  await expect(place).toHaveText('Yard');
});

test('errors are headed by the file that has them, over a game or without one', async ({ game, page }) => {
  const problems = page.getByRole('region', { name: 'Map problems' });
  save('story.ink', '-> nowhere');
  await page.goto('?renderer=canvas');
  await expect(page.getByRole('heading')).toHaveText('The ink story has errors');
  save('story.ink', story('Mended.'));
  save('pack.yaml', pack('lots'));
  await expect(page.getByRole('heading')).toHaveText('The content pack has errors');
  save('pack.yaml', pack(41));
  await expect(game.member('Ada')).toBeVisible();
  save('story.ink', '-> nowhere');
  await expect(problems).toContainText(/The ink story has errors.*story.ink, line 1/);
  await expect(page.getByRole('button', { name: 'Restart' })).toBeDisabled();
});

test('every tab says that the server has stopped, and picks up what was saved meanwhile', async ({
  page,
  server,
}) => {
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) {
    await tab.goto('?renderer=canvas');
    await expect(tab.locator('.phase')).toHaveText('Yard');
  }
  await server.stop();
  for (const tab of tabs) await expect(tab.getByText('The server has stopped')).toBeVisible();
  save('room.tmj', room('Garden'));
  await server.start();
  for (const tab of tabs) {
    await expect(tab.locator('.phase')).toHaveText('Garden');
    await expect(tab.getByText('The server has stopped')).toHaveCount(0);
  }
});

test('a new link that leaves the current folder and comes back leads to the same map', async ({
  game,
  page,
}, info) => {
  const [place, folder] = [page.locator('.phase'), info.outputPath()];
  save('room.tmj', room('Yard', thing('Start', '', [3, 2.5])));
  await page.goto('?renderer=canvas');
  await game.still('Ada');
  await game.click('Ada', 4.5, 0);
  await expect(place).toHaveText('Cellar');
  const map = [relative(folder, '..'), basename(process.cwd()), relative('.', folder), 'room.tmj'].join('/');
  const back = thing('Exit', '', [0, 0, 1, 5], { map });
  save('cellar.tmj', field([thing('Start', '', [3, 2.5]), back], { title: 'Cellar', arrive: 'enter' }));
  await press(page, /^Carry on.*Cellar/);
  await expect(place).toHaveText('Cellar');
  await expect(page.getByRole('region', { name: 'Map problems' })).toBeHidden();
  await game.still('Ada');
  await game.click('Ada', -2.5, 0);
  await expect(place).toHaveText('Yard');
  await expect.poll(() => stored(page)).toMatchObject([{ where: 'Yard' }]);
});

test('markers never overlap, and problems can be read in the smallest window', async ({ page }) => {
  const stuck = [12, 12.2, 12.6, 13.4, 15].map((x, n) =>
    thing('Unit', `Stuck ${n}`, [x, 2.5], { side: 'neutral' }),
  );
  save('room.tmj', room('Yard', thing('Wall', '', [11, 1, 5, 3]), ...stuck));
  await page.setViewportSize({ width: 1024, height: 640 });
  await page.goto('?renderer=canvas');
  await expect(page.getByRole('button', { name: /Go to marker/ })).toHaveCount(5);
  await expect(page.locator('.marker')).toHaveText(['1 +2', '4', '5']);
  const [first, second, third] = await Promise.all(
    (await page.locator('.marker span').all()).map((one) => one.boundingBox()),
  );
  expect(first.x + first.width).toBeLessThan(second.x);
  expect(second.x + second.width).toBeLessThan(third.x);
  for (const text of ['.marker span', '.findings li'])
    expect(
      await page
        .locator(text)
        .first()
        .evaluate((one) => parseFloat(getComputedStyle(one).fontSize)),
    ).toBeGreaterThanOrEqual(14);
});

test('a mistyped Exit leaves the last good version playing, and a reload offers to carry on', async ({
  game,
  page,
}) => {
  const place = page.locator('.phase');
  await page.goto('?renderer=canvas');
  await game.still('Ada');
  await game.click('Ada', 4.5, 0);
  await expect(place).toHaveText('Cellar');
  save('room.tmj', room('Yard').replace('cellar.tmj', 'celar.tmj'));
  const problems = page.getByRole('region', { name: 'Map problems' });
  await expect(problems).toContainText(/last good version.*"celar.tmj", which is missing/);
  await expect(place).toHaveText('Cellar');
  save('room.tmj', room('Yard'));
  await expect(problems).toBeHidden();

  await page.reload();
  await press(page, /^Carry on.*Cellar/);
  await expect(place).toHaveText('Cellar');
  save('room.tmj', room('Yard').replace('cellar.tmj', 'celar.tmj'));
  await page.reload();
  await press(page, /^Carry on.*Cellar/);
  await expect(page.getByText('The party was on the map "cellar", which is missing')).toBeVisible();
  await page.reload();
  await press(page.getByRole('dialog', { name: 'Carry on?' }), /^New game/);
  await expect(place).toHaveText('Yard');
});

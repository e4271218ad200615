import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { test as base, expect, tiledMapOf } from './game.ts';
import { save, served } from './served.ts';

const ROOM = `
  A...#...................................
  ....#...................................
  ....#........a..........................
  ........................................
`;
const room = (names = {}) => tiledMapOf(ROOM, names);
const area = (type, x, y, values = {}) => ({
  id: 500 + x,
  type,
  x: x * 32,
  y: y * 32,
  width: 32,
  height: 32,
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});
function withObjects(map, ...objects) {
  map.layers[0].objects.push(...objects);
  return map;
}

served(
  'a save reloads the map under the same camera, and a broken one shows over it',
  async ({ game, page }) => {
    const problems = page.getByRole('region', { name: 'Map problems' });
    save('room.tmj', room());
    await page.goto('?renderer=canvas');
    await expect(game.member('A')).toBeVisible();
    await page.mouse.move(700, 250);
    await page.mouse.down();
    await page.mouse.move(780, 250, { steps: 2 });
    await page.mouse.up();
    await page.keyboard.press('p');
    await game.still('A');
    const before = await game.at('A');

    save('room.tmj', '{ "type": "map", "lay');
    await expect(problems).toContainText(/The edited map has errors.*room.tmj: its JSON is broken/);
    await expect(game.member('A')).toBeVisible();

    save('room.tmj', withObjects(room({ A: { name: 'Renamed' } }), area('Wall', 13, 2)));
    await expect(problems).toContainText(/1 warning.*the enemy "a", at 13.5, 2.5, is inside a wall/);
    await game.frames();
    expect(await game.at('Renamed')).toEqual(before);
    const marker = await page.locator('.marker.warning-marker').boundingBox();
    expect(marker.x + marker.width / 2).toBeCloseTo((await game.at('Renamed', 13))[0], -1);
    await expect(page.getByRole('region', { name: 'Exposure' })).toContainText('any enemy on the map');
    await expect(page.locator('.enemy-marker')).toHaveText('a');
  },
);

served.describe('with no map given', () => {
  served.use({ given: '' });

  served(
    'a player is not nagged, and a save reloads the linked map that the party is on',
    async ({ game, page }) => {
      const cellar = (title) => ({
        ...withObjects(tiledMapOf('......\n......\n......'), area('Start', 2, 1)),
        properties: [{ name: 'title', value: title }],
      });
      save('game.json', { skirmish: 'room' });
      save('room.tmj', withObjects(room(), area('Exit', 2, 1, { map: 'cellar.tmj' }), area('Wall', 13, 2)));
      save('cellar.tmj', cellar('Cellar'));
      await page.goto('?renderer=canvas');
      await page.getByRole('button', { name: 'Skirmish' }).click();
      await page.getByRole('button', { name: 'Show exposure to fire' }).click();
      await expect(page.getByRole('region', { name: 'Exposure' })).toContainText('the enemies you know of');
      await game.still('A');
      await expect(page.locator('.marker, .findings')).toHaveCount(0);

      await game.click('A', 2, 1);
      await expect(page.locator('.phase')).toHaveText('Cellar');
      save('cellar.tmj', cellar('Vault'));
      await expect(page.locator('.phase')).toHaveText('Vault');
      await expect(game.member('A')).toBeVisible();
    },
  );
});

/** A drop from the desktop, as the browser itself delivers one. */
async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const send = (type) =>
    browser.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  const invitation = page.getByText('Drop a map, a folder');
  // The browser discards a drop that comes before the page has answered a move, as no hand's would.
  await expect(async () => {
    await send('dragEnter');
    await send('dragOver');
    await expect(invitation).toBeVisible({ timeout: 2000 });
    await send('dragOver');
    await send('drop');
    await expect(invitation).toBeHidden({ timeout: 5000 });
  }).toPass({ timeout: 20_000 });
}

base(
  'the static site plays a dropped folder, and asks for nothing that it lacks',
  async ({ game, page }, info) => {
    const failed = [];
    page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
    for (const path of ['starter.tmj', 'content.yaml', 'tilesets', 'templates'])
      cpSync(`maps/${path}`, info.outputPath(path), { recursive: true });
    save('other.json', room());
    save('not a map.json', { type: 'tileset' });
    await page.goto('?renderer=canvas');
    await expect(page.getByRole('button', { name: 'More' })).toBeVisible();
    await drop(page, info.outputPath());
    const choices = page.getByRole('dialog', { name: 'Which map?' }).getByRole('button');
    await expect(choices).toHaveText([/other.json$/, /starter.tmj$/, 'Back']);
    await choices.nth(1).click();
    await expect(game.member('Ada')).toBeVisible();
    await game.frames();
    await expect(page.getByRole('region', { name: 'Map problems' })).toHaveCount(0);
    expect(failed).toEqual([]);
  },
);

base('a picked map names the file that it lacks, which can then be dropped', async ({ game, page }, info) => {
  save('room.tmj', { ...room(), tilesets: [{ firstgid: 1, source: '../art/set.tsj' }] });
  save('set.tsj', { type: 'tileset', name: 'set', tilewidth: 32, tileheight: 32 });
  await page.goto('?renderer=canvas');
  await page.getByRole('button', { name: 'More' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).click();
  await (await chooser).setFiles(info.outputPath('room.tmj'));
  await expect(page.getByRole('alert')).toContainText('../art/set.tsj is missing');
  await drop(page, info.outputPath('set.tsj'));
  await expect(game.member('A')).toBeVisible();
});

base(
  'a dropped zip plays, and a dropped save or anything else gets its own answer',
  async ({ game, page }, info) => {
    save('room.tmj', room());
    writeFileSync(
      info.outputPath('a.zip'),
      zipSync({ 'in/room.tmj': readFileSync(info.outputPath('room.tmj')) }),
    );
    save('notes.txt', 'notes');
    save('game.json', '{"format":"long-odds-save","vers');
    await page.goto('?renderer=canvas');
    await expect(page.getByRole('button', { name: 'More' })).toBeVisible();
    await drop(page, info.outputPath('notes.txt'));
    await expect(page.getByRole('dialog')).toContainText('There is no Tiled map in that');
    await drop(page, info.outputPath('a.zip'));
    await expect(game.member('A')).toBeVisible();
    await drop(page, info.outputPath('game.json'));
    await expect(page.getByText('This save is damaged')).toBeVisible();
  },
);

base(
  'a dropped linked map joins the game as it stands, and a stray drop changes nothing',
  async ({ game, page }, info) => {
    save('room.tmj', withObjects(room(), area('Exit', 2, 1, { map: 'cellar.tmj' })));
    save('cellar.tmj', { ...room(), properties: [{ name: 'title', value: 'Cellar' }] });
    save('notes.txt', 'notes');
    await page.goto('?renderer=canvas');
    await expect(page.getByRole('button', { name: 'More' })).toBeVisible();
    await drop(page, info.outputPath('room.tmj'));
    await expect(page.getByRole('region', { name: 'Map problems' })).toContainText('which is missing');
    await page.keyboard.press('c');
    await drop(page, info.outputPath('cellar.tmj'));
    await expect(page.getByRole('region', { name: 'Map problems' })).toHaveCount(0);
    await expect(game.ability('Stand')).toBeVisible();
    await game.still('A');
    await game.click('A', 2, 1);
    await expect(page.locator('.phase')).toHaveText('Cellar');
    await drop(page, info.outputPath('notes.txt'));
    await page.getByRole('dialog', { name: 'Nothing has changed' }).getByRole('button').click();
    await expect(page.locator('.phase')).toHaveText('Cellar');
  },
);

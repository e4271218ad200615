// `long-odds export`, played from sub-paths of one host and inside another site's iframe.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, extname } from 'node:path';
import { chromium } from '@playwright/test';
import { unzipSync } from 'fflate';
import { WHOLE_BROWSER } from '../../playwright.config.ts';
import { field, hero, thing } from '../adventure/tale.ts';
import { test as base, expect } from './game.ts';

base.use({ launchOptions: WHOLE_BROWSER });

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const at = (path) => base.info().outputPath(path);

/** A host of the test's own folder. Like some real ones, it answers 403 for a missing file. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use, info) => {
    const missing = [];
    const server = createServer(({ url }, response) => {
      const path = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html');
      readFile(info.outputPath(`host${path}`)).then(
        (bytes) =>
          response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(bytes),
        () => (missing.push(path), response.writeHead(403).end()),
      );
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.close().closeAllConnections();
    expect(missing.filter((path) => path !== '/favicon.ico')).toEqual([]);
  },
});

function write(path, body) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), body);
}

/** Every adventure has the same file names and title. */
function design(folder, greeting = 'Welcome.') {
  const ada = thing('Unit', 'Ada', [2, 2.5], { side: 'party', weapon: 'duck gun' });
  const exit = thing('Exit', '', [4, 0, 1, 5], { map: 'forêt #2.tmj' });
  const properties = { title: 'The yard', story: 'story.ink', content: 'pack.yaml' };
  write(`${folder}/yard.tmj`, field([ada, exit], properties));
  write(`${folder}/forêt #2.tmj`, field([hero], { title: 'The wood', arrive: 'wood' }));
  write(`${folder}/story.ink`, `=== wood ===\n${greeting} # hint\n-> END`);
  write(`${folder}/pack.yaml`, 'weapons: { duck gun: { from: rifle, look: { image: gun.png } } }');
  cpSync('assets/sheets/favicon.png', at(`${folder}/gun.png`));
}

const publish = (folder, out, ...words) =>
  JSON.parse(
    execFileSync(process.execPath, [
      'build/cli.js',
      'export',
      at(`${folder}/yard.tmj`),
      at(out),
      '--json',
      ...words,
    ]),
  );

async function walkToWood(page, screen = page) {
  await screen.getByRole('button', { name: 'New game' }).click();
  await screen.getByRole('button', { name: /^Normal/ }).click();
  await expect(screen.locator('.phase')).toHaveText('The yard');
  await page.keyboard.down('d');
  await expect(screen.locator('.phase')).toHaveText('The wood');
  await page.keyboard.up('d');
  await page.keyboard.press('F6');
}

test('an export plays from a sub-path, and only a new export of it sees its saves', async ({
  game,
  page,
}) => {
  const menu = page.getByRole('navigation', { name: 'Main menu' }).getByRole('button');
  const title = '<b>Duck</b> & "$&"';
  for (const folder of ['one', 'two']) design(folder);
  publish('one', 'host/games/one', '--title', title);
  publish('two', 'host/games/two', '--title', title);
  cpSync(process.env.SITE ?? 'dist', at('host/main'), { recursive: true });

  await page.goto('games/one/?renderer=canvas');
  await page.evaluate(
    (text) => localStorage.setItem('long-odds.save.quick', text),
    readFileSync('test/save/released/road-talk.save.json', 'utf8'),
  );
  await page.reload();
  await expect(page).toHaveTitle(title);
  await expect(page.getByRole('heading')).toHaveText(title);
  await expect(menu).toHaveText(['New game', 'Load', 'Settings', 'Help']);
  await walkToWood(page);
  await expect(page.getByText('Saved as')).toBeVisible();
  await expect(page.getByText('Welcome.')).toBeVisible();
  const picture = `data:image/png;base64,${readFileSync(at('one/gun.png')).toString('base64')}`;
  await expect(page.locator(`img[src="${picture}"]`).first()).toBeVisible();
  await expect(page.locator('.playtest, .findings')).toHaveCount(0);

  await page.goto('games/two/');
  await expect(menu).toHaveText(['New game', 'Load', 'Settings', 'Help']);
  await page.goto('main/');
  await page.getByRole('button', { name: 'Load' }).click();
  await expect(page.locator('.playthrough')).toHaveText([/Campaign/]);

  // The new export has another title, address and story, and a project one folder up.
  design('one', 'Edited.');
  write('all.tiled-project', '{}');
  publish('one', 'host/uploads/2');
  await page.goto('uploads/2/?renderer=canvas');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.locator('.phase')).toHaveText('The wood');
  await expect(game.member('Ada')).toBeVisible();
});

/** Unpacks a zipped export on the host, and gives the address of another site's page that frames it. */
function embed(baseURL) {
  design('one');
  const { files, bytes } = publish('one', 'one.zip');
  const zip = readFileSync(at('one.zip'));
  const entries = Object.entries(unzipSync(zip));
  expect([files, bytes]).toEqual([entries.length, zip.length]);
  for (const [path, body] of entries) write(`host/html/123/${path}`, body);
  write(
    'host/shop.html',
    `<iframe src="${baseURL}html/123/index.html?renderer=canvas" width="1100" height="640"
      sandbox="allow-scripts allow-same-origin"></iframe><div style="height: 2000px"></div>`,
  );
  return `${baseURL.replace('127.0.0.1', 'localhost')}shop.html`;
}

test("a zip plays and saves inside another site's iframe", async ({ baseURL, launchOptions }) => {
  // A profile that allows third-party cookies, which a private window does not.
  write('profile/Default/Preferences', '{ "profile": { "cookie_controls_mode": 0 } }');
  const context = await chromium.launchPersistentContext(at('profile'), launchOptions);
  const page = await context.newPage();
  const frame = page.frameLocator('iframe');
  await page.goto(embed(baseURL));
  await walkToWood(page, frame);
  await expect(frame.getByText('Saved as')).toBeVisible();
  await page.reload();
  await frame.getByRole('button', { name: 'Continue' }).click();
  await expect(frame.locator('.phase')).toHaveText('The wood');
  await context.close();
});

test('in a private window it plays there too, and says that it cannot save', async ({ page, baseURL }) => {
  const frame = page.frameLocator('iframe');
  await page.goto(embed(baseURL));
  await walkToWood(page, frame);
  await expect(frame.getByText('The browser refuses storage')).toBeVisible();
});

test('an exported season plays with its own pack, and its job opens again from a save', async ({ page }) => {
  write(
    'own/season.yaml',
    'title: Ogres\ncontent: rules/pack.yaml\nhire: 10\nrecruits: [{ kind: ogre, names: [Og] }]',
  );
  write('own/rules/pack.yaml', 'kinds: { ogre: { from: blade, health: 90, look: { portrait: ../og.png } } }');
  cpSync('assets/sheets/favicon.png', at('own/og.png'));
  execFileSync(process.execPath, ['build/cli.js', 'export', at('own/season.yaml'), at('host/ogres')]);
  const portrait = page.locator(
    `img[src="data:image/png;base64,${readFileSync(at('own/og.png')).toString('base64')}"]`,
  );

  await page.goto('ogres/?renderer=canvas');
  await expect(page).toHaveTitle('Ogres');
  for (const name of ['New game', 'New season', /^Hire Og/, 'Board', 'See the ticket', 'Take the job'])
    await page.getByRole('button', { name }).first().click();
  await page.getByRole('button', { name: 'Ticket', exact: true }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.getByRole('button', { name: 'Ticket', exact: true }).waitFor();
  await expect(portrait.first()).toBeVisible();
});

// The service worker. To go offline, a test stops its own host.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { MapRoutes } from '../../src/cli/map-server/map-routes.ts';
import { startServer } from '../../src/cli/map-server/server.ts';
import { field, hero } from '../adventure/tale.ts';
import { Game, test as base, expect } from './game.ts';
import { save } from './served.ts';
import { staticHost } from './static-host.ts';

const SITE = process.env.SITE ?? 'dist';
const at = (path) => base.info().outputPath(path);

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    mkdirSync(info.outputPath('host'), { recursive: true });
    const host = await staticHost(info.outputPath('host'), 'http://127.0.0.1:0/');
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
  serviceWorkers: 'allow',
});

const press = (page, name) => page.getByRole('button', { name }).click();

/** Opens a site, and waits until its own worker has all its files and serves the page. */
async function visit(page, path, query = '') {
  await page.goto(`${path}?renderer=canvas${query}`);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL('service-worker.js', location.href).href,
  );
}

/** Turns the site in `folder` into one that has the same game under other names. */
function release(folder, suffix) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  const assets = files.filter((path) => path.startsWith('assets'));
  const renamed = (path) => path.replace(/\.\w+$/, `${suffix}$&`);
  const names = new RegExp(assets.map((path) => `${basename(path)}\\b`).join('|'), 'g');
  for (const path of files.filter((name) => /\.(html|js|css)$/.test(name))) {
    const text = readFileSync(join(folder, path), 'utf8').replace(names, renamed);
    writeFileSync(join(folder, path), text.replaceAll('"revision":"', `$&${suffix}`));
  }
  for (const path of assets) renameSync(join(folder, path), join(folder, renamed(path)));
}

const assetsOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => (name.includes('/assets/') ? [name] : [])),
  );

test('after one look at the title it can be installed, and plays offline', async ({ game, page, host }) => {
  cpSync(SITE, at('host/games/odds'), { recursive: true });
  await game.settings({ speed: 50 });
  await visit(page, 'games/odds/');
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: 'Long Odds',
    startUrl: `${host.address}games/odds/`,
    display: 'kStandalone',
  });
  const sizes = [];
  for (const { url } of manifest.icons)
    sizes.push(PNG.sync.read(await (await page.request.get(url)).body()).width);
  expect(sizes).toEqual(expect.arrayContaining([192, 512]));

  await host.stop();
  await page.reload();
  await press(page, 'Skirmish');
  await game.passTurn();
  await expect(page.getByText('Round 2')).toBeVisible();
  await page.goto('games/odds/index.html?renderer=canvas&map=campaign/keep');
  await expect(page.locator('[data-unit]').first()).toBeAttached();
  await page.goto('games/odds/?renderer=canvas&range=scenes/gap');
  await expect(page.locator('[data-unit="target"]')).toBeAttached();
});

test('an update leaves a running game with its own files, and the next visit has only the new', async ({
  game,
  page,
  context,
  host,
}) => {
  cpSync(SITE, at('host/odds'), { recursive: true });
  await game.settings({ speed: 50 });
  await visit(page, 'odds/', '&map=skirmish');
  release(at('host/odds'), '-next');

  const later = await context.newPage();
  await later.goto('odds/?renderer=canvas');
  await expect
    .poll(() => later.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await host.stop();
  // Each now needs a file that it has not yet asked for: the old one its opponent, the new one a map.
  await page.bringToFront();
  await game.passTurn();
  await expect(page.getByText('Round 2')).toBeVisible();
  await later.bringToFront();
  await press(later, 'Skirmish');
  await expect(new Game(later).endTurn).toBeEnabled();
  const isNew = async (tab) => new Set((await assetsOf(tab)).map((name) => name.includes('-next.')));
  expect([await isNew(page), await isNew(later)]).toEqual([new Set([false]), new Set([true])]);

  await expect(async () => {
    for (const tab of context.pages()) await tab.close();
    const last = await context.newPage();
    await last.goto('odds/');
    expect(await isNew(last)).toEqual(new Set([true]));
    const kept = await last.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
    expect(kept.filter((url) => !url.includes('-next'))).toEqual([]);
  }).toPass({ timeout: 20_000 });
});

const HTML = { 'content-type': 'text/html' };
const half = () => readFileSync(join(SITE, 'index.html'), 'utf8').slice(0, 2500);
const notFound = (response) => response.writeHead(404, HTML).end('<html>Not found</html>');
const versionsOf = async (page) => [
  ...new Set((await assetsOf(page)).map((name) => (name.includes('-next.') ? 'next' : 'first'))),
];

test('the kept game opens when the page stalls, is cut short, is missing or fails', async ({
  page,
  host,
}) => {
  cpSync(SITE, at('host'), { recursive: true });
  await visit(page, '');
  for (const fault of [
    (response) => response.writeHead(200, HTML).write(half()),
    (response) => response.writeHead(200, HTML).end(half()),
    notFound,
    (response) => response.writeHead(503).end(),
  ]) {
    host.faults.clear();
    host.faults.set(/index\.html/, fault);
    await page.reload({ timeout: 20_000 });
    await expect(page.getByRole('button', { name: 'Skirmish' })).toBeVisible();
  }
});

test('the kept game opens while a new version lacks any file, and the new one once it is whole', async ({
  page,
  host,
}) => {
  const held = [];
  const expectToPlay = async (version) => {
    await page.reload();
    await expect(page.getByText('Round 1')).toBeVisible();
    expect(await versionsOf(page)).toEqual([version]);
  };
  cpSync(SITE, at('host'), { recursive: true });
  await visit(page, '', '&map=skirmish');
  release(at('host'), '-next');
  for (const [files, answer] of [
    [/service-worker/, notFound],
    [/-next\./, notFound],
    [/display.*-next\./, (response) => response.writeHead(200, HTML).end('<html>Welcome</html>')],
    [/display.*-next\./, (response) => held.push(response)],
  ]) {
    host.faults.clear();
    host.faults.set(files, answer);
    await expectToPlay('first');
  }

  host.faults.clear();
  for (const response of held) response.destroy();
  await expectToPlay('next');
  await host.stop();
  await expectToPlay('next');
});

test("a new worker is not kept with another version's page", async ({ page, host }) => {
  cpSync(SITE, at('host'), { recursive: true });
  await visit(page, '');
  release(at('host'), '-next');
  host.faults.set(/index\.html/, (response) =>
    response.writeHead(200, HTML).end(readFileSync(join(SITE, 'index.html'))),
  );
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((done) => worker.addEventListener('statechange', done));
      return worker.state;
    });
  expect(await update()).toBe('redundant');
  host.faults.clear();
  expect(await update()).toBe('installed');
});

test('exports beside and under the game each play their own maps offline, and are updated', async ({
  page,
  host,
}) => {
  const publish = (path, title) => {
    save('room.tmj', field([hero], { title, story: 'story.ink' }));
    rmSync(at(`host/${path}`), { recursive: true, force: true });
    execFileSync(process.execPath, [
      'build/cli.js',
      'export',
      at('room.tmj'),
      at(`host/${path}`),
      '--save-id',
      title,
    ]);
  };
  const expectToPlay = async (path, title) => {
    await page.goto(`${path}?renderer=canvas&map=room`);
    await expect(page).toHaveTitle(title);
    await expect(page.locator('.phase')).toHaveText(title);
  };
  save('story.ink', '=== hello ===\n-> END');
  cpSync(SITE, at('host/odds'), { recursive: true });
  publish('odds/inner/', 'Cellar');
  publish('outer/', 'Yard');
  for (const path of ['odds/', 'odds/inner/', 'outer/']) await visit(page, path);
  expect(await (await page.request.get('outer/manifest.webmanifest')).json()).toMatchObject({ name: 'Yard' });
  publish('outer/', 'Garden');
  await expectToPlay('outer/', 'Garden');
  // The browser looks for a new worker when it sees fit, and so is asked to now.
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await host.stop();
  await expectToPlay('odds/inner/', 'Cellar');
  await page.goto('odds/?renderer=canvas&map=skirmish');
  await expect(page.getByText('Round 1')).toBeVisible();
  await expectToPlay('outer/', 'Garden');
});

test('`play` is live at once where a static site has left its worker, and removes that', async ({
  page,
  host,
}) => {
  cpSync(SITE, at('host'), { recursive: true });
  await visit(page, '');
  await host.stop();
  save('room.tmj', field([hero], { title: 'Yard' }));
  const server = await startServer(SITE, new MapRoutes('maps', at('room.tmj')), host.port);
  try {
    const response = await page.reload();
    expect([response.fromServiceWorker(), await response.text()]).toEqual([
      true,
      expect.stringContaining('long-odds-live'),
    ]);
    await expect(page.locator('.phase')).toHaveText('Yard');
    save('room.tmj', field([hero], { title: 'Garden' }));
    await expect(page.locator('.phase')).toHaveText('Garden');
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  } finally {
    server.close().closeAllConnections();
  }
});

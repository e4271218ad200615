// Follows docs/making-maps.md from an empty folder with the built command, and takes its pictures:
// `npm run pictures:guide`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { guideIn, metres } from '../guide.ts';

const cli = resolve(process.env.CLI ?? 'build/cli.js');
const out = resolve('docs/pictures');
const cwd = mkdtempSync(join(tmpdir(), 'long-odds-'));
const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
const run = (program, ...words) => execFileSync(program, words, { cwd, env, encoding: 'utf8' });

const guide = guideIn(cwd);
const { read, write, edit } = guide;

mkdirSync(out, { recursive: true });
run(process.execPath, cli, 'init', '.');
run('tiled', '--detach-templates', '--export-map', 'tmx', 'starter.tmj', 'flat.tmx');
run('tmxrasterizer', 'flat.tmx', join(out, 'starter-in-tiled.png'));

const server = spawn(process.execPath, [cli, 'play', 'starter.tmj', '--port', '0'], { cwd });
const browser = await chromium.launch(config.use.launchOptions);
try {
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const take = async (name) => {
    await page.mouse.move(100, 40);
    await page.waitForTimeout(3000);
    await page.screenshot({ path: join(out, `${name}.png`) });
  };
  await page.goto(`${address}?seed=1&renderer=canvas`);
  await page.locator('[data-unit="Ada"]').waitFor({ state: 'attached' });
  await page.mouse.move(640, 300);
  await page.mouse.wheel(0, 100);
  await take('starter-in-game');

  await page.keyboard.press('p');
  await page.getByText('Unmarked ground has none').waitFor({ timeout: 120_000 });
  await take('exposure');
  await page.keyboard.press('p');

  const starter = read('starter.tmj');
  edit('starter.tmj', (add) => {
    add('Props', { type: 'Wall', ...metres({ x: 0, y: 15, width: 2, height: 0.3 }) });
    add('Props', { type: 'Wall', ...metres({ x: 2.6, y: 15, width: 2, height: 0.3 }) });
    add('Units', { name: 'Scout', template: 'templates/enemy/marksman.tj', ...metres({ x: 12, y: 6 }) });
  });
  await page.getByRole('region', { name: 'Map problems' }).waitFor();
  await take('map-problems');
  console.log(run(process.execPath, cli, 'check', 'starter.tmj'));

  const press = (name) => page.getByRole('button', { name }).click();
  write('starter.tmj', starter);
  guide.addMap();
  await press('Jump to map');
  await press('The mill');
  await page.locator('.phase', { hasText: 'The mill' }).waitFor();

  guide.addStoryAndWeapon();
  await page.waitForTimeout(3000);
  await press('Arrive afresh');
  await page.getByText('Someone has left a duck gun').waitFor();
  await take('first-visit');

  guide.addFigure();
  guide.addStepsAndTitle();
  console.log(run(process.execPath, cli, 'export', 'starter.tmj', 'site', '--title', 'Flour for the Winter'));
  await page.route(`${address}flour/**`, (route) =>
    route.fulfill({ path: join(cwd, route.request().url().replace(`${address}flour`, 'site')) }),
  );
  await page.goto(`${address}flour/index.html`);
  await take('exported');
  await press('New game');
  await press('Normal');
  await page.locator('[data-unit="Ada"]').waitFor({ state: 'attached' });
} finally {
  await browser.close();
  server.kill();
  rmSync(cwd, { recursive: true });
}

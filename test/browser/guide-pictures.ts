// Follows docs/making-maps.md from an empty folder with the built command, and takes its pictures:
// `npm run pictures:guide`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';

const cli = resolve(process.env.CLI ?? 'build/cli.js');
const out = resolve('docs/pictures');
const cwd = mkdtempSync(join(tmpdir(), 'long-odds-'));
const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
const run = (program, ...words) => execFileSync(program, words, { cwd, env, encoding: 'utf8' });

function edit(change) {
  const map = JSON.parse(readFileSync(join(cwd, 'starter.tmj'), 'utf8'));
  const add = (layer, object) =>
    map.layers.find(({ name }) => name === layer).objects.push({ id: map.nextobjectid++, ...object });
  change(add);
  writeFileSync(join(cwd, 'starter.tmj'), JSON.stringify(map));
}

const metres = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value * 32]));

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
    await page.getByRole('region', { name: 'Party' }).getByRole('button').first().hover();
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

  edit((add) => {
    add('Props', { type: 'Wall', ...metres({ x: 0, y: 15, width: 2, height: 0.3 }) });
    add('Props', { type: 'Wall', ...metres({ x: 2.6, y: 15, width: 2, height: 0.3 }) });
    add('Units', { name: 'Scout', template: 'templates/enemy/marksman.tj', ...metres({ x: 12, y: 6 }) });
  });
  await page.getByRole('region', { name: 'Map problems' }).waitFor();
  await take('map-problems');
  console.log(run(process.execPath, cli, 'check', 'starter.tmj'));
} finally {
  await browser.close();
  server.kill();
  rmSync(cwd, { recursive: true });
}

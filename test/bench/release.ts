// npm run bench:release -- FOLDER [WORD]: this checkout beside a built one of version 0.2.0, by the clock on the wall.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { buildWorld } from '../../src/world/world.ts';
import { staticHost } from '../browser/static-host.ts';
import { figure, time } from './meter.ts';
import { enemyTurnFrame, walkingFrame } from './site.ts';
import { peopled, tiledOf, town } from './town.ts';

const [folder, word = ''] = process.argv.slice(2);
const [ours, release] = [resolve('.'), resolve(folder)];
const scratch = mkdtempSync(join(tmpdir(), 'long-odds-bench-'));

/** `taskset` keeps it to those cores, as V8 would otherwise compile and collect on a spare one. */
function simulate(root, words, { cores = '0' } = {}) {
  const start = performance.now();
  const options = { cwd: root, stdio: ['ignore', 'pipe', 'ignore'] };
  const report = JSON.parse(
    execFileSync(
      'taskset',
      ['-c', cores, process.execPath, 'build/cli.js', 'simulate', ...words, '--json'],
      options,
    ),
  );
  return { ms: performance.now() - start, report };
}

/** Starting up and compiling are in it. */
function eachRound(words) {
  const [now, then] = [ours, release].map((root) => {
    const { ms, report } = simulate(root, words);
    return { ms: ms / (report.games * report.meanRounds), rounds: report.meanRounds };
  });
  const said = ({ ms, rounds }) => `${time(ms)} (${figure(rounds)} rounds a fight)`;
  return `${said(now)} and ${said(then)}, ${figure(then.ms / now.ms)} times as fast`;
}

function skirmishes(level, games) {
  return eachRound(['maps/skirmish.tmj', '--games', games, '--party', level, '--enemies', level]);
}

function twoCores() {
  const [one, two] = ['0', '0,1'].map((cores) =>
    simulate(ours, ['maps/skirmish.tmj', '--games', '100'], { cores }),
  );
  if (JSON.stringify(one.report) !== JSON.stringify(two.report)) throw new Error('The results differ.');
  return `${time(two.ms)} and ${time(one.ms)}, ${figure(one.ms / two.ms)} times as fast`;
}

function sixtyUnits() {
  const level = town(200);
  const map = join(scratch, 'town.tmj');
  writeFileSync(map, tiledOf(peopled(level, buildWorld(level.bounds, level.shapes), 30, 30)));
  cpSync(join(release, 'maps/tilesets'), join(scratch, 'tilesets'), { recursive: true });
  return eachRound([map, '--games', '1']);
}

/** A first visit to a host that compresses: the title, Skirmish, and the first turn ended. */
async function visit(browser, root) {
  const host = await staticHost(join(root, 'dist'), 'http://127.0.0.1:0/', { gzip: true });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 100,
    downloadThroughput: 5e6 / 8,
    uploadThroughput: 5e6 / 8,
  });
  const start = performance.now();
  await page.goto(`${host.address}?seed=1&renderer=canvas`, { waitUntil: 'commit' });
  for (const name of ['Skirmish', 'End turn']) await page.getByRole('button', { name }).click();
  const ms = performance.now() - start;
  await page.close();
  await host.stop();
  return ms;
}

async function firstOrder() {
  const browser = await chromium.launch(config.use.launchOptions);
  let [now, then] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    now = Math.min(now, await visit(browser, ours));
    then = Math.min(then, await visit(browser, release));
  }
  await browser.close();
  return `${time(now)} and ${time(then)}, ${figure(then / now)} times as fast`;
}

async function frames(measure) {
  const browser = await chromium.launch(config.use.launchOptions);
  let [now, then] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    now = Math.min(now, await measure(browser, join(ours, 'dist')));
    then = Math.min(then, await measure(browser, join(release, 'dist')));
  }
  await browser.close();
  return `${time(now)} and ${time(then)}, ${figure(now / then)} times as long`;
}

const ROWS = {
  'A round of veterans': () => skirmishes('veteran', '100'),
  'A round of elites': () => skirmishes('elite', '30'),
  'Two cores, beside one': twoCores,
  'A round in a fight of sixty': sixtyUnits,
  'From the link to play': firstOrder,
  'Script in a frame of walking': () => frames(walkingFrame),
  "Script in a frame of the enemy's turn": () => frames(enemyTurnFrame),
};
try {
  for (const [row, measure] of Object.entries(ROWS))
    if (row.toLowerCase().includes(word.toLowerCase())) console.log(`${row}: ${await measure()}`);
} finally {
  rmSync(scratch, { recursive: true });
}

// The built game in Chromium: what it downloads, its script time per frame, and its memory on the largest map.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildWorld } from '../../src/world/world.ts';
import { MODES, firstFrame } from '../browser/first-frame.ts';
import { serveMaps } from '../browser/serve-maps.ts';
import { figure, meterOf, time } from './meter.ts';
import { peopled, tiledOf, town } from './town.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { PLAYING_SIDES } from '../../src/rules/state/state.ts';
import { writeSave } from '../../src/save/save-file.ts';

const FRAMES = 40;

const ADDRESS = 'http://localhost/';

async function pageOn(browser, folder) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.route('**/*', (route) => {
    const path = join(folder, new URL(route.request().url()).pathname.slice(1) || 'index.html');
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  return page;
}

/** Runs in the page. Each frame lasts 1/60 s of game time, however long it took. */
function steadyFrames() {
  const real = requestAnimationFrame;
  let [last, now] = [0, undefined];
  window.requestAnimationFrame = (draw) =>
    real((stamp) => {
      if (stamp !== last) [last, now] = [stamp, (now ?? stamp) + 1000 / 60];
      draw(now);
    });
}

function framesOf(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Opens the built site on `map`, or on a save of it. */
async function visit(browser, folder, map, save) {
  const page = await pageOn(browser, folder);
  await serveMaps(page, { 'town.tmj': map });
  await page.route('**/maps/tilesets/*', (route) =>
    route.fulfill({ path: new URL(route.request().url()).pathname.slice(1) }),
  );
  await page.addInitScript(steadyFrames);
  await page.goto(`${ADDRESS}?seed=1&renderer=canvas${save ? '' : '&map=town'}`);
  if (save) {
    await page.getByRole('button', { name: 'Load' }).click();
    const file = { name: 'town.save.json', mimeType: 'application/json', buffer: Buffer.from(save) };
    await page.getByLabel('A save or a replay').setInputFiles(file);
  }
  return page;
}

/** The start of a game on `map`, with zones that last. */
async function saveWith(map, zones) {
  const read = async (path) => (path === 'town.tmj' ? Buffer.from(map) : readFileSync(join('maps', path)));
  const { scenario } = await loadScenario('town.tmj', { read });
  const game = new Game(scenario, 'town', { seed: 1, difficulty: 'normal' });
  const lasting = zones.map((zone) => ({ ...zone, side: 'enemy', turns: 99, seenBy: PLAYING_SIDES }));
  game.adventure = { ...game.adventure, state: { ...game.adventure.state, zones: lasting } };
  return writeSave(game.save(0));
}

/** All of the ground south of the party's street that is in view: fire to the west and smoke to the east. */
function fireAndSmoke() {
  const lattice = (name, apart, left, right) =>
    Array.from({ length: Math.ceil((right - left) / apart) }, (_, n) => left + n * apart).flatMap((x) =>
      Array.from({ length: Math.ceil(9 / apart) }, (_, n) => ({ name, at: { x, y: 14.6 + n * apart } })),
    );
  return [...lattice('fire', 2.2, 3, 20), ...lattice('smoke', 4, 22, 40)];
}

function playable(page) {
  return page.locator('[data-unit]').first().waitFor({ state: 'attached', timeout: 60_000 });
}

export async function downloads(browser, folder) {
  for (const name of Object.keys(MODES)) {
    const page = await pageOn(browser, folder);
    const sizes = await firstFrame(page, ADDRESS, name);
    const largest = sizes.toSorted((a, b) => b[1] - a[1]).slice(0, 4);
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    console.log(
      `Download, ${name}: ${figure(total)} kB gzipped in ${sizes.length} files`,
      `(${largest.map(([file, size]) => `${file} ${figure(size)}`).join(', ')})`,
    );
    await page.close();
  }
}

/** The party and a dozen guards are the same on every map. The other `guards` are out of their sight. */
async function walkAbout(browser, folder, side, guards, zones) {
  const [level, corner] = [town(side), town(64)];
  const guardsOf = (where, count) => peopled(where, buildWorld(where.bounds, where.shapes), count, 0).units;
  const near = guardsOf(corner, 40)
    .filter(({ at }) => at.y > 30)
    .slice(0, 12);
  const far = guardsOf(level, guards)
    .filter(({ at }) => Math.max(at.x, at.y) > 80)
    .map((unit) => ({ ...unit, name: `Far ${unit.name}` }));
  const party = [0, 1, 2, 3].map((n) => ({
    name: `Scout ${n}`,
    side: 'party',
    kind: 'rifleman',
    at: { x: 20 - n, y: 12.6 },
  }));
  const map = tiledOf({ ...level, units: [...party, ...near, ...far] });
  const page = await visit(browser, folder, map, zones && (await saveWith(map, zones)));
  await playable(page);
  const meter = await meterOf(page);
  let best = Infinity;
  for (const key of ['d', 'a', 'd', 'a']) {
    await page.keyboard.down(key);
    best = Math.min(best, (await meter.during('ScriptDuration', () => framesOf(page, FRAMES))) / FRAMES);
    await page.keyboard.up(key);
  }
  if (await page.getByRole('button', { name: 'End turn' }).isVisible())
    throw new Error('The walk became a fight.');
  return { page, ms: best, guards: near.length + far.length };
}

/** Milliseconds of script in a frame of walking about. */
export async function walkingFrame(browser, folder) {
  const { page, ms } = await walkAbout(browser, folder, 64, 0);
  await page.close();
  return ms;
}

/** The same for the skirmish's first enemy turn, from when its first line is in the log. */
export async function enemyTurnFrame(browser, folder) {
  const page = await pageOn(browser, folder);
  await page.addInitScript(steadyFrames);
  await page.goto(`${ADDRESS}?map=skirmish&seed=1&renderer=canvas`);
  await page.getByRole('button', { name: 'End turn' }).click();
  await page.getByRole('log').locator('p').first().waitFor();
  const meter = await meterOf(page);
  const ms = (await meter.during('ScriptDuration', () => framesOf(page, 3 * FRAMES))) / (3 * FRAMES);
  await page.close();
  return ms;
}

export async function frameTimes(browser, folder) {
  let first;
  for (const [side, guards] of [
    [64, 0],
    [512, 0],
    [512, 768],
  ]) {
    const walked = await walkAbout(browser, folder, side, guards);
    first ??= walked.ms;
    console.log(
      `Frame on ${side} m with ${walked.guards} guards: ${time(walked.ms)} of script, ${figure(walked.ms / first)} times`,
    );
    await walked.page.close();
  }
}

export async function fireFrames(browser, folder) {
  const times = [];
  for (const zones of [[], fireAndSmoke()]) {
    const { page, ms } = await walkAbout(browser, folder, 64, 0, zones);
    times.push(ms);
    await page.screenshot({ path: `test-results/bench/${zones.length}-zones.png` });
    await page.close();
  }
  const [clear, burning] = times;
  console.log(
    `Frame with fire and smoke: ${time(burning)} of script against ${time(clear)}, ${figure(burning / clear)} times`,
  );
}

/** Reads the peak from Linux's /proc. */
export async function largestMap(browser, folder) {
  const { page, ms, guards } = await walkAbout(browser, folder, 1024, 500);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type, id }) => type === 'renderer' && existsSync(`/proc/${id}/status`))
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] * 1024);
  const peak = peaks.length > 0 ? `${figure(Math.max(...peaks) / 1e6)} MB` : 'an unknown size';
  console.log(
    `Memory on 1024 m with ${guards} guards: the page's process peaks at ${peak}; a frame has ${time(ms)} of script`,
  );
  await page.close();
}

import { PNG } from 'pngjs';
import { build } from 'vite';
import { AMBIENCES } from '../../src/content/mood.ts';
import { MUSIC } from '../../src/view/sound/music/pieces.ts';
import { RECIPES } from '../../src/view/sound/recipes.ts';
import { expect, test, tiledMapOf } from './game.ts';

const LAMP_ROOM = `
  ...............
  .......#.......
  .......#.......
  .......#.......
  .......#.......
  .......#.......
  ...............
  .......A.......
  ..............z`;

test('a lamp lights the night up to a wall, on both renderers', async ({ game, page }) => {
  const groundAt = async (darkness, renderer) => {
    const map = tiledMapOf(LAMP_ROOM, { z: { facing: 0 } });
    map.layers[0].objects.push({ id: 500, type: 'Light', point: true, x: 6 * 32, y: 3.5 * 32 });
    // A second pair of eyes, so that no fog lies on either side.
    for (const x of [1.5, 13.5])
      map.layers[0].objects.push({
        id: 600 + x * 2,
        type: 'Unit',
        point: true,
        x: x * 32,
        y: 16,
        properties: [{ name: 'side', value: 'party' }],
      });
    await game.serve(JSON.stringify({ ...map, properties: [{ name: 'darkness', value: darkness }] }));
    await game.open('room', { renderer });
    await game.frames();
    const places = await Promise.all([-2.7, 1.2].map((dx) => game.at('A', dx, -3.8)));
    const { data, width } = PNG.sync.read(await page.screenshot());
    return places.map(([x, y]) => data[4 * (Math.round(y) * width + Math.round(x))]);
  };
  const day = await groundAt('0%', 'canvas');
  for (const renderer of ['canvas', 'webgl']) {
    const [lit, shaded] = (await groundAt('100%', renderer)).map((red, n) => red / day[n]);
    expect(lit).toBeGreaterThan(0.75);
    expect(lit).toBeLessThan(1.05);
    expect(shaded).toBeGreaterThan(0.15);
    expect(shaded).toBeLessThan(0.35);
  }
});

test.describe(() => {
  // Playwright warns when it blocks one.
  test.use({ serviceWorkers: 'allow' });

  test('sound waits for a gesture, follows the game and warns of nothing', async ({ game, page }) => {
    const warnings = [];
    page.on('console', (message) => /warning|error/.test(message.type()) && warnings.push(message.text()));
    await page.addInitScript(() => {
      Object.assign(window, { contexts: [], tones: 0 });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
        }
      };
      window.OscillatorNode = class extends OscillatorNode {
        constructor(...given) {
          super(...given);
          window.tones++;
        }
      };
    });
    const tonesAfter = async (key) => {
      const before = await page.evaluate(() => tones);
      await page.keyboard.press(key);
      await game.frames(6);
      return (await page.evaluate(() => tones)) - before;
    };
    await game.settings({ volume: { effects: 0.7, ambience: 0, music: 0 } });
    await game.openRoom('A.......b', { b: { facing: 180 } });
    await game.frames();
    expect(await page.evaluate(() => contexts.length)).toBe(0);
    await tonesAfter('t');
    await expect.poll(() => page.evaluate(() => contexts.map(({ state }) => state))).toEqual(['running']);

    // There is nothing to undo, so it is refused.
    expect(await tonesAfter('z')).toBe(RECIPES.refusal.length);
    await page.getByRole('button', { name: /mute|sound/i }).click();
    expect(await tonesAfter('z')).toBe(0);
    expect(warnings).toEqual([]);
  });
});

async function openListeningRoom(page) {
  const lib = { entry: 'test/view/listening-room.ts', formats: ['iife'], name: 'listening' };
  const [bundle] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.addScriptTag({ content: bundle.output[0].code });
}

test('music has a fit level, no gap between passages, a crossfade and its own volume', async ({ page }) => {
  await openListeningRoom(page);
  const hear = (...given) => page.evaluate((each) => room.music(...each), given);
  const lasting = (seconds, name) => Array(seconds).fill(name);
  const names = Object.keys(MUSIC);
  const { peak, levels } = await hear([
    ...names.flatMap((name) => lasting(name === 'fight' ? 17 : 5, name)),
    ...lasting(5, 'silence'),
  ]);
  expect(peak).toBeLessThan(0.6);
  expect(Math.min(...levels.slice(1, -4))).toBeGreaterThan(0.005);
  expect(Math.max(...levels)).toBeLessThan(0.15);
  expect(levels.at(-1)).toBeLessThan(0.001);
  expect((await hear(lasting(2, 'fight'), { volume: { effects: 1, ambience: 1, music: 0 } })).peak).toBe(0);
});

test('every sound has a fit level, length and spectrum', async ({ page }) => {
  await openListeningRoom(page);
  const hear = (...given) => page.evaluate((each) => room.sounds(...each), given);

  const heard = {};
  for (const name of Object.keys(RECIPES)) {
    const { peak, seconds } = (heard[name] = await hear([name]));
    expect.soft(peak, `${name}'s peak`).toBeGreaterThan(0.01);
    expect.soft(peak, `${name}'s peak`).toBeLessThan(0.9);
    expect.soft(seconds, `${name}'s length`).toBeLessThan(/victory|defeat|bell/.test(name) ? 3.6 : 1.5);
  }
  if (process.env.LEVELS) console.table(heard);
  const rising = (measure, names) =>
    expect
      .soft(
        names.toSorted((a, b) => heard[a][measure] - heard[b][measure]),
        measure,
      )
      .toEqual(names);
  rising('left', ['step', 'pop', 'crack', 'boom']);
  rising('hertz', ['earth', 'wood', 'glass']);
  rising('seconds', ['button', 'pop', 'crack', 'victory']);

  const aside = await hear(['heal'], { pan: -0.75 });
  expect(aside.left).toBeGreaterThan(3 * aside.right);
  expect(
    (await hear(['heal'], {}, { volume: { effects: 0.5, ambience: 1 } })).left / heard.heal.left,
  ).toBeCloseTo(0.5, 1);
  expect((await hear(['crack'], {}, { muted: true })).peak).toBe(0);
  expect((await hear(Array(50).fill('heal'))).peak).toBeCloseTo(heard.heal.peak);
  expect((await hear(['boom', ...Object.keys(RECIPES)])).peak).toBeLessThan(1);

  for (const kind of AMBIENCES) {
    const air = (settings) => page.evaluate((each) => room.ambience(...each), [kind, settings]);
    const { left } = await air();
    expect.soft(left, kind).toBeGreaterThan(0.002);
    expect.soft(left, kind).toBeLessThan(0.025);
    expect((await air({ volume: { effects: 1, ambience: 0 } })).peak).toBe(0);
  }
});

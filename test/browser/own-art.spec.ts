// A designer's own figure, sounds and title picture: while they are edited, and as a friend gets them.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { field, thing } from '../adventure/tale.ts';
import { APRON, millerFiles, titlePicture, toneWav } from '../own-art.ts';
import { test as base, expect, openMore } from './game.ts';
import { save, served } from './served.ts';

const at = (path) => base.info().outputPath(path);
const press = (scope, name) => scope.getByRole('button', { name }).click();
const story = (title) => `=== last ===\n~ sound("quack")\nAda: Done.\n~ ending("${title}")\n-> END`;
const [QUACK_SECONDS, TUNE_SECONDS] = [0.25, 0.75];

function design(more = {}) {
  const things = [
    thing('Unit', 'Ada', [2, 2.5], { side: 'party', kind: 'miller' }),
    thing('Trigger', '', [4, 0, 1, 5], { knot: 'last' }),
  ];
  const files = {
    ...millerFiles({ trim: true, zoom: 4 }),
    'room.tmj': field(things, { content: 'pack.yaml', picture: 'title.png' }),
    'room.ink': story('Flour'),
    'pack.yaml': `kinds: { miller: { from: rifleman, look: { sheet: miller.json, scale: 0.25 } } }
sounds: { quack: quack.wav }\nmusic: { title: tune.wav }`,
    'quack.wav': toneWav(600, QUACK_SECONDS),
    'tune.wav': toneWav(440, TUNE_SECONDS),
    'title.png': titlePicture(),
    ...more,
  };
  for (const [name, body] of Object.entries(files)) writeFileSync(at(name), body);
}

async function walkToEnd(game, page) {
  await page.keyboard.down('d');
  await game.talk.waitFor();
  await page.keyboard.up('d');
  await game.readOn();
  await page.locator('.onward').click();
}

served(
  'the page shows the figure and names a broken sound, and the ending follows an edit',
  async ({ game, page }) => {
    design({ 'tune.wav': 'not a sound' });
    await page.goto('?renderer=canvas');
    await expect(page.getByRole('region', { name: 'Map problems' })).toContainText(
      /1 warning.*tune.wav: this browser cannot play it/,
    );
    await game.still('Ada');
    const apron = await page
      .locator('#map canvas')
      .evaluate(
        (canvas, [x, y]) =>
          new DataView(canvas.getContext('2d').getImageData(x + 4, y, 1, 1).data.buffer).getUint32(0) >>> 8,
        await game.at('Ada'),
      );
    expect(apron).toBe(APRON);

    await walkToEnd(game, page);
    await expect(page.getByRole('dialog', { name: 'Flour' })).toBeVisible();
    save('room.ink', story('Bread'));
    const ending = page.getByRole('dialog', { name: 'Bread' });
    await expect(ending).toBeVisible();
    save('room.ink', '=== last ===\n-> nowhere');
    await expect(ending.getByRole('alert')).toContainText('The ink story has errors');
    save('room.ink', story('Bread'));
    await press(ending, 'Restart');
    await expect(ending).toBeHidden();
    await expect(game.member('Ada')).toBeVisible();
  },
);

/** Notes the length of each recording that starts, and lets the test measure what reaches the speakers. */
function listenIn() {
  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  globalThis.started = [];
  AudioBufferSourceNode.prototype.start = function (...given) {
    globalThis.started.push(Number(this.buffer.duration.toFixed(2)));
    start.apply(this, given);
  };
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode)
      connect.call(this, (globalThis.meter = new AnalyserNode(this.context)));
    return connect.call(this, to);
  };
  globalThis.peak = () => {
    const samples = new Float32Array(2048);
    globalThis.meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

base(
  "a dropped export has its title, music and sounds, and none of the designer's buttons",
  async ({ game, page }) => {
    design();
    const words = ['export', at('room.tmj'), at('flour.zip'), '--title', '<b>Flour</b>', '--credit', 'By Bo'];
    execFileSync(process.execPath, ['build/cli.js', ...words]);
    await page.addInitScript(listenIn);
    await page.goto('?renderer=canvas');
    await openMore(page);
    await page.locator('.bring input').first().setInputFiles(at('flour.zip'));
    await expect(page.locator('.title h1')).toHaveText('<b>Flour</b>');
    await expect(page.locator('.title > img')).toHaveJSProperty('naturalWidth', 240);

    const [started, peak] = [() => globalThis.started, () => globalThis.peak()].map(
      (ask) => () => page.evaluate(ask),
    );
    await expect.poll(started).toContain(TUNE_SECONDS);
    await expect.poll(peak).toBeGreaterThan(0.05);
    await press(page, 'Settings');
    await page.getByRole('slider', { name: 'Volume of music' }).fill('0');
    await expect.poll(peak).toBeLessThan(0.002);
    await page.keyboard.press('Escape');

    await press(page, 'New game');
    await press(page, /^Hard/);
    await expect(game.member('Ada')).toBeVisible();
    await walkToEnd(game, page);
    await expect(page.getByRole('dialog', { name: 'Flour' })).toContainText('By Bo');
    expect(await started()).toContain(QUACK_SECONDS);
    await expect(page.locator('.playtest, .findings')).toHaveCount(0);
  },
);

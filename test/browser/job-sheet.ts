// Takes the manual's picture of three generated maps in each setting: `npm run pictures:jobs`.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import config from '../../playwright.config.ts';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { Photographer } from './pictures.studio.ts';

const [FILE = 'docs/pictures/jobs.png', FIRST_SEED = '0', CELL_PIXELS = '256'] = process.argv.slice(2);
const [EACH, COLUMNS, CELL] = [3, 6, Number(CELL_PIXELS)];
/** Pixels: room for the largest map, either way round. */
const FRAME = 1280;
/** Colours are rounded to this step, which keeps the file small. */
const COLOUR_STEP = 12;
const BACKGROUND = 24;

const library = await piecesOnDisk();
const settings = Object.keys(library.tables.settings).flatMap((name) =>
  Array.from({ length: EACH }, () => name),
);
const sheet = new PNG({ width: COLUMNS * CELL, height: Math.ceil(settings.length / COLUMNS) * CELL });
sheet.data.fill(BACKGROUND);

/** Shrinks a picture into the middle of the nth cell. */
function paste({ data, width, height }: PNG, n: number): void {
  const shrink = Math.ceil(FRAME / CELL);
  const [across, down] = [Math.floor(width / shrink), Math.floor(height / shrink)];
  const left = (n % COLUMNS) * CELL + ((CELL - across) >> 1);
  const top = Math.floor(n / COLUMNS) * CELL + ((CELL - down) >> 1);
  for (let at = 0; at < across * down * 3; at++) {
    const [x, y, channel] = [Math.floor(at / 3) % across, Math.floor(at / 3 / across), at % 3];
    let sum = 0;
    for (let row = y * shrink; row < (y + 1) * shrink; row++)
      for (let column = x * shrink; column < (x + 1) * shrink; column++)
        sum += data[(row * width + column) * 4 + channel]!;
    const mean = sum / shrink / shrink;
    sheet.data[((top + y) * sheet.width + left + x) * 4 + channel] =
      Math.round(mean / COLOUR_STEP) * COLOUR_STEP;
  }
}

const browser = await chromium.launch(config.use?.launchOptions);
try {
  const photographer = await Photographer.on(await browser.newPage());
  for (const [n, setting] of settings.entries()) {
    const job = drawJob(library.tables, Number(FIRST_SEED) + n, { setting });
    const { path, files } = await generateJob(library, job);
    const loaded = await loadMap(path, files);
    if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
    const { right, bottom } = loaded.level.bounds;
    await photographer.open({ renderer: 'canvas', path, width: right * 32, height: bottom * 32 }, files.read);
    paste(await photographer.shoot({ centre: { x: right / 2, y: bottom / 2 }, zoom: 1 }), n);
  }
} finally {
  await browser.close();
}
for (let alpha = 3; alpha < sheet.data.length; alpha += 4) sheet.data[alpha] = 255;
writeFileSync(FILE, PNG.sync.write(sheet, { colorType: 2, filterType: 0, deflateStrategy: 0 }));

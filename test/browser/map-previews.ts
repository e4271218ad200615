// Takes the pictures of maps that Set up shows, after one is added or redrawn: `npm run pictures:maps`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import config from '../../playwright.config.ts';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { indexOf } from '../../src/cli/map-server/map-index.ts';
import { generateDuel } from '../../src/generator/generate.ts';
import { isScene } from '../../src/level/is-map.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { disk } from '../tiled/sources.ts';
import { Photographer } from './pictures.studio.ts';

const FOLDER = 'assets/previews';
/** Pixels: 28 m across the middle of the map, and the picture that is made of that. */
const [FRAME, PREVIEW] = [
  { width: 896, height: 504 },
  { width: 256, height: 144 },
];

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
const photographer = await Photographer.on(page);

async function take(name, path, files) {
  const { left, top, right, bottom } = (await loadMap(path, files)).level.bounds;
  await photographer.open({ renderer: 'canvas', path, ...FRAME }, files.read);
  const shot = await photographer.shoot({
    centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
    zoom: 1,
  });
  const jpeg = await page.evaluate(
    async ({ png, size }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' });
      context.drawImage(image, 0, 0, size.width, size.height);
      return canvas.toDataURL('image/jpeg', 0.75).split(',')[1];
    },
    { png: PNG.sync.write(shot).toString('base64'), size: PREVIEW },
  );
  mkdirSync(dirname(`${FOLDER}/${name}`), { recursive: true });
  writeFileSync(`${FOLDER}/${name}.jpg`, jpeg, 'base64');
}

try {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const path of (await indexOf('maps')).maps)
    if (!isScene(path)) await take(path.replace(/\.\w+$/, ''), `maps/${path}`, disk);
  const library = await piecesOnDisk();
  const [party, enemy] = ['A', 'B'].map((name) => [{ name, kind: 'rifleman', skill: 50 }]);
  for (const setting of Object.keys(library.tables.settings)) {
    const { path, files } = await generateDuel(library, { seed: 1, setting, party, enemy });
    await take(`generated/${setting}`, path, files);
  }
} finally {
  await browser.close();
}

// Builds the game and takes the docs' pictures on its firing range: `npm run pictures`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import config from '../../playwright.config.ts';

const MIDDLE = '.clearing, .diagrams';
const PICTURES = [
  { file: 'range', map: 'campaign/camp', add: 'sandbags', keys: ['Space'] },
  {
    file: 'sight-tree',
    map: 'scenes/tree',
    keys: ['l', 'Equal', 'Equal', 'ArrowUp', 'ArrowUp'],
    of: '.clearing',
  },
  { file: 'sight-wall', map: 'scenes/diagonal-seam', keys: ['l'], of: '.clearing' },
  { file: 'shot-far-lean', map: 'scenes/far-lean', keys: [], of: `${MIDDLE}, .results` },
  { file: 'shot-hit-list', map: 'scenes/hit-list', keys: [], of: `${MIDDLE}, .results` },
  { file: 'shot-window', map: 'scenes/window', keys: ['Space'], of: `${MIDDLE}, .results` },
];

function boxRound(parts) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [x, y] = ['left', 'top'].map((side) => Math.min(...boxes.map((box) => box[side])) - 2);
  const [right, bottom] = ['right', 'bottom'].map((side) => Math.max(...boxes.map((box) => box[side])) + 2);
  return { x, y, width: right - x, height: bottom - y };
}

const outDir = mkdtempSync(join(tmpdir(), 'long-odds-'));
await build({ logLevel: 'error', build: { outDir } });
const server = await preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(config.use.launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 760 }, reducedMotion: 'reduce' });
  for (const { file, map, add, keys, of } of PICTURES) {
    await page.goto(`${server.resolvedUrls.local[0]}?range=${map}&renderer=canvas`);
    await page.locator('[data-unit]').first().waitFor({ state: 'attached' });
    if (add) await page.getByRole('button', { name: add }).click();
    for (const key of keys) await page.keyboard.press(key);
    if (keys.includes('Space')) await page.getByText('1,000 fired').waitFor();
    await page.waitForTimeout(600);
    const clip = of && (await page.locator(of).evaluateAll(boxRound));
    await page.screenshot({ path: `docs/pictures/${file}.png`, clip });
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}

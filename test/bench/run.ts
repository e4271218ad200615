// npm run bench -- [WORD]: every row, or those whose names hold the word. All of them run in Chromium.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import config from '../../playwright.config.ts';
import { runContests } from './contests.ts';
import { downloads, fireFrames, frameTimes, largestMap } from './site.ts';

const word = (process.argv[2] ?? '').toLowerCase();
const wanted = (row) => row.toLowerCase().includes(word);
const folder = mkdtempSync(join(tmpdir(), 'long-odds-bench-'));
const browser = await chromium.launch(config.use.launchOptions);
try {
  const lib = { entry: 'test/bench/page.ts', formats: ['iife'], name: 'contests', fileName: () => 'page.js' };
  await build({ configFile: false, logLevel: 'error', build: { outDir: folder, lib } });
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(folder, 'page.js') });
  await runContests(page, wanted);
  await page.close();

  const rows = Object.entries({
    Download: downloads,
    Frame: frameTimes,
    'Frame with smoke': fireFrames,
    Memory: largestMap,
  }).filter(([row]) => wanted(row));
  if (rows.length > 0) await build({ logLevel: 'error', build: { outDir: folder } });
  for (const [, measure] of rows) await measure(browser, folder);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

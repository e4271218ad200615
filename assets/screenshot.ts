// Builds the game, plays the skirmish up to an aimed shot, and photographs it for the README.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import browserTests from '../playwright.config.ts';

const PICTURE = 'docs/pictures/battle.png';
/** Tall enough for the first zoom to be two screen pixels to each of the art's. */
const VIEWPORT = { width: 1664, height: 936 };
/** Screen pixels from a unit's tag down to its chest. */
const CHEST = 42;
/** For the banner to go and the camera to come to rest. */
const SETTLE_MS = 3000;

const features = { logLevel: 'error', build: { outDir: mkdtempSync(join(tmpdir(), 'long-odds-')) } } as const;
await build(features);
const server = await preview({ ...features, preview: { port: 0 } });
const browser = await chromium.launch(browserTests.use?.launchOptions);
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(`${server.resolvedUrls?.local[0]}?map=skirmish&seed=1&renderer=canvas`);
  const target = page.locator('[data-unit="Cutter"]');
  await target.waitFor({ state: 'attached' });
  await page.waitForTimeout(SETTLE_MS);
  const { x, y } = await target.evaluate((tag) => tag.getBoundingClientRect().toJSON() as DOMRect);
  await page.mouse.move(x, y + CHEST);
  await page.getByRole('region', { name: 'Preview' }).getByText('to hit').waitFor();
  await page.screenshot({ path: PICTURE, animations: 'disabled' });
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
  await server.close();
  rmSync(features.build.outDir, { recursive: true });
}

// Builds the game, and photographs an aimed shot in the skirmish, and a second round and a shot with clauses in the yard.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import browserTests from '../playwright.config.ts';

/** Tall enough for the first zoom to be two screen pixels to each of the art's. */
const VIEWPORT = { width: 1664, height: 936 };
/** Screen pixels from a unit's tag down to its chest. */
const CHEST = 42;
/** For the banner to go and the camera to come to rest. */
const SETTLE_MS = 3000;
const CLAUSES = ['Odds on', 'Accumulator', 'Hot lead', 'Third party'];

const site = { logLevel: 'error', build: { outDir: mkdtempSync(join(tmpdir(), 'long-odds-')) } } as const;
await build(site);
const server = await preview({ ...site, preview: { port: 0 } });
const browser = await chromium.launch(browserTests.use?.launchOptions);
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const open = async (query: string): Promise<void> => {
    await page.goto(`${server.resolvedUrls?.local[0]}?${query}&renderer=canvas`);
    await page.getByRole('button', { name: 'Dismiss the hint' }).click();
    await page.waitForTimeout(SETTLE_MS);
  };
  /** The chest of a unit, or so many pixels from it. */
  const place = async (name: string, right = 0, down = 0): Promise<[number, number]> => {
    const tag = page.locator(`[data-unit="${name}"]`);
    const { x, y } = await tag.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
    return [x + right, y + CHEST + down];
  };
  await open('map=skirmish&seed=1');
  await page.mouse.move(...(await place('Cutter')));
  await page.getByRole('region', { name: 'Preview' }).getByText('to hit').waitFor();
  await page.screenshot({ path: 'docs/pictures/battle.png', animations: 'disabled' });

  await open('map=yard&seed=2');
  await page.getByRole('button', { name: 'Fire bottle' }).click();
  await page.mouse.click(...(await place('Mara', 360, -230)));
  await page.getByRole('log').getByText('throws a fire bottle').waitFor();
  await page.waitForTimeout(SETTLE_MS);
  await page.getByRole('button', { name: 'End turn' }).click();
  await page.getByText('Round 2').first().waitFor({ timeout: 240_000 });
  await page.waitForTimeout(2 * SETTLE_MS);
  await page.screenshot({ path: 'docs/pictures/yard.png', animations: 'disabled' });

  await open('map=yard&seed=2');
  await page.getByRole('button', { name: 'Choose clauses' }).click();
  for (const name of CLAUSES)
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('t');
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: 'docs/pictures/clauses.png', animations: 'disabled' });
  console.log('Wrote battle.png, yard.png and clauses.png in docs/pictures.');
} finally {
  await browser.close();
  await server.close();
  rmSync(site.build.outDir, { recursive: true });
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import config from '../../playwright.config.ts';

/** Builds the game and serves it while `use` runs. That is given a way to open a page in a browser of its own. */
export async function withBuiltSite(use) {
  const outDir = mkdtempSync(join(tmpdir(), 'long-odds-'));
  await build({ logLevel: 'error', build: { outDir } });
  const server = await preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const baseURL = server.resolvedUrls.local[0];
    await use((options) => browser.newPage({ baseURL, serviceWorkers: 'block', ...options }));
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

import type { Page } from '@playwright/test';
import { MANIFEST_ID } from '../../src/save/map-archive.ts';

/** Gives the page `files` in place of the site's maps. With no manifest, it asks for them one by one. */
export async function serveMaps(page: Page, files: Record<string, string>): Promise<void> {
  await page.addInitScript(
    (id) => document.addEventListener('readystatechange', () => document.getElementById(id)?.remove()),
    MANIFEST_ID,
  );
  const maps = Object.keys(files).filter((name) => name.endsWith('.tmj'));
  await page.route('**/maps/index.json', (route) => route.fulfill({ json: { maps, projects: [] } }));
  await page.route('**/maps/game.json', (route) => route.fulfill({ path: 'maps/game.json' }));
  for (const [name, body] of Object.entries(files))
    await page.route(`**/maps/${name}`, (route) => route.fulfill({ body }));
}

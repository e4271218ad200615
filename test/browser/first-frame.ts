// What a first visit downloads, from the title screen to a playable map.
import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

/** The buttons that begin each. */
export const MODES = { skirmish: ['Skirmish'], campaign: ['New game', /^Easy/] };

/** Every request, with its size in kB as a host that compresses would send it. */
export async function firstFrame(
  page: Page,
  address: string,
  mode: keyof typeof MODES,
): Promise<[file: string, size: number][]> {
  const requests: Request[] = [];
  page.on('request', (request) => request.url().startsWith('http') && requests.push(request));
  await page.goto(`${address}?seed=1&renderer=canvas`);
  for (const name of MODES[mode]) await page.getByRole('button', { name }).click();
  await page.locator('[data-unit]').first().waitFor({ state: 'attached' });
  await page
    .locator('img.portrait')
    .first()
    .evaluate((image) => image.decode());
  return Promise.all(
    requests.map(async (request) => {
      const body = await (await request.response()).body();
      return [request.url().slice(address.length), gzipSync(body).length / 1000];
    }),
  );
}

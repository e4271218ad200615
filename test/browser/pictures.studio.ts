// Drives pictures.page.ts from a test. The page is bundled in memory and reads files through the test.
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { build } from 'vite';
import type { Point } from '../../src/geometry/point.ts';
import type { ReadFile } from '../../src/tiled/files.ts';
import { disk } from '../tiled/sources.ts';
import type { Shot, Stage, Studio } from './pictures.page.ts';

declare const studio: Studio;

export class Photographer {
  readonly #page: Page;
  #read = disk.read;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async on(page: Page): Promise<Photographer> {
    const bundles = await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        minify: false,
        lib: { entry: 'test/browser/pictures.page.ts', formats: ['iife'], name: 'pictures' },
      },
    });
    const photographer = new Photographer(page);
    await page.exposeFunction('readBase64', async (path: string) => {
      const bytes = await photographer.#read(path);
      return bytes && Buffer.from(bytes).toString('base64');
    });
    await page.addScriptTag({ content: (bundles as { output: { code: string }[] }[])[0]!.output[0]!.code });
    return photographer;
  }

  open(stage: Stage, read: ReadFile = disk.read): Promise<string[]> {
    this.#read = read;
    return this.#page.evaluate((given) => studio.open(given), stage);
  }

  async shoot(shot: Shot): Promise<PNG> {
    return PNG.sync.read(
      Buffer.from(await this.#page.evaluate((given) => studio.shoot(given), shot), 'base64'),
    );
  }

  travel(centres: Point[], zoom: number): Promise<{ images: number; pixels: number }> {
    return this.#page.evaluate((given) => studio.travel(given.centres, given.zoom), { centres, zoom });
  }

  close(): Promise<string[]> {
    return this.#page.evaluate(() => studio.close());
  }
}

export function pixelAt({ data, width }: PNG, x: number, y: number): number[] {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 3)];
}

/** The page's background, over which Tiled's transparent pictures are laid. */
const BACKDROP = 128;
/** Of 255: rounding in translucent paint. */
const TOLERANCE = 4;

/** How many pixels differ. */
export function differences(ours: PNG, tileds: PNG): number {
  let count = 0;
  for (let at = 0; at < tileds.data.length; at += 4) {
    const alpha = tileds.data[at + 3]! / 255;
    for (let channel = at; channel < at + 3; channel++) {
      const expected = tileds.data[channel]! * alpha + BACKDROP * (1 - alpha);
      if (Math.abs(ours.data[channel]! - expected) <= TOLERANCE) continue;
      count++;
      break;
    }
  }
  return count;
}

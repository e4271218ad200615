// Each figure has a sheet for each side, and only those that are needed are fetched.
import type Phaser from 'phaser';
import frames from '../../assets/sheets/figures.json' with { type: 'json' };
import type { Content } from '../content/content.ts';
import { lookOf } from '../display/look.ts';
import type { Placement } from '../rules/state/level.ts';
import type { Unit } from '../rules/state/unit.ts';
import { LOAD_ERROR_TEXT } from '../text/load-errors.ts';

const SHEETS = import.meta.glob<string>('../../assets/sheets/figures/*.png', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});
/** Milliseconds until a sheet that could not be fetched is asked for again. */
const RETRY_MS = 1000;

const loads = new Map<string, Promise<void>>();
/** Those that a figure on the screen has asked for. */
const awaited = new Set<string>();

function keyOf(content: Content, unit: Placement | Unit): string {
  return `${lookOf(content, unit).figure}-${unit.side}`;
}

async function addSheet({ textures }: Phaser.Scene, key: string): Promise<void> {
  const image = Object.assign(new Image(), { src: SHEETS[`../../assets/sheets/figures/${key}.png`] });
  await image.decode().catch(() => {
    loads.delete(key);
    throw new Error(LOAD_ERROR_TEXT.ownFile(image.src));
  });
  textures.addAtlasJSONHash(key, image, frames);
}

function load(scene: Phaser.Scene, key: string): Promise<void> {
  if (!loads.has(key)) loads.set(key, addSheet(scene, key));
  return loads.get(key)!;
}

export async function loadFigureSheets(
  scene: Phaser.Scene,
  content: Content,
  units: readonly (Placement | Unit)[],
): Promise<void> {
  await Promise.all(units.map((unit) => load(scene, keyOf(content, unit))));
}

/** The texture of a unit's figure. One that was not loaded with the map is fetched, and is undefined until it comes. */
export function figureSheet(scene: Phaser.Scene, content: Content, unit: Unit): string | undefined {
  const key = keyOf(content, unit);
  if (scene.textures.exists(key)) return key;
  if (!awaited.has(key)) load(scene, key).catch(() => setTimeout(() => awaited.delete(key), RETRY_MS));
  awaited.add(key);
  return undefined;
}

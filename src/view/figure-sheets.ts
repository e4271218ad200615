// Each figure has a sheet for each side, and only those that are needed are fetched.
import type Phaser from 'phaser';
import frames from '../../assets/sheets/figures.json' with { type: 'json' };
import type { Content } from '../content/content.ts';
import { coloursOf, lookOf } from '../display/look.ts';
import { coloursKey, drawRecoloured } from '../display/recolour.ts';
import type { Placement } from '../rules/state/level.ts';
import type { Colours, Unit } from '../rules/state/unit.ts';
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

interface FigureSheet {
  readonly key: string;
  readonly file: string;
  readonly colours?: Colours;
}

function sheetOf(content: Content, unit: Placement | Unit): FigureSheet {
  const [file, colours] = [`${lookOf(content, unit).figure}-${unit.side}`, coloursOf(unit)];
  return { key: colours ? `${file}-${coloursKey(colours)}` : file, file, colours };
}

function recoloured(image: HTMLImageElement, colours: Colours): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  drawRecoloured(canvas.getContext('2d')!, image, colours);
  return canvas;
}

async function addSheet({ textures }: Phaser.Scene, { key, file, colours }: FigureSheet): Promise<void> {
  const image = Object.assign(new Image(), { src: SHEETS[`../../assets/sheets/figures/${file}.png`] });
  await image.decode().catch(() => {
    loads.delete(key);
    throw new Error(LOAD_ERROR_TEXT.ownFile(image.src));
  });
  // Phaser takes a canvas here as well, although its types do not say so.
  const source = colours ? (recoloured(image, colours) as unknown as HTMLImageElement) : image;
  textures.addAtlasJSONHash(key, source, frames);
}

function load(scene: Phaser.Scene, sheet: FigureSheet): Promise<void> {
  if (!loads.has(sheet.key)) loads.set(sheet.key, addSheet(scene, sheet));
  return loads.get(sheet.key)!;
}

export async function loadFigureSheets(
  scene: Phaser.Scene,
  content: Content,
  units: readonly (Placement | Unit)[],
): Promise<void> {
  await Promise.all(units.map((unit) => load(scene, sheetOf(content, unit))));
}

/** The texture of a unit's figure. One that was not loaded with the map is fetched, and is undefined until it comes. */
export function figureSheet(scene: Phaser.Scene, content: Content, unit: Unit): string | undefined {
  const sheet = sheetOf(content, unit);
  const { key } = sheet;
  if (scene.textures.exists(key)) return key;
  if (!awaited.has(key)) load(scene, sheet).catch(() => setTimeout(() => awaited.delete(key), RETRY_MS));
  awaited.add(key);
  return undefined;
}

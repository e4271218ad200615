// Pictures that would be drawn far too large on the map.
import type { Section } from '../../content/content.ts';
import type { PixelBox } from './png.ts';

const PIXELS_PER_METRE = 32;
/** Metres along the longer side. With a `scale`, a giant may be meant. */
const LARGEST_DRAWN = { unscaled: 3, scaled: 8 } as const;
/** Metres along the longer side of the game's own. */
const USUAL_SIZE: Partial<Record<Section, number>> = { kinds: 1.1, weapons: 0.7, abilities: 0.4 };

/** It follows the file's name. Icons, portraits and zones are drawn to fit, so they have none. */
export function sizeFault(
  section: Section,
  look: Record<string, unknown>,
  field: string,
  drawn: PixelBox | undefined,
): string | undefined {
  const usual = USUAL_SIZE[section];
  const isOnMap =
    field === (look.sheet ? 'sheet' : 'image') && (section !== 'abilities' || look.flight === 'thrown');
  if (!drawn || !usual || !isOnMap) return undefined;
  const [scale, longer] = [look.scale as number | undefined, Math.max(drawn.w, drawn.h) / PIXELS_PER_METRE];
  const metres = longer * (scale ?? 1);
  if (metres <= LARGEST_DRAWN[scale ? 'scaled' : 'unscaled']) return undefined;
  const fitting = Math.max(0.01, Number((usual / longer).toPrecision(2)));
  return `would be drawn ${Number(metres.toFixed(1))} m ${drawn.w > drawn.h ? 'wide' : 'high'}, at ${PIXELS_PER_METRE} pixels to a metre. "scale: ${fitting}" in its look gives it the usual size.`;
}

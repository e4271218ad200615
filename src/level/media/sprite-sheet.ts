// From an Aseprite export to a figure's animations.
import type { Point } from '../../geometry/point.ts';
import { quoted } from '../../tiled/problems.ts';
import { type AnimationName, animationOfTag, MOTION_NAMES, tagSuggestion } from './animation-tags.ts';
import { type AsepriteExport, framesOfTag } from './aseprite.ts';
import { drawnBox, squareOf } from './pixels.ts';
import type { Bitmap, PixelBox } from './png.ts';

/** The share of a figure's height, from the top, that its portrait shows at least. */
const HEAD_AND_SHOULDERS = 0.6;
const LARGEST_PORTRAIT = 96;

export interface SheetFrame {
  readonly box: PixelBox;
  /** Pixels from the box's top left corner. */
  readonly feet: Point;
  readonly ms: number;
}

export interface SpriteSheet {
  readonly png: Uint8Array;
  readonly frames: readonly SheetFrame[];
  /** The numbers of their frames. There is always an `idle`. */
  readonly animations: Readonly<Partial<Record<AnimationName, readonly number[]>>>;
}

function animationsOf({ meta }: AsepriteExport, warn: (cause: string) => void): SpriteSheet['animations'] {
  const tags = meta.frameTags.flatMap((tag) => {
    const animation = animationOfTag(tag.name);
    return animation ? { ...animation, frames: framesOfTag(tag) } : [];
  });
  const missing = MOTION_NAMES.filter((motion) => !tags.some(({ name }) => name.startsWith(motion)));
  for (const { name } of meta.frameTags) {
    const meant = animationOfTag(name) ? '' : tagSuggestion(name, missing);
    if (meant) warn(`has a tag ${quoted(name)}, which is no animation.${meant}`);
  }
  if (tags.length === 0)
    warn(
      `has none of the tags ${MOTION_NAMES.join(', ')}, so only its first frame is shown. Tag the frames, and tick Tags in the export.`,
    );
  const found: Partial<Record<AnimationName, readonly number[]>> = {};
  for (const { name, frames } of tags.toSorted((a, b) => a.rank - b.rank)) found[name] ??= frames;
  const standing = found['idle left'] ?? found['idle down'] ?? found['idle up'];
  return { ...found, ...(!standing && { 'idle right': found['idle right'] ?? [0] }) };
}

/** `drawn` is the size of the figure at rest. Throws the cause, which follows the JSON file's name. */
export function spriteSheetOf(
  exported: AsepriteExport,
  png: Uint8Array,
  bitmap: Bitmap,
  warn: (cause: string) => void,
): { sheet: SpriteSheet; drawn: PixelBox; portrait: Bitmap } {
  const { width, height } = bitmap;
  const { w = width, h = height } = exported.meta.size ?? {};
  const overflows = exported.frames.some(
    ({ frame }) => frame.x + frame.w > width || frame.y + frame.h > height,
  );
  if (overflows || w !== width || h !== height)
    throw new Error(`does not fit its image of ${width} × ${height} pixels (export the two together)`);
  const animations = animationsOf(exported, warn);
  const resting =
    animations['idle right'] ?? animations['idle down'] ?? animations['idle left'] ?? animations['idle up'];
  const rest = exported.frames[resting![0]!]!;
  const drawn = drawnBox(bitmap, rest.frame);
  if (!drawn) throw new Error(`has nothing drawn in frame ${resting![0]! + 1}, in which the figure stands`);
  // On the canvas: under the lowest pixel of the figure at rest, and halfway across.
  const ground = rest.spriteSourceSize.y + drawn.y + drawn.h - rest.frame.y;
  const frames = exported.frames.map(({ frame, spriteSourceSize, sourceSize, duration }) => ({
    box: frame,
    feet: { x: sourceSize.w / 2 - spriteSourceSize.x, y: ground - spriteSourceSize.y },
    ms: duration,
  }));
  const side = Math.max(drawn.w, Math.ceil(HEAD_AND_SHOULDERS * drawn.h));
  const head = { ...drawn, h: Math.min(drawn.h, side) };
  return {
    sheet: { png, frames, animations },
    drawn,
    portrait: squareOf(bitmap, head, Math.min(side, LARGEST_PORTRAIT)),
  };
}

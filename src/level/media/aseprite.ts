// The JSON of Aseprite's Export Sprite Sheet, in its Hash or its Array form.
import { z } from 'zod';
import { isFields } from '../../content/errors.ts';
import { reasonOf } from '../../tiled/problems.ts';

const LAST_NUMBER = /\d+(?=\D*$)/;

/** Keys lose their order in a tool that sorts them, and "10" is put before "09" on reading, so their numbers decide. */
function inFrameOrder(byName: Record<string, unknown>): unknown[] {
  const names = Object.keys(byName);
  const isNumbered = new Set(names.map((name) => name.replace(LAST_NUMBER, '0'))).size === 1;
  if (isNumbered) names.sort((a, b) => Number(LAST_NUMBER.exec(a)) - Number(LAST_NUMBER.exec(b)));
  return names.map((name) => byName[name]);
}

const pixels = z.int().min(0);
const size = z.object({ w: pixels, h: pixels });
const frameSchema = z.object({
  frame: size.extend({ x: pixels, y: pixels }),
  rotated: z.literal(false).optional(),
  /** Where a trimmed frame lay on the sprite's canvas, and that canvas's size. */
  spriteSourceSize: z.object({ x: z.int(), y: z.int() }),
  sourceSize: size,
  duration: z.number().positive().default(100),
});
const tagSchema = z.object({
  name: z.string(),
  from: pixels,
  to: pixels,
  direction: z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']).default('forward'),
});
const exportSchema = z.object({
  frames: z.preprocess((all) => (isFields(all) ? inFrameOrder(all) : all), z.array(frameSchema).min(1)),
  meta: z.object({
    image: z.string().optional(),
    size: size.optional(),
    frameTags: z.array(tagSchema).default([]),
  }),
});

export type AsepriteExport = z.infer<typeof exportSchema>;

function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (thrown) {
    throw new Error(`is not whole JSON in UTF-8 (${reasonOf(thrown)})`, { cause: thrown });
  }
}

function hasSheetFields(json: unknown): boolean {
  return isFields(json) && 'frames' in json && 'meta' in json;
}

export function isAsepriteExport(bytes: Uint8Array): boolean {
  try {
    return hasSheetFields(jsonIn(bytes));
  } catch {
    return false;
  }
}

/** Throws the cause, which follows the file's name. */
export function readAseprite(bytes: Uint8Array): AsepriteExport {
  const json = jsonIn(bytes);
  if (!hasSheetFields(json)) throw new Error('has no "frames" and "meta", as an export from Aseprite has');
  const { data, error } = exportSchema.safeParse(json);
  if (!data) throw new Error(`has a "${error.issues[0]!.path.join('.')}" that Aseprite would not write`);
  const stray = data.meta.frameTags.find(({ from, to }) => to < from || to >= data.frames.length);
  if (stray)
    throw new Error(
      `has ${data.frames.length} frames, but its tag ${JSON.stringify(stray.name)} is of frames ${stray.from + 1} to ${stray.to + 1} (export all frames, each with a name of its own)`,
    );
  return data;
}

/** The numbers of a tag's frames, in the order in which they play. */
export function framesOfTag({ from, to, direction }: z.infer<typeof tagSchema>): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, n) => from + n);
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...there, ...there.slice(1, -1).toReversed()] : there;
}

// The kinds of value that Tiled's files hold. XML gives each as text, and JSON as itself.
import { z } from 'zod';
import type { Colour } from './model.ts';
import { MapError, quoted } from './problems.ts';

/** Far beyond any map, yet small enough that sums and products of such numbers stay finite. */
const LARGEST = 1e9;

function numeric(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), schema);
}

function ranged(error: string, least: number, most = LARGEST): z.ZodNumber {
  return z.number({ error }).min(least, { error }).max(most, { error });
}

function wholeIn(error: string, least: number, most?: number): z.ZodType<number> {
  return numeric(ranged(error, least, most).refine(Number.isInteger, { error }));
}

export const real = numeric(ranged('a number within a billion of 0', -LARGEST));
export const whole = wholeIn('a whole number within a billion of 0', -LARGEST);
export const count = wholeIn('a whole number, 0 or more', 0, Number.MAX_SAFE_INTEGER);
export const positive = wholeIn('a whole number above 0', 1);
/** Some exporters write a gid whose top flag is set as a negative number. */
export const gid = wholeIn('a tile number', -0x8000_0000, 0xffff_ffff).transform((value) => value >>> 0);
export const text = z.string({ error: 'text' });
export const list = z.array(z.unknown(), { error: 'a list' });

export const flag = z
  .literal([true, false, 1, 0, '1', '0', 'true', 'false'], { error: 'true or false' })
  .transform((value) => value === true || value === 1 || value === '1' || value === 'true');

/** #RRGGBB or #AARRGGBB. Tiled ignores one that lacks the #. */
export const tiledColour = text
  .regex(/^(#?([\da-f]{2}){3,4})?$/i, { error: 'a colour such as #80c0ff' })
  .transform((written): Colour | undefined => {
    const parts = written.match(/[\da-f]{2}/gi)?.map((pair) => parseInt(pair, 16) / 255);
    if (!parts || !written.startsWith('#')) return undefined;
    return [parts.at(-3)!, parts.at(-2)!, parts.at(-1)!, parts.at(-4) ?? 1];
  })
  .optional();

export function oneOf<const T extends readonly string[]>(words: T): z.ZodType<T[number]> {
  return z.literal(words, { error: `one of ${words.join(', ')}` });
}

export function objectOf<T extends z.ZodRawShape>(fields: T): z.ZodObject<T> {
  return z.object(fields, { error: 'a set of fields' });
}

export function arrayOf<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item, { error: 'a list' });
}

/** `value` as the schema reads it, or an error that names the first bad field. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const found = path.reduce<unknown>(
    (owner, key) => (owner as Record<PropertyKey, unknown> | undefined)?.[key],
    value,
  );
  const field = path.length > 0 ? `the field ${quoted(path.join('.'))}` : 'it';
  throw new MapError(where, `${field} is ${shown(found)}, but must be ${message}.`);
}

export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  return value === undefined ? 'missing' : Array.isArray(value) ? 'a list' : 'a set of fields';
}

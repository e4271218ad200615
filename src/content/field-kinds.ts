// What the schema says of a place in a pack.
import { z } from 'zod';
import { SECTIONS, type Section } from './content.ts';

type Fields = Record<PropertyKey, unknown> | undefined;

const PROSE = ['about', 'says', 'one', 'many', 'group'];

/** The schema for `path` in `value`, if there is one. */
function schemaAt(
  schema: z.core.$ZodType | undefined,
  value: unknown,
  path: readonly PropertyKey[],
): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const fits = (option: z.core.$ZodType): boolean =>
      z.safeParse((option as z.ZodObject).shape.type as z.ZodType, (value as Fields)?.type).success;
    return schemaAt(schema.options.find(fits), value, path);
  }
  if (schema && 'innerType' in schema._zod.def)
    return schemaAt(schema._zod.def.innerType as z.ZodType, value, path);
  const [key, ...rest] = path;
  if (key === undefined) return schema;
  const inner = (value as Fields)?.[key];
  if (schema instanceof z.ZodArray) return schemaAt(schema.element, inner, rest);
  if (schema instanceof z.ZodRecord) return schemaAt(schema.valueType, inner, rest);
  return schema instanceof z.ZodObject
    ? schemaAt(schema.shape[key as string] as z.ZodType, inner, rest)
    : undefined;
}

/** The fields that may stand at `path` in `value`. */
export function fieldsAt(schema: z.ZodType, value: unknown, path: readonly PropertyKey[]): string[] {
  const found = schemaAt(schema, value, path);
  if (found instanceof z.ZodObject) return Object.keys(found.shape);
  return found instanceof z.ZodRecord && found.keyType instanceof z.ZodEnum
    ? found.keyType.options.map(String)
    : [];
}

/** `keys` lead from the top of a pack that has no errors. */
export function isWholeField(pack: unknown, [section, name, ...path]: readonly PropertyKey[]): boolean {
  const found = schemaAt(
    SECTIONS[section as Section],
    ((pack as Fields)?.[section!] as Fields)?.[name!],
    path,
  );
  return found instanceof z.ZodNumber && found.format === 'safeint';
}

/** Whether the field at these keys is words for the player. */
export function isPackProse(keys: readonly PropertyKey[]): boolean {
  return keys[2] === 'lines' ? keys.length > 4 : keys.length === 3 && PROSE.includes(String(keys[2]));
}

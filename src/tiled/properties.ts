import { z } from 'zod';
import { checked, arrayOf, objectOf, text } from './fields.ts';
import { isAbsolute, relativePath, resolvePath } from './files.ts';
import { checkDepth } from './limits.ts';
import type { Properties, PropertyValue, Tagged } from './model.ts';
import { quoted } from './problems.ts';

/** What reading properties needs: the map that they are read for, and the custom types of its project. */
export interface PropertyContext {
  readonly mapPath: string;
  readonly defaultsOf: (className: string) => Properties | undefined;
  /** The values of each enum that is saved as an index. */
  readonly enums: ReadonlyMap<string, readonly string[]>;
}

export const NO_PROPERTIES: Properties = new Map();

/** The fields of anything that has a class and properties. */
export const TAG_FIELDS = { class: text.optional(), properties: z.unknown().optional() };

const Typed = objectOf({
  name: text.default(''),
  type: text.default('string'),
  propertytype: text.optional(),
  // A project spells it this way.
  propertyType: text.optional(),
  value: z.unknown().optional(),
});
const TypedList = arrayOf(Typed);

/** Tiled 1.9 saves the class of an object or a tile as `class`; versions before and after, as `type`. */
export function readTags(
  saved: { class?: string; type?: string; properties?: unknown },
  context: PropertyContext,
  file: string,
  where: string,
): Tagged {
  return {
    className: saved.class || saved.type || '',
    properties: readProperties(saved.properties, context, file, where),
  };
}

/** Tiled saves a `file` property relative to the `file` that holds it. It is given relative to the map. */
export function readProperties(
  saved: unknown,
  context: PropertyContext,
  file: string,
  where: string,
): Properties {
  function fromMap(written: string): string {
    if (file === context.mapPath || !written.trim() || isAbsolute(written)) return written;
    return relativePath(context.mapPath, resolvePath(file, written));
  }

  function members(list: unknown, depth: number, defaults = NO_PROPERTIES): Properties {
    if (list === undefined || list === null) return defaults;
    // Before Tiled 1.2, and inside a class value in JSON, properties are bare names and values.
    const entries =
      typeof list === 'object' && !Array.isArray(list)
        ? Object.entries(list).map(([name, value]: [string, unknown]) => ({ name, value, type: '' }))
        : checked(TypedList, list, `${where}, properties`);
    if (entries.length === 0) return defaults;
    const result = new Map(defaults);
    for (const entry of entries) result.set(entry.name, valueOf(entry, depth, defaults.get(entry.name)));
    return result;
  }

  function valueOf(entry: z.infer<typeof Typed>, depth: number, inherited?: PropertyValue): PropertyValue {
    checkDepth(where, 'properties', depth);
    const { type, value } = entry;
    const custom = entry.propertytype ?? entry.propertyType ?? '';
    if (type !== 'class' && Array.isArray(value)) {
      const items = checked(TypedList, value, `${where}, property ${quoted(entry.name)}`);
      return items.map((item) => valueOf(item, depth + 1));
    }
    if (type === 'class' || (typeof value === 'object' && value !== null)) {
      return members(value, depth + 1, inherited instanceof Map ? inherited : context.defaultsOf(custom));
    }
    if (type === 'file' && typeof value === 'string') return fromMap(value);
    const plain =
      typeof value === 'string' ? fromText(type, value) : ((value ?? '') as number | boolean | '');
    return (typeof plain === 'number' ? context.enums.get(custom)?.[plain] : undefined) ?? plain;
  }

  return members(saved, 1);
}

/** Text that is not of its declared type is kept, for whoever uses the property to judge. */
function fromText(type: string, value: string): PropertyValue {
  if (type === 'bool' && (value === 'true' || value === 'false')) return value === 'true';
  const numeric = ['int', 'float', 'object'].includes(type) && value.trim() && Number.isFinite(Number(value));
  return numeric ? Number(value) : value;
}

// A YAML file that holds one record, such as jobs.yaml or a season, and the kinds of field that those have.
import { z } from 'zod';
import { fieldsAt } from '../content/field-kinds.ts';
import { didYouMean } from '../content/near-miss.ts';
import { readText } from '../level/text-file.ts';
import type { IsProse } from '../level/yaml/slip.ts';
import { checked } from '../tiled/fields.ts';
import type { ReadFile } from '../tiled/files.ts';
import { MapError, quoted } from '../tiled/problems.ts';

export function some<T extends z.ZodType>(item: T): z.ZodArray<T> {
  const error = 'a list of one or more';
  return z.array(item, { error }).min(1, { error });
}

export function named<T extends z.ZodType>(item: T): z.ZodRecord<z.ZodString, T> {
  const error = 'a set of one or more, each with its name';
  return z.record(z.string(), item, { error }).refine((all) => Object.keys(all).length > 0, { error });
}

export function numberWithin(least: number, most: number): z.ZodNumber {
  const error = `a number from ${least} to ${most}`;
  return z
    .number({ error: `${error}, with no quotes or unit` })
    .min(least, { error })
    .max(most, { error });
}

export function wholeWithin(least: number, most: number): z.ZodNumber {
  return numberWithin(least, most).int({ error: 'a whole number' });
}

/** The keys of all that was written and is not in what the schema kept. */
function droppedFields(written: unknown, kept: unknown): string[][] {
  if (typeof written !== 'object' || typeof kept !== 'object') return [];
  return Object.entries(written!).flatMap(([key, value]) =>
    Object.hasOwn(kept!, key)
      ? droppedFields(value, Reflect.get(kept!, key)).map((keys) => [key, ...keys])
      : [[key]],
  );
}

export interface YamlRecord {
  /** Throws `MapError` unless the file fits the schema, and has no field that the schema lacks. */
  as<T>(schema: z.ZodType<T>): T;
  /** One field, ahead of the rest. */
  field<T>(name: string, schema: z.ZodType<T>): T;
}

/** `isWhole` tells of a field in which `1.000` could mean a thousand. Throws `MapError`. */
export async function loadYamlRecord(
  path: string,
  read: ReadFile,
  isProse: IsProse,
  isWhole: IsProse,
): Promise<YamlRecord> {
  const bytes = await read(path);
  if (!bytes) throw new MapError(path, 'there is no such file.');
  const yaml = (await import('../level/yaml/yaml-file.ts')).readYaml(path, readText(path, bytes), isProse);
  const doubt = yaml.dottedThousands.find(({ keys }) => isWhole(keys));
  if (yaml.errors[0] ?? doubt) throw yaml.errors[0] ?? doubt!.error;
  const parse = <T>(schema: z.ZodType<T>): T => {
    const { data, error } = schema.safeParse(yaml.data);
    return data ?? checked(schema, yaml.data, yaml.where(error!.issues[0]!.path));
  };
  return {
    as<T>(schema: z.ZodType<T>): T {
      const record = parse(schema);
      // A field of no meaning may still hold something for others to use.
      const unknown = droppedFields(yaml.data, record).find((keys) => !yaml.isAnchored(keys));
      if (!unknown) return record;
      const meant = didYouMean(unknown.at(-1)!, fieldsAt(schema, yaml.data, unknown.slice(0, -1)));
      throw new MapError(yaml.where(unknown), `there is no field ${quoted(unknown.join('.'))}.${meant}`);
    },
    field: <T>(name: string, schema: z.ZodType<T>): T =>
      parse(z.object({ [name]: schema }, { error: 'a set of fields' }))[name] as T,
  };
}

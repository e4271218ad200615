// jobs.yaml: the settings, squads and names that jobs are drawn from.
import { z } from 'zod';
import { BASE_CONTENT } from '../content/base.ts';
import { AMBIENCES } from '../content/mood.ts';
import { readText } from '../level/text-file.ts';
import { BadValue, percentage } from '../level/values.ts';
import { checked, objectOf, oneOf, text } from '../tiled/fields.ts';
import type { ReadFile } from '../tiled/files.ts';
import { MapError, quoted } from '../tiled/problems.ts';

function some<T extends z.ZodType>(item: T): z.ZodArray<T> {
  const error = 'a list of one or more';
  return z.array(item, { error }).min(1, { error });
}

function named<T extends z.ZodType>(item: T): z.ZodRecord<z.ZodString, T> {
  const error = 'a set of one or more, each with its name';
  return z.record(z.string(), item, { error }).refine((all) => Object.keys(all).length > 0, { error });
}

function within(least: number, most: number): z.ZodNumber {
  const error = `a number from ${least} to ${most}`;
  return z.number({ error }).min(least, { error }).max(most, { error });
}

const share = z.preprocess(
  (written) => {
    const read = percentage.read(String(written), BASE_CONTENT);
    return read instanceof BadValue ? undefined : read;
  },
  z.number({ error: 'a percentage, such as 40%' }),
);
const kind = oneOf(Object.keys(BASE_CONTENT.kinds));
const Person = objectOf({
  name: text,
  kind,
  health: within(1, 9999).int({ error: 'a whole number' }).optional(),
});

const SettingFields = objectOf({
  ambience: oneOf(AMBIENCES),
  titles: some(text),
  patches: named(share),
  road: objectOf({ terrain: text, verge: text, width: within(1, 3) }),
  footpath: text,
  decals: text,
  stream: share,
  crossings: some(text),
  extras: some(text).default([]),
  woods: share,
  trees: some(text),
  undergrowth: some(text),
  cover: some(text),
  roadblocks: some(text),
  lamp: text,
});

const Tables = objectOf({
  tilesets: some(text),
  settings: named(SettingFields),
  alarm: text,
  squads: named(objectOf({ kinds: some(kind), strength: within(0.5, 20) })),
  party: some(Person),
  targets: some(Person),
  clients: some(Person),
  objectives: objectOf({
    reach: text,
    hold: text,
    survive: text,
    protect: text,
    escort: text,
    defeat: text,
    fetch: text.default('Fetch the strongbox from {place}'),
  }),
});

export type JobSetting = z.infer<typeof SettingFields>;
export type JobTables = z.infer<typeof Tables>;

function isProse(keys: readonly PropertyKey[]): boolean {
  return keys[0] === 'objectives' || keys[2] === 'titles' || keys[2] === 'name';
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

/** Throws `MapError`. */
export async function loadJobTables(path: string, read: ReadFile): Promise<JobTables> {
  const bytes = await read(path);
  if (!bytes) throw new MapError(path, 'there is no such file.');
  const yaml = (await import('../level/yaml/yaml-file.ts')).readYaml(path, readText(path, bytes), isProse);
  const doubt = yaml.dottedThousands.find(({ keys }) => keys.at(-1) === 'health');
  if (yaml.errors[0] ?? doubt) throw yaml.errors[0] ?? doubt!.error;
  const { data, error } = Tables.safeParse(yaml.data);
  const tables = data ?? checked(Tables, yaml.data, yaml.where(error.issues[0]!.path));
  // A field of no meaning may still hold something for others to use.
  const unknown = droppedFields(yaml.data, tables).find((keys) => !yaml.isAnchored(keys));
  if (unknown) throw new MapError(yaml.where(unknown), `there is no field ${quoted(unknown.join('.'))}.`);
  return tables;
}

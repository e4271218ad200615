// jobs.yaml: the settings, squads and names that jobs are drawn from.
import { z } from 'zod';
import { BASE_CONTENT } from '../content/base.ts';
import type { Content } from '../content/content.ts';
import { objectOf, oneOf, text } from '../tiled/fields.ts';
import type { ReadFile } from '../tiled/files.ts';
import { settingSchema } from './setting.ts';
import { loadYamlRecord, named, some, wholeWithin, numberWithin } from './yaml-record.ts';

// oxlint-disable-next-line typescript/explicit-function-return-type -- the tables' type is taken from it
function tablesSchema(content: Content) {
  const kind = oneOf(Object.keys(content.kinds));
  const squads = named(objectOf({ kinds: some(kind), strength: numberWithin(0.5, 20) }));
  const person = objectOf({ name: text, kind, health: wholeWithin(1, 9999).optional() });
  return objectOf({
    tilesets: some(text),
    settings: named(settingSchema(content, squads)),
    alarm: text,
    squads,
    party: some(person),
    targets: some(person),
    clients: some(person),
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
}

export type JobTables = z.infer<ReturnType<typeof tablesSchema>>;
export type JobSetting = JobTables['settings'][string];

/** Whether it has a darkness of its own, and so no day or night. */
export function isAlwaysDark({ properties }: JobSetting): boolean {
  return properties.darkness !== undefined;
}

/** A saved job's setting may be gone from the tables. */
export function lightOf(
  { setting, night }: { setting: string; night: boolean },
  { settings }: JobTables,
): 'day' | 'night' | 'dark' {
  const record = settings[setting];
  return record && isAlwaysDark(record) ? 'dark' : night ? 'night' : 'day';
}

function isProse(keys: readonly PropertyKey[]): boolean {
  return keys[0] === 'objectives' || keys[2] === 'titles' || keys[2] === 'name';
}

/** Throws `MapError`. */
export async function loadJobTables(
  path: string,
  read: ReadFile,
  content = BASE_CONTENT,
): Promise<JobTables> {
  const file = await loadYamlRecord(path, read, isProse, (keys) => keys.at(-1) === 'health');
  return file.as(tablesSchema(content));
}

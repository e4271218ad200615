// jobs.yaml: the settings, squads and names that jobs are drawn from.
import { z } from 'zod';
import { BASE_CONTENT } from '../content/base.ts';
import type { Content } from '../content/content.ts';
import { AMBIENCES } from '../content/mood.ts';
import { BadValue, percentage } from '../level/values.ts';
import { objectOf, oneOf, text } from '../tiled/fields.ts';
import type { ReadFile } from '../tiled/files.ts';
import { loadYamlRecord, named, some, wholeWithin, numberWithin } from './yaml-record.ts';

const share = z.preprocess(
  (written) => {
    const read = percentage.read(String(written), BASE_CONTENT);
    return read instanceof BadValue ? undefined : read;
  },
  z.number({ error: 'a percentage, such as 40%' }),
);

const SettingFields = objectOf({
  ambience: oneOf(AMBIENCES),
  titles: some(text),
  patches: named(share),
  road: objectOf({ terrain: text, verge: text, width: numberWithin(1, 3) }),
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

// oxlint-disable-next-line typescript/explicit-function-return-type -- the tables' type is taken from it
function tablesSchema({ kinds }: Content) {
  const kind = oneOf(Object.keys(kinds));
  const person = objectOf({ name: text, kind, health: wholeWithin(1, 9999).optional() });
  return objectOf({
    tilesets: some(text),
    settings: named(SettingFields),
    alarm: text,
    squads: named(objectOf({ kinds: some(kind), strength: numberWithin(0.5, 20) })),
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

export type JobSetting = z.infer<typeof SettingFields>;
export type JobTables = z.infer<ReturnType<typeof tablesSchema>>;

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

// A setting's fields in jobs.yaml. docs/seasons.md explains each.
import { z } from 'zod';
import { BASE_CONTENT } from '../content/base.ts';
import type { Content } from '../content/content.ts';
import { AMBIENCES } from '../content/mood.ts';
import { MAP_PROPERTIES } from '../level/map-properties.ts';
import { BadValue, percentage } from '../level/values.ts';
import { objectOf, oneOf, text } from '../tiled/fields.ts';
import { named, numberWithin, some } from './yaml-record.ts';

export const ROAD_PLAN_NAMES = ['through', 'crossroads', 'fork', 'lanes', 'drive', 'ladder'] as const;
export const MAP_EDGES = ['west', 'east', 'north', 'south'] as const;

const share = z.preprocess(
  (written) => {
    const read = percentage.read(String(written), BASE_CONTENT);
    return read instanceof BadValue ? undefined : read;
  },
  z.number({ error: 'a percentage, such as 40%' }),
);

const names = some(text).default([]);

const LayoutFields = objectOf({
  roads: oneOf(ROAD_PLAN_NAMES).default('through'),
  from: some(oneOf(MAP_EDGES)).default(['west', 'east']),
  filled: share.default(0.56),
  landmarks: names,
  rows: some(some(text)).default([]),
  wall: objectOf({ brush: text, round: oneOf(['roads', 'objective', 'map']), gaps: share }).optional(),
  rock: objectOf({ terrain: text, clearance: numberWithin(0, 10) }).optional(),
});

/** One value of a map's property, or a list from which the seed picks one. */
function choicesOf(name: keyof typeof MAP_PROPERTIES, content: Content): z.ZodType<(string | number)[]> {
  const value = z.union([text, z.number()], { error: 'text or a number' }).superRefine((written, context) => {
    const read = MAP_PROPERTIES[name].kind.read(written, content);
    if (read instanceof BadValue) context.addIssue(read.reason.replace(/^must be |\.$/g, ''));
  });
  return z.preprocess((written) => [written].flat(), some(value));
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- the setting's type is taken from it
export function settingSchema<Squads extends z.ZodType>(content: Content, squads: Squads) {
  return objectOf({
    ambience: oneOf(AMBIENCES),
    nightAmbience: oneOf(AMBIENCES).default('night'),
    titles: some(text),
    about: text.optional(),
    properties: objectOf({
      darkness: choicesOf('darkness', content).optional(),
      environment: choicesOf('environment', content).optional(),
      wind: choicesOf('wind', content).optional(),
    }).default({}),
    squads: squads.optional(),
    tilesets: names,
    terrains: some(text).optional(),
    layout: LayoutFields.prefault({}),
    patches: named(share).default({}),
    fields: named(share).default({}),
    road: objectOf({ terrain: text, verge: text, width: numberWithin(1, 3) }),
    footpath: text,
    decals: text.optional(),
    stream: share.default(0),
    crossings: names,
    extras: names,
    woods: share.default(0),
    trees: names,
    undergrowth: some(text),
    cover: some(text),
    roadblocks: some(text),
    lamp: text,
  });
}

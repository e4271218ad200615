// A season's record, which docs/seasons.md explains. What a designer leaves out is as in assets/jobs/season.json.
import { z } from 'zod';
import own from '../../assets/jobs/season.json' with { type: 'json' };
import { crewClauses, itemOf, nameIn, type Content } from '../content/content.ts';
import { nearestWord } from '../content/near-miss.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import { JOB_STRENGTH } from '../generator/job.ts';
import { named, some, wholeWithin, numberWithin } from '../generator/yaml-record.ts';
import { GOALS } from '../rules/state/names.ts';
import { arrayOf, objectOf, text } from '../tiled/fields.ts';
import { DEED_NAMES } from './deeds.ts';
import { MOST_ON_JOB, MOST_TIERS } from './limits.ts';

const MOST = { coin: 99_999, weeks: 20, jobs: 3 } as const;

const coin = wholeWithin(0, MOST.coin);
const scale = numberWithin(0, 10);
const words = text.trim().min(1, { error: 'some text' });
const terms = { strength: numberWithin(JOB_STRENGTH.least, JOB_STRENGTH.most), fee: coin, limit: coin };

const Injury = objectOf({
  skill: wholeWithin(-99, 99),
  health: wholeWithin(-999, 999),
  ap: wholeWithin(-9, 9),
}).partial();

const Trait = Injury.extend({
  about: words,
  death: numberWithin(0, 1).optional(),
  xp: wholeWithin(0, 9).optional(),
  heals: z.boolean({ error: 'true or false' }).optional(),
  fee: scale.optional(),
  limit: scale.optional(),
  price: scale.optional(),
});

/** What a tier or a starting crew may multiply. */
const Scales = objectOf({
  coin: scale,
  hire: scale,
  form: numberWithin(0.1, 10),
  strength: scale,
  fee: scale,
  limit: scale,
  premium: scale,
}).partial();

const Tier = Scales.extend({ name: words, about: words, picks: wholeWithin(1, 3).optional() });

/** Written in any letter case. */
function nameAmong(names: readonly string[], what: string): z.ZodType<string, string> {
  const listed = Object.fromEntries(names.map((name) => [name, name]));
  return text
    .refine((written) => nameIn(listed, written) !== undefined, {
      error: ({ input }) => `${what}, such as "${nearestWord(String(input), names) ?? names.at(-1)}"`,
    })
    .transform((written) => nameIn(listed, written)!);
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- the record's type is taken from it
export function seasonRulesSchema(content: Content) {
  const items = [...new Set([...Object.keys(content.items), ...Object.keys(content.weapons)])];
  const isGear = (item: string): boolean => ['weapon', 'armour'].includes(itemOf(content, item)!.kind);
  const supplies = items.filter((item) => Object.values(content.abilities).some((one) => one.item === item));
  const job = objectOf({
    strength: scale,
    fee: scale,
    spoils: arrayOf(nameAmong(items, 'an item')).default([]),
  });
  const upTo = (most: number): [number, { error: string }] => [most, { error: `a list of up to ${most}` }];
  const goals = objectOf(Object.fromEntries(GOALS.map((goal) => [goal, scale.optional()]))).refine(
    (all) => Object.keys(all).length > 0,
    { error: `one with any of ${GOALS.join(', ')}` },
  );
  const recruit = objectOf({ kind: nameAmong(Object.keys(content.kinds), 'a kind'), names: some(words) });
  const [clause, gear] = [
    nameAmong(crewClauses(content), "a crew's clause"),
    arrayOf(nameAmong(items.filter(isGear), 'a weapon or armour')),
  ];
  const crew = Scales.extend({
    about: words,
    tier: wholeWithin(1, MOST_TIERS).default(1),
    size: wholeWithin(1, MOST_ON_JOB).optional(),
    kinds: some(recruit.shape.kind).optional(),
    skill: Injury.shape.skill,
    health: Injury.shape.health,
    gear: gear.optional(),
    clauses: arrayOf(clause)
      .max(...upTo(MOST_CLAUSES))
      .default([]),
  });
  return objectOf({
    title: words.optional(),
    content: words.optional(),
    pieces: words.optional(),
    coin: coin.prefault(own.coin),
    hire: coin.prefault(own.hire),
    prices: scale.prefault(own.prices),
    clause: coin.prefault(own.clause),
    form: wholeWithin(1, MOST.coin).prefault(own.form),
    weeks: some(objectOf({ ...terms, premium: coin }))
      .max(...upTo(MOST.weeks))
      .prefault(own.weeks),
    lastJob: objectOf(terms).prefault(own.lastJob),
    jobs: some(job)
      .max(...upTo(MOST.jobs))
      .prefault(own.jobs),
    goals: goals.prefault(own.goals),
    difficulty: objectOf({ easy: scale, normal: scale, hard: scale }).prefault(own.difficulty),
    injuries: named(Injury).prefault(own.injuries),
    traits: named(Trait).prefault(own.traits),
    clauses: arrayOf(clause).prefault(crewClauses(content)),
    gear: gear.prefault(own.gear),
    supplies: arrayOf(nameAmong(supplies, 'an item that an ability uses')).prefault(own.supplies),
    recruits: some(recruit).prefault(own.recruits),
    surnames: some(words).prefault(own.surnames),
    tiers: some(Tier)
      .max(...upTo(MOST_TIERS))
      .prefault(own.tiers),
    // The game's own name its kinds and clauses, which a designer's season may not offer.
    crews: z.record(z.string(), crew, { error: 'a set of crews, each with its name' }).prefault({}),
    deeds: objectOf(Object.fromEntries(DEED_NAMES.map((deed) => [deed, clause.optional()]))).prefault({}),
  });
}

export type SeasonRules = z.infer<ReturnType<typeof seasonRulesSchema>>;
export type Injury = z.infer<typeof Injury>;
export type Trait = z.infer<typeof Trait>;
export type ScaledFigure = keyof z.infer<typeof Scales>;
export type StartingCrew = SeasonRules['crews'][string];

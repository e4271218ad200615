// Lays a pack over the records that are already in force.
import {
  COIN,
  isAudioSection,
  plainRecordName,
  SECTION_NAMES,
  SECTIONS,
  type Records,
  type Section,
} from './content.ts';
import { errorsOf, isFields, unknownEmptyFields, valueWords, type PackError } from './errors.ts';
import { wasFreeName } from './from-2.ts';
import { FIELD_GROUPS, inherited, withTrueAbout } from './inheritance.ts';
import { suggestion } from './near-miss.ts';
import { mismatchesIn } from './references.ts';

type Fields = Record<string, unknown>;

interface Findings {
  readonly errors: PackError[];
  readonly warnings: PackError[];
}

const NAME = /^\p{L}[\p{L}\p{M}\d'’ _.-]{0,39}$/u;
const MOST_RECORDS = 1000;

/** Names ignore letter case. Perks and clauses keep theirs for showing, and the rest are lower case. */
function mergeSection(section: Section, old: Fields, given: Fields, { errors, warnings }: Findings): Fields {
  const records = new Map(
    Object.entries(old).map(([name, record]) => [plainRecordName(name), { name, record }]),
  );
  const written = new Map<string, string>();
  for (const name of Object.keys(given)) {
    const refuse = (cause: string): void => void errors.push({ path: [section, name], cause });
    if (!NAME.test(name.trim()))
      refuse('a name must start with a letter, and have at most 40 letters, digits, spaces and hyphens.');
    else if (plainRecordName(name) === COIN) refuse(`"${COIN}" is money, and cannot be a record.`);
    else if (written.has(plainRecordName(name)))
      refuse(`it is also given as ${valueWords(written.get(plainRecordName(name)))}.`);
    else if (written.size === MOST_RECORDS) refuse(`a section may have ${MOST_RECORDS} records at most.`);
    else written.set(plainRecordName(name), name);
  }

  const done = new Map<string, unknown>();
  /** Undefined for a record that has an error, or comes from one. */
  const resolve = (key: string, chain: readonly string[]): unknown => {
    const name = written.get(key);
    if (name === undefined) return records.get(key)?.record;
    if (done.has(key)) return done.get(key);
    const refuse = (cause: string, ...path: PropertyKey[]): undefined => {
      errors.push({ path: [section, name, ...path], cause });
      return void done.set(key, undefined);
    };
    const body = given[name] ?? {};
    const fields = isAudioSection(section) && typeof body === 'string' ? { file: body } : body;
    if (!isFields(fields))
      return refuse(
        `it is ${valueWords(fields)}, but must be a set of fields, such as { from: ${records.keys().next().value ?? 'another'} }.`,
      );
    const { from = key, ...changes } = fields;
    const source = typeof from === 'string' ? plainRecordName(from) : '';
    const names = [...new Set([...records.keys(), ...written.keys()])].filter((other) => other !== key);
    if (source !== key && !names.includes(source))
      return refuse(`"from" is ${valueWords(from)}. ${suggestion(source, names)}`, 'from');
    if (chain.includes(source) || (source === key && 'from' in fields && !records.has(key)))
      return refuse(
        `"from" goes in a circle: ${[...chain.slice(Math.max(0, chain.indexOf(source))), key, source].join(', ')}.`,
        'from',
      );

    if (isFields(changes.look) && changes.look.colour === null)
      return refuse('"colour" is empty. Put it in quotes: YAML takes # for a comment.', 'look', 'colour');

    const isOwn =
      !('from' in fields) &&
      records.has(key) &&
      wasFreeName(section, key) &&
      SECTIONS[section].safeParse(inherited({}, changes)).success;
    if (isOwn)
      warnings.push({
        path: [section, name],
        cause: `it replaces the game's own of that name, wherever that is used. Rename it, or add "from: ${key}" to change the game's.`,
      });
    const changed = isOwn ? undefined : records.get(key)?.record;
    const start = source === key ? (changed ?? {}) : resolve(source, [...chain, key]);
    if (!start) return void done.set(key, undefined);
    const whole = inherited(start as Fields, changes);
    const { data, error } = SECTIONS[section].safeParse(whole);
    for (const { cause, path } of [
      ...unknownEmptyFields(SECTIONS[section], whole, [], changes),
      ...FIELD_GROUPS.flatMap((group) =>
        unknownEmptyFields(SECTIONS[section], whole, [group], changes[group]),
      ),
      ...(error ? errorsOf(SECTIONS[section], whole, error) : []),
    ])
      refuse(cause, ...path);
    done.set(key, data && withTrueAbout(start as Fields, changes, data));
    return done.get(key);
  };
  for (const key of written.keys()) resolve(key, []);
  for (const [key, name] of written)
    records.set(key, {
      name: records.get(key)?.name ?? (section === 'perks' || section === 'clauses' ? name.trim() : key),
      record: done.get(key),
    });
  return Object.fromEntries([...records.values()].map(({ name, record }) => [name, record]));
}

/** `pack` is as YAML gives it. The records are of no use if there is any error. */
export function mergePack(old: Partial<Records>, pack: unknown): { readonly records: Records } & Findings {
  const [errors, warnings]: [PackError[], PackError[]] = [[], []];
  const fieldsOf = (value: unknown, path: string[], what: string): Fields => {
    if (isFields(value ?? {})) return (value ?? {}) as Fields;
    errors.push({
      path,
      cause: `it is ${valueWords(value)}, but must be ${what}, each as "name:" on a line of its own.`,
    });
    return {};
  };
  const given = fieldsOf(pack, [], 'sections');
  for (const key of Object.keys(given).filter((name) => !Object.hasOwn(SECTIONS, name)))
    errors.push({ path: [key], cause: `there is no such section. ${suggestion(key, SECTION_NAMES)}` });
  const records = Object.fromEntries(
    SECTION_NAMES.map((section) => [
      section,
      mergeSection(section, old[section] ?? {}, fieldsOf(given[section], [section], 'records'), {
        errors,
        warnings,
      }),
    ]),
  ) as unknown as Records;
  return { records, errors: errors.length > 0 ? errors : mismatchesIn(records), warnings };
}

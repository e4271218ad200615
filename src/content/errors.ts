// What is wrong with a pack, in a designer's words.
import type { z } from 'zod';
import { fieldsAt } from './field-kinds.ts';
import { suggestion } from './near-miss.ts';
import { numberAdvice } from './number-advice.ts';

export interface PackError {
  /** The keys that lead to it from the top of the pack. */
  readonly path: readonly PropertyKey[];
  readonly cause: string;
}

const EXPECTED: Readonly<Record<string, string>> = {
  number: 'a number, with no quotes or unit',
  int: 'a whole number',
  boolean: 'true or false',
  string: 'text',
  array: 'a list, such as [one, two]',
  object: 'a set of fields, such as { name: value }',
  record: 'a set of fields, such as { name: value }',
};

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueWords(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a set of fields';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : String(value);
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  const field = `"${String(issue.path.findLast((key) => typeof key === 'string'))}"`;
  const is = `${field} is ${valueWords(value)}`;
  if (value === undefined) return `${field} is missing. Give it, or start from another record with "from".`;
  const isNumeric =
    issue.code === 'invalid_union' || (issue.code === 'invalid_type' && issue.expected === 'number');
  const advice = isNumeric && typeof value === 'string' && numberAdvice(value);
  if (advice) return `${is}. ${advice}`;
  if (issue.code === 'invalid_type')
    return `${is}, but must be ${EXPECTED[issue.expected] ?? issue.expected}.`;
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const limit = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
    return typeof value === 'number'
      ? `${is}, but must be ${limit}.`
      : `${field} must have a length of ${limit}.`;
  }
  const words = 'values' in issue ? issue.values : 'options' in issue ? issue.options : undefined;
  return words
    ? `${is}. ${suggestion(typeof value === 'string' ? value : '', words.map(String))}`
    : `${is}, but ${issue.message}.`;
}

function noSuchField(
  schema: z.ZodType,
  record: unknown,
  path: readonly PropertyKey[],
  key: string,
): PackError {
  const fields = [...(path.length === 0 ? ['from'] : []), ...fieldsAt(schema, record, path)];
  return { path: [...path, key], cause: `there is no field ${valueWords(key)}. ${suggestion(key, fields)}` };
}

/** A field that is left empty is taken out before the schema sees it, so its name is checked here. */
export function unknownEmptyFields(
  schema: z.ZodType,
  record: unknown,
  path: readonly string[],
  fields: unknown,
): PackError[] {
  const known = fieldsAt(schema, record, path);
  return Object.entries(isFields(fields) && known.length > 0 ? fields : {})
    .filter(([key, value]) => value === null && !known.includes(key))
    .map(([key]) => noSuchField(schema, record, path, key));
}

/** Paths are from the record. */
export function errorsOf(schema: z.ZodType, record: unknown, { issues }: z.ZodError): PackError[] {
  return issues.flatMap((issue) => {
    const { path } = issue;
    const value = path.reduce(
      (outer, key) => (outer as Record<PropertyKey, unknown> | undefined)?.[key],
      record,
    );
    if (issue.code !== 'unrecognized_keys') return [{ path, cause: causeOf(issue, value) }];
    return issue.keys.map((key) => noSuchField(schema, record, path, key));
  });
}

// What is wrong with a pack, in a designer's words.
import { z } from 'zod';
import { suggestion } from './near-miss.ts';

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

/** The fields that may stand at `path` in `value`. */
function fieldsAt(schema: z.core.$ZodType, value: unknown, path: readonly PropertyKey[]): string[] {
  const [key, ...rest] = path;
  const inner = (value as Record<PropertyKey, unknown> | undefined)?.[key!];
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, inner, rest);
  if (schema instanceof z.ZodRecord)
    return schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
  if (schema instanceof z.ZodObject)
    return key === undefined
      ? Object.keys(schema.shape)
      : fieldsAt(schema.shape[key as string] as z.ZodType, inner, rest);
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const { type } = value as { type: unknown };
    const fits = (option: z.core.$ZodType): boolean =>
      z.safeParse((option as z.ZodObject).shape.type as z.ZodType, type).success;
    return fieldsAt(schema.options.find(fits)!, value, path);
  }
  return fieldsAt((schema as z.ZodOptional).unwrap(), value, path);
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  const field = `"${String(issue.path.findLast((key) => typeof key === 'string'))}"`;
  const is = `${field} is ${valueWords(value)}`;
  if (value === undefined) return `${field} is missing. Give it, or start from another record with "from".`;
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

/** Paths are from the record. */
export function errorsOf(schema: z.ZodType, record: unknown, { issues }: z.ZodError): PackError[] {
  return issues.flatMap((issue) => {
    const { path } = issue;
    const value = path.reduce(
      (outer, key) => (outer as Record<PropertyKey, unknown> | undefined)?.[key],
      record,
    );
    if (issue.code !== 'unrecognized_keys') return [{ path, cause: causeOf(issue, value) }];
    const fields = [...(path.length === 0 ? ['from'] : []), ...fieldsAt(schema, record, path)];
    return issue.keys.map((key) => ({
      path: [...path, key],
      cause: `there is no field ${valueWords(key)}. ${suggestion(key, fields)}`,
    }));
  });
}

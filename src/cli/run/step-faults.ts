// What is wrong with the form of a step, in a designer's words.
import type { z } from 'zod';
import { suggestion } from '../../content/near-miss.ts';
import type { YamlPath } from '../../level/yaml/slip.ts';
import { quoted } from '../../tiled/problems.ts';

export interface StepFault {
  /** From the step to the field. */
  readonly keys: YamlPath;
  readonly cause: string;
}

const SORTS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};

/** What follows the field's name. */
function causeOf(issue: z.core.$ZodRawIssue): string | undefined {
  const is = `is ${JSON.stringify(issue.input)?.slice(0, 80)}`;
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    return `has no field ${quoted(issue.keys[0]!)}. ${suggestion(issue.keys[0]!, known)}`;
  }
  if (issue.input === undefined) return 'is missing.';
  if (issue.code === 'invalid_type') return `${is}, but takes ${SORTS[issue.expected] ?? issue.expected}.`;
  if (issue.code === 'invalid_value')
    return `${is}. ${suggestion(typeof issue.input === 'string' ? issue.input : '', issue.values.map(String))}`;
  if (issue.code === 'too_small') return `${is}, but the least is ${issue.minimum}.`;
  if (issue.code !== 'too_big') return undefined;
  return `${is}, but must be ${issue.inclusive ? 'at most' : 'under'} ${issue.maximum}.`;
}

/** Of the forms that a field may take, the issues of the one that was meant. */
function flattened(issue: z.core.$ZodIssue, outer: YamlPath): StepFault[] {
  const keys = [...outer, ...issue.path];
  if (issue.code === 'invalid_union') {
    const isMeant = (form: z.core.$ZodIssue[]): boolean =>
      !form.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
    return (issue.errors.find(isMeant) ?? issue.errors[0]!).flatMap((inner) => flattened(inner, keys));
  }
  const field = keys.length > 0 ? quoted(keys.map(String).join('.')) : 'this step';
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return [{ keys: [...keys, ...unknown], cause: `${field} ${issue.message}` }];
}

export function faultsAgainst(schema: z.ZodType, step: object): StepFault[] {
  const issues = schema.safeParse(step, { error: causeOf }).error?.issues ?? [];
  // A misspelt field is also a missing one, which need not be told.
  const unknown = issues.filter(({ code }) => code === 'unrecognized_keys');
  return (unknown.length > 0 ? unknown : issues).flatMap((issue) => flattened(issue, []));
}

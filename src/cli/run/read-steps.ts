// From a designer's file to steps. All that is wrong with it is told before anything is played.
import type { z } from 'zod';
import { suggestion } from '../../content/near-miss.ts';
import type { YamlPath } from '../../level/yaml/slip.ts';
import { readYaml } from '../../level/yaml/yaml-file.ts';
import { quoted } from '../../tiled/problems.ts';
import { EXIT, Failure } from '../failure.ts';
import { expectSchema, type ExpectStep } from './expect-schema.ts';
import { faultsAgainst, type StepFault } from './step-faults.ts';
import { STEP_SCHEMAS, type PlayedStep } from './step-schema.ts';

export type RunStep = PlayedStep | ExpectStep;

export interface StepsFile {
  readonly steps: readonly RunStep[];
  /** The file, the line and the step's number, for a step's index and any keys inside it. */
  where(index: number, keys?: YamlPath): string;
}

const MOST_ERRORS = 20;
const EXAMPLE = '{ type: end-turn }';
/** Fields in which a comma or a # may be meant. */
const FREE_TEXT = new Set<unknown>([
  'text',
  'name',
  'ending',
  'container',
  'exit',
  'door',
  'cart',
  'lamp',
  'alarm',
]);
/** Fields in which 1.000 can only be one. */
const FRACTIONAL = new Set<unknown>(['x', 'y', 'chance']);

function isProse(keys: YamlPath): boolean {
  return FREE_TEXT.has(keys.at(-1)) || keys.at(-2) === 'lines' || keys.at(-2) === 'choices';
}

function faultsIn(step: unknown): StepFault[] {
  if (typeof step !== 'object' || step === null || Array.isArray(step))
    return [{ keys: [], cause: `a step is a set of fields, such as ${EXAMPLE}.` }];
  if (!('type' in step)) {
    const [first = ''] = Object.keys(step);
    const advice = STEP_SCHEMAS.has(first) ? `Write type: ${first}.` : suggestion(first, ['type', 'expect']);
    return 'expect' in step
      ? faultsAgainst(expectSchema, step)
      : [{ keys: [], cause: `this step has no "type" and no "expect". ${advice}` }];
  }
  const type = typeof step.type === 'string' ? step.type : JSON.stringify(step.type);
  const schema: z.ZodType | undefined = STEP_SCHEMAS.get(type);
  if (schema) return faultsAgainst(schema, step);
  const advice = type === 'expect' ? 'Write { expect: { … } }.' : suggestion(type, [...STEP_SCHEMAS.keys()]);
  return [{ keys: ['type'], cause: `there is no step ${quoted(type)}. ${advice}` }];
}

function failureOf(messages: readonly string[]): Failure {
  const lines = messages.slice(0, MOST_ERRORS).map((message) => `error: ${message}`);
  if (messages.length > MOST_ERRORS) lines.push(`And ${messages.length - MOST_ERRORS} more.`);
  return new Failure(EXIT.badFile, lines);
}

/** `text` is YAML or JSON. Throws `Failure`. */
export function readSteps(path: string, text: string): StepsFile {
  const yaml = readYaml(path, text, isProse);
  const { data, errors, dottedThousands } = yaml;
  const unclear = dottedThousands.flatMap(({ keys, error }) => (FRACTIONAL.has(keys.at(-1)) ? [] : error));
  if (errors.length + unclear.length > 0)
    throw failureOf([...errors, ...unclear].map(({ message }) => message));
  if (!Array.isArray(data))
    throw failureOf([`${path}: it is not a list of steps. Start each with a dash, as in "- ${EXAMPLE}".`]);

  const where: StepsFile['where'] = (index, keys = []) =>
    `${yaml.where([index, ...keys])}, step ${index + 1}`;
  const faults = data.flatMap((step, index) =>
    faultsIn(step).map(({ keys, cause }) => `${where(index, keys)}: ${cause}`),
  );
  if (faults.length > 0) throw failureOf(faults);
  // Parsing puts the fields in their usual order.
  const steps = data.map((step) => STEP_SCHEMAS.get(step.type)?.parse(step) ?? step);
  return { steps: steps as RunStep[], where };
}

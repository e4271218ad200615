// What makes a run fail, in words.
import type { StepRefusal } from './play-step.ts';
import type { StepResult } from './play-steps.ts';
import type { StepsFile } from './read-steps.ts';

function refusalInWords(refusal: StepRefusal): string {
  if ('cause' in refusal) return `${refusal.reason}. ${refusal.cause}`;
  const { reason, ...details } = refusal;
  const more = Object.entries(details).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  return `${reason}${more.length > 0 ? ` (${more.join(', ')})` : ''}.`;
}

export function stepErrorsOf(file: StepsFile, { report, refusal, mismatches = [] }: StepResult): string[] {
  const { step, stopped, fault } = report;
  const where = step === 0 ? 'at the start' : file.where(step - 1);
  const errors = mismatches.map(
    ({ keys, field, expected, found }) =>
      `${file.where(step - 1, ['expect', ...keys])}: ${field}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}.`,
  );
  if (refusal) errors.push(`${where}: refused: ${refusalInWords(refusal)}`);
  if (stopped === 'limit') errors.push(`${where}: it did not come to an end, and was stopped.`);
  if (fault !== undefined) errors.push(`${where}: the story has a fault: ${fault}`);
  return errors.map((error) => `error: ${error}`);
}

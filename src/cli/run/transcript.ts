// A run for people: each step, what was said, and what it changed.
import { distance } from '../../geometry/point.ts';
import { asPlace } from '../figures.ts';
import { choiceInWords, sayingInWords } from '../sayings.ts';
import type { StepResult } from './play-steps.ts';
import type { RunStep } from './read-steps.ts';
import type { StepReport } from './report.ts';

/** Metres that a party member must have moved for it to be told. */
const MOVED = 0.05;

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(' ');
  return typeof value === 'object' ? asPlace(value as { x: number; y: number }) : `${value as string}`;
}

function headingOf(step: RunStep | undefined, { report, refusal, mismatches }: StepResult): string {
  if (!step) return 'Start';
  if ('expect' in step) return `${report.step}. expect: ${mismatches!.length === 0 ? 'ok' : 'FAILED'}`;
  const { type, ...fields } = step;
  const outcome = refusal ? ': REFUSED' : report.stopped ? ` (stopped: ${report.stopped})` : '';
  return `${report.step}. ${[type, ...Object.values(fields).map(valueInWords)].join(' ')}${outcome}`;
}

function situationOf({ map, phase, round, turn, alarm, ending }: StepReport): string {
  const now = phase === 'combat' ? `round ${round}, the ${turn}'s turn` : phase;
  return `${map}: ${ending === undefined ? now : `the ending "${ending}"`}${alarm === 'quiet' ? '' : `, alarm ${alarm}`}`;
}

function unitChanges(before: StepReport, after: StepReport): string[] {
  const gone = before.units.filter(({ name }) => !after.units.some((unit) => unit.name === name));
  const changed = after.units.flatMap((unit) => {
    const was = before.units.find(({ name }) => name === unit.name);
    if (!was) return `${unit.name} appears at ${asPlace(unit)}`;
    const changes = [
      unit.side === 'party' && distance(was, unit) > MOVED && `at ${asPlace(unit)}`,
      unit.side !== was.side && `now ${unit.side}`,
      unit.health !== was.health && `health ${was.health} to ${unit.health}`,
      unit.side === 'enemy' && unit.alert && !was.alert && 'alert',
    ].filter(Boolean);
    return changes.length > 0 ? `${unit.name} ${changes.join(', ')}` : [];
  });
  return [...changed, ...gone.map(({ name }) => `${name} is gone`)];
}

function changesSince(before: StepReport | undefined, after: StepReport): string[] {
  const objectives = after.objectives.filter(
    ({ name, status }) => !before?.objectives.some((was) => was.name === name && was.status === status),
  );
  return [
    ...(before && situationOf(before) === situationOf(after) ? [] : [situationOf(after)]),
    ...(before?.map === after.map ? unitChanges(before, after) : []),
    ...objectives.map(({ name, status }) => `${name}: ${status}`),
  ];
}

/** The start has no `step`, and nothing `before` it. */
export function transcriptOf(step: RunStep | undefined, result: StepResult, before?: StepReport): string[] {
  const { report, said, fired = [] } = result;
  const changes = [
    ...(fired.length > 0 ? [`fired: ${fired.join(', ')}`] : []),
    ...changesSince(before, report),
  ];
  const details = [
    ...said.map(sayingInWords),
    ...(result.refusal || result.mismatches ? [] : report.choices.map(choiceInWords)),
    ...(changes.length > 0 ? [`[${changes.join('; ')}]`] : []),
  ];
  return [headingOf(step, result), ...details.map((line) => `    ${line}`)];
}

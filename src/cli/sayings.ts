// A conversation as `talk` and `run` give it.
import type { Choice, Saying } from '../adventure/adventure.ts';
import type { Point } from '../geometry/point.ts';
import { inPercent } from './figures.ts';

export interface ReportedLine {
  readonly speaker?: string;
  readonly text: string;
}

export function linesAmong(said: readonly Saying[]): ReportedLine[] {
  return said.flatMap((saying) =>
    saying.type === 'line' ? { speaker: saying.speaker, text: saying.text } : [],
  );
}

export function faultAmong(said: readonly Saying[]): string | undefined {
  return said.find((saying) => saying.type === 'story-fault')?.message;
}

/** What is not a line is shown as its record, in brackets: "[got: coin, 30]". */
export function sayingInWords(saying: Saying): string {
  if (saying.type === 'line') return saying.speaker ? `${saying.speaker}: ${saying.text}` : saying.text;
  if (saying.type === 'check')
    return `[${saying.skill} at ${inPercent(saying.chance)}: ${saying.passed ? 'passed' : 'failed'}]`;
  const { type, ...fields } = saying;
  const spot = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  if (saying.type === 'camera') return `[camera: ${saying.unit ?? spot(saying.at)}]`;
  if (saying.type === 'fire') return `[fire: ${spot(saying.at)}]`;
  if (saying.type === 'walk') return `[walk: ${saying.unit}, ${spot(saying.route.at(-1)!)}]`;
  if (saying.type === 'face') return `[face: ${saying.unit}]`;
  return `[${[type, Object.values(fields).join(', ')].filter(Boolean).join(': ')}]`;
}

export function choiceInWords({ text, check }: Choice, index: number): string {
  return `  ${index + 1}. ${text}${check ? ` [${check.skill}, ${inPercent(check.chance)}]` : ''}`;
}

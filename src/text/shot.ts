// An outcome table in the player's words.
import type { Grading } from '../shot/bar.ts';
import { LEAN_COST } from '../shot/course.ts';
import type { Ended } from '../shot/endings.ts';
import { leanOf } from '../shot/five-rays.ts';
import type { Obstacle } from '../shot/hit-list.ts';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import { capital, inPoints, percent } from './numbers.ts';

/** Outcomes that a player would not tell apart, as one row of the table. */
export interface Slice {
  readonly label: string;
  readonly look: 'critical' | 'hit' | 'pierce' | 'obstacle' | 'person' | 'miss';
  /** The name of the one thing on the line of fire that it is about. */
  readonly obstacle?: string;
  readonly chance: number;
  /** Its chance in whole percent. Those of the hits add up to the chance to hit as shown, and all to 100. */
  readonly points: number;
  /** The least and the most, for those that hurt someone. */
  readonly damage?: readonly [number, number];
}

const ORDER: readonly Slice['look'][] = ['critical', 'hit', 'pierce', 'person', 'obstacle', 'miss'];

export function sliceOf(
  { end, name, through }: Ended,
  critical = false,
): Pick<Slice, 'label' | 'look' | 'obstacle'> {
  if (end === 'stray') return { look: 'miss', label: 'Miss' };
  if (end === 'unit') return { look: 'person', label: `Strikes ${name}`, obstacle: name };
  if (end === 'obstacle') return { look: 'obstacle', label: `Stopped by ${name}`, obstacle: name };
  if (through.length > 1) return { look: 'pierce', label: 'Hit through several things' };
  if (through[0])
    return { look: 'pierce', label: `Hit through ${through[0].name}`, obstacle: through[0].name };
  return critical ? { look: 'critical', label: 'Critical hit' } : { look: 'hit', label: 'Hit' };
}

/** A person's chance is also shown alone, so theirs is the last to be rounded the wrong way. */
function rounded(slices: readonly Slice[], total: number): Slice[] {
  return inPoints(slices, total, ({ look }) => look === 'person');
}

export function slicesOf({ outcomes, hit }: OutcomeTable): Slice[] {
  const slices = new Map<string, Slice>();
  for (const outcome of outcomes) {
    const { label, look, obstacle } = sliceOf(outcome, outcome.critical);
    const before = slices.get(label);
    const [least, most] = before?.damage ?? [Infinity, 0];
    const hurts = look !== 'miss' && look !== 'obstacle' && outcome.damage > 0;
    const damage = hurts
      ? ([Math.min(least, outcome.damage), Math.max(most, outcome.damage)] as const)
      : undefined;
    slices.set(label, {
      label,
      look,
      obstacle,
      damage,
      points: 0,
      chance: (before?.chance ?? 0) + outcome.chance,
    });
  }
  const sorted = [...slices.values()].sort((a, b) => ORDER.indexOf(a.look) - ORDER.indexOf(b.look));
  const hits = sorted.filter(({ look }) => ORDER.indexOf(look) <= ORDER.indexOf('pierce'));
  const headline = Math.round(hit * 100);
  return [...rounded(hits, headline), ...rounded(sorted.slice(hits.length), 100 - headline)];
}

const WAYS = { left: 'left', right: 'right', up: 'over', down: 'under' } as const;
const WAYS_ROUND = { left: 'left of', right: 'right of', up: 'over', down: 'under' } as const;

function obstacleWords({ name, kind, hides, density, cover }: Obstacle): string {
  if (kind === 'person') return `${name} hides ${percent(hides)}`;
  const ending = /[^s]s$/.test(name) ? '' : 's';
  return density < 1
    ? `${capital(name)} turn${ending} ${percent(cover)}`
    : `${capital(name)} hide${ending} ${percent(hides)}`;
}

/** Why the chance is what it is. */
export function reasonsOf(table: OutcomeTable | NoShot): string[] {
  const { line, rays, fired, hitList, leansRound } = table;
  if (rays.length === 0) return line === 'lean' ? ['Awkward: something is between you'] : [];
  const clip = percent(hitList.reduce((sum, obstacle) => sum + obstacle.clip, 0));
  // When the shooter also leans round cover, the lean round the wall is that of the centre ray.
  const way = WAYS[leanOf(rays, leansRound ? rays[0]! : fired) ?? 'left'];
  const lines = { lean: `Lean ${way}`, 'far-lean': `Lean far ${way}`, gap: 'Narrow gap' };
  return [
    ...(table.possible ? [`Aim alone: ${percent(table.base)}`] : []),
    ...(table.possible && line !== 'clear' && line !== 'blocked'
      ? [`${lines[line]}: ${clip} to clip the wall`]
      : []),
    ...(table.possible && leansRound
      ? [`Lean ${WAYS_ROUND[leanOf(rays, fired)!]} ${leansRound}: ${percent(LEAN_COST)} go wide`]
      : []),
    ...hitList.filter(({ hides }) => hides > 0).map(obstacleWords),
  ];
}

/** The thing in the way that spoils the most shots, by stopping them or leaving a scratch, if that is a tenth of all. */
export function chiefReasonOf({ outcomes }: OutcomeTable, grading: Grading): string | undefined {
  const spoilt = new Map<string, number>();
  for (const outcome of outcomes) {
    const { end, name, through, chance, course } = outcome;
    const isStopped = course !== undefined && end !== 'target';
    const by = isStopped ? name : grading(outcome) === 'scratch' ? through[0]?.name : undefined;
    if (by !== undefined) spoilt.set(by, (spoilt.get(by) ?? 0) + chance);
  }
  const [name, chance = 0] = [...spoilt].sort((a, b) => b[1] - a[1])[0] ?? [];
  return chance >= 0.1 ? `${capital(name!)} in the way` : undefined;
}

// An outcome table in the player's words.
import { leanOf } from '../../shot/five-rays.ts';
import type { NoShot, Outcome, OutcomeTable } from '../../shot/shot.ts';
import { capital, percent } from './percent.ts';
import type { Obstacle } from '../../shot/hit-list.ts';

/** Outcomes that a player would not tell apart, as one piece of the bar. */
export interface Slice {
  readonly label: string;
  readonly look: 'critical' | 'hit' | 'pierce' | 'obstacle' | 'person' | 'miss';
  readonly chance: number;
  /** The least and the most, for those that hurt someone. */
  readonly damage?: readonly [number, number];
}

const ORDER: readonly Slice['look'][] = ['critical', 'hit', 'pierce', 'person', 'obstacle', 'miss'];

export function sliceOf({ end, name, through, critical }: Outcome): Pick<Slice, 'label' | 'look'> {
  if (end === 'stray') return { look: 'miss', label: 'Miss' };
  if (end === 'unit') return { look: 'person', label: `Strikes ${name}` };
  if (end === 'obstacle') return { look: 'obstacle', label: `Stopped by ${name}` };
  if (through.length > 0)
    return {
      look: 'pierce',
      label: through.length === 1 ? `Hit through ${through[0]!.name}` : 'Hit through two things',
    };
  return critical ? { look: 'critical', label: 'Critical hit' } : { look: 'hit', label: 'Hit' };
}

export function slicesOf({ outcomes }: OutcomeTable): Slice[] {
  const slices = new Map<string, Slice>();
  for (const outcome of outcomes) {
    const { label, look } = sliceOf(outcome);
    const before = slices.get(label);
    const [least, most] = before?.damage ?? [Infinity, 0];
    const hurts = look !== 'miss' && look !== 'obstacle' && outcome.damage > 0;
    const damage = hurts
      ? ([Math.min(least, outcome.damage), Math.max(most, outcome.damage)] as const)
      : undefined;
    slices.set(label, { label, look, damage, chance: (before?.chance ?? 0) + outcome.chance });
  }
  return [...slices.values()].sort((a, b) => ORDER.indexOf(a.look) - ORDER.indexOf(b.look));
}

/** The share of all shots that end in an obstacle or go through it. */
export function chanceOfStriking({ outcomes }: OutcomeTable, obstacle: Obstacle): number {
  const strikes = (outcome: Outcome): boolean =>
    outcome.obstacle === obstacle || outcome.through.includes(obstacle);
  return outcomes.filter(strikes).reduce((sum, { chance }) => sum + chance, 0);
}

/** Why the chance is what it is. */
export function reasonsOf(table: OutcomeTable | NoShot): string[] {
  const { line, rays, fired, hitList } = table;
  if (rays.length === 0) return line === 'lean' ? ['Awkward: something is between you'] : [];
  const lean = leanOf(rays, fired);
  const clip = percent(1 - hitList.reduce((free, obstacle) => free * (1 - obstacle.clip), 1));
  const way = { left: 'left', right: 'right', up: 'over', down: 'under' }[lean ?? 'left'];
  const lines = { lean: `Lean ${way}`, 'far-lean': `Lean far ${way}`, gap: 'Narrow gap' };
  return [
    ...(table.possible ? [`Aim alone: ${percent(table.base)}`] : []),
    ...(table.possible && line !== 'clear' && line !== 'blocked'
      ? [`${lines[line]}: ${clip} to clip the wall`]
      : []),
    ...hitList
      .filter(({ hides }) => hides > 0)
      .map(({ name, kind, hides, density, cover }) => {
        if (kind === 'person') return `${name} is on the line`;
        const ending = /[^s]s$/.test(name) ? '' : 's';
        return density < 1
          ? `${capital(name)} turn${ending} ${percent(cover)}`
          : `${capital(name)} hide${ending} ${percent(hides)}`;
      }),
  ];
}

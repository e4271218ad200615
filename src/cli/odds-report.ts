// What `long-odds odds` prints, for programs and for people.
import { type Duel, rollDuel } from '../range/duel.ts';
import { distance } from '../geometry/point.ts';
import { refusalFor } from '../rules/actions/attack.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { type Ending, endingsOf, tallyOf } from '../shot/endings.ts';
import { type Line, leanOf } from '../shot/five-rays.ts';
import { MOST_IN_THE_WAY } from '../shot/occluders.ts';
import type { NoShot, NoShotReason, OutcomeTable } from '../shot/outcome.ts';
import { columns, inMetres, inPercent, printable } from './print.ts';

export interface Report {
  readonly possible: boolean;
  readonly reason?: string;
  readonly line: Line;
  readonly hit: number;
  readonly expectedDamage: number;
  readonly hitList: readonly { name: string; cover: number; distanceToTarget: number }[];
  readonly crossfire: OutcomeTable['crossfire'];
  readonly outcomes: readonly (Ending & { rolled?: number })[];
}

function reasonOf({ stage, shooter }: Duel, refused: NoShot): string {
  const refusal = refusalFor(refused);
  const by = ('by' in refusal && refusal.by) || 'cover';
  const reasons: Record<NoShotReason, string> = {
    'no-sight': 'no line of sight: a wall is in the way',
    'out-of-range': `out of range: the ${shooter.weapon.item} reaches ${inMetres(weaponOf(stage, shooter).range)}`,
    blocked: 'a wall blocks all five lines of fire',
    'stand-up': 'stand up first',
    covered: `the target is wholly hidden by ${by}`,
    cluttered: `more than ${MOST_IN_THE_WAY} things stand between the two`,
    sliver: 'only a sliver of the target shows, and neither can shoot the other',
  };
  return reasons[refused.reason];
}

export function reportOn(duel: Duel, rolls?: number): Report {
  const { table } = duel;
  const { possible, line } = table;
  if (!table.possible) {
    const reason = reasonOf(duel, table);
    return { possible, reason, line, hit: 0, expectedDamage: 0, hitList: [], crossfire: [], outcomes: [] };
  }
  const { hit, expectedDamage, crossfire } = table;
  const hitList = table.hitList.map(({ name, cover, distanceToTarget }) => ({
    name,
    cover,
    distanceToTarget,
  }));
  const endings = endingsOf(table.outcomes);
  const tally = rolls === undefined ? [] : tallyOf(endings, rollDuel(duel, rolls));
  const outcomes = endings.map((ending, n) => ({ ...ending, rolled: tally[n] }));
  return { possible, line, hit, expectedDamage, hitList, crossfire, outcomes };
}

const ENDS: Readonly<Record<Ending['end'], string>> = {
  target: 'hits',
  obstacle: 'stopped by',
  unit: 'strikes',
  stray: 'misses, into',
};

function outcomeRows({ outcomes }: Report): string[][] {
  const rolls = outcomes.reduce((sum, { rolled = 0 }) => sum + rolled, 0);
  return outcomes.map(({ end, name, through, chance, rolled }) => [
    inPercent(chance),
    ...(rolled === undefined ? [] : [`rolled ${rolled}`, `(${inPercent(rolled / rolls)})`]),
    `${ENDS[end]} ${name}${through.length > 0 ? `, through ${through.join(' and ')}` : ''}`,
  ]);
}

export function inWords({ stage, shooter, target, table }: Duel, report: Report): string[] {
  const { item: weapon, ammo } = shooter.weapon;
  const arm = weaponOf(stage, shooter).projectile === 'bullet' ? `${weapon}, ${ammo}` : weapon;
  const apart = inMetres(distance(shooter.at, target.at));
  const title = `${shooter.name} (${arm}, skill ${shooter.skill}) at ${target.name}, ${apart} away`;
  if (!report.possible) return [title, `No shot: ${report.reason}.`].map(printable);

  const section = (heading: string, rows: string[][]): string[] =>
    rows.length > 0 ? ['', heading, ...columns(rows)] : [];
  const lean = isMelee(stage, shooter) ? undefined : leanOf(table.rays, table.fired);
  const line = table.leansRound
    ? `${report.line}, leaning ${lean} round ${table.leansRound}`
    : [report.line, lean].join(' ').trim();
  return [
    title,
    `Hit ${inPercent(report.hit)}, expected damage ${report.expectedDamage.toFixed(1)}, line ${line}`,
    ...section(
      'In the way',
      report.hitList.map(({ name, cover, distanceToTarget }) => [
        inPercent(cover),
        `${name}, ${inMetres(distanceToTarget)} from the target`,
      ]),
    ),
    ...section(
      'At risk',
      report.crossfire.map(({ name, chance }) => [inPercent(chance), name]),
    ),
    ...section('Outcomes', outcomeRows(report)),
  ].map(printable);
}

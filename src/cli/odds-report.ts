// What `long-odds odds` prints, for programs and for people.
import { distance } from '../geometry/point.ts';
import { rollDuel, type Duel } from '../range/duel.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { gradingOf } from '../rules/actions/grading.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { tallyOf, type Ending } from '../shot/endings.ts';
import { leanOf } from '../shot/five-rays.ts';
import { oddsReport, type OddsReport } from '../simulator/odds-report.ts';
import { columns, inMetres, inPercent } from './figures.ts';

export function reportOn(duel: Duel, rolls?: number): OddsReport {
  const { stage, state, shooter, target, table } = duel;
  const report = oddsReport(
    table,
    { item: shooter.weapon.item, range: weaponOf(stage, shooter).range },
    gradingOf(stage, state, shooter, target),
  );
  if (rolls === undefined) return report;
  const tally = tallyOf(report.outcomes, rollDuel(duel, rolls));
  return { ...report, outcomes: report.outcomes.map((ending, n) => ({ ...ending, rolled: tally[n] })) };
}

const ENDS: Readonly<Record<Ending['end'], string>> = {
  target: 'hits',
  obstacle: 'stopped by',
  unit: 'strikes',
  stray: 'misses, into',
};

function outcomeRows({ outcomes }: OddsReport): string[][] {
  const rolls = outcomes.reduce((sum, { rolled = 0 }) => sum + rolled, 0);
  return outcomes.map(({ end, name, through, chance, rolled }) => [
    inPercent(chance),
    ...(rolled === undefined ? [] : [`rolled ${rolled}`, `(${inPercent(rolled / rolls)})`]),
    `${ENDS[end]} ${name}${through.length > 0 ? `, through ${through.join(' and ')}` : ''}`,
  ]);
}

export function inWords({ stage, shooter, target, table }: Duel, report: OddsReport): string[] {
  const { item: weapon, ammo } = shooter.weapon;
  const arm = weaponOf(stage, shooter).projectile === 'bullet' ? `${weapon}, ${ammo}` : weapon;
  const apart = inMetres(distance(shooter.at, target.at));
  const title = `${shooter.name} (${arm}, skill ${shooter.skill}) at ${target.name}, ${apart} away`;
  if (!report.possible) return [title, `No shot: ${report.reason}.`];

  const section = (heading: string, rows: string[][]): string[] =>
    rows.length > 0 ? ['', heading, ...columns(rows)] : [];
  const lean = isMelee(stage, shooter) ? undefined : leanOf(table.rays, table.fired);
  const line = table.leansRound
    ? `${report.line}, leaning ${lean} round ${table.leansRound}`
    : [report.line, lean].join(' ').trim();
  return [
    title,
    `Hit ${inPercent(report.hit)}, kill ${inPercent(report.kill)}, expected damage ${report.expectedDamage.toFixed(1)}, line ${line}`,
    ...(table.possible && table.modified
      ? [
          `Without ${[...new Set(table.modified.by.map(({ name }) => name))].join(', ')} it is ${inPercent(table.modified.plain)}`,
        ]
      : []),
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
  ];
}

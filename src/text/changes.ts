// What an ability would do, in the rows and notes of its preview.
import type { Content } from '../content/content.ts';
import type { Preview } from '../input/preview.ts';
import type { Change } from '../rules/effects/change.ts';
import { capital, percent } from './numbers.ts';
import { statusAbout, zoneAbout } from './records.ts';

type Row = readonly [what: string, effect: string];

export function changeRows(change: Change, { unit, shelter = [] }: Preview): Row[] {
  switch (change.type) {
    case 'harm':
      return [
        [
          change.shielded > 0.005 ? `${change.unit}, ${percent(change.shielded)} shielded` : change.unit,
          `${change.damage} dmg`,
        ],
      ];
    case 'heal':
      return [[change.unit, `+${change.health} health`]];
    case 'status':
      return [[change.unit, change.status]];
    case 'move':
      return [[change.unit, change.unit === unit.name ? 'goes there' : 'pushed']];
    case 'zone':
      return change.units.map((name) => [name, `in the ${change.zone.name}`]);
    case 'cover':
      return shelter.map(({ enemy, friend, before, after }) => [
        `${enemy} on ${friend}`,
        `${percent(before)} to ${percent(after)}`,
      ]);
    default:
      return [];
  }
}

export function changeNote(content: Content, change: Change): string | undefined {
  if (change.type === 'zone') return `${capital(change.zone.name)}: ${zoneAbout(content, change.zone.name)}`;
  const about = change.type === 'status' && statusAbout(content, change.status);
  if (about) return `${capital(change.status)}: ${about}`;
  return change.type === 'noise' ? `Heard at ${change.metres} m` : undefined;
}

export function noChangesWords({ shelter }: Preview): string {
  return shelter ? "It is in nobody's line of fire yet." : 'It touches nobody in sight.';
}

// What an ability would do, in the rows and notes of its preview.
import type { Content } from '../content/content.ts';
import type { Preview } from '../input/preview.ts';
import type { Change } from '../rules/effects/change.ts';
import { capital, percent } from './numbers.ts';
import { statusAbout, zoneAbout } from './records.ts';
import type { Result } from '../rules/actions/use.ts';

type Row = readonly [what: string, effect: string];

function changeRows(change: Change, { unit, shelter = [] }: Preview): Row[] {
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
      return [[change.unit, change.unit === unit.name ? 'goes there' : 'moved']];
    case 'stress':
      return [[change.unit, change.points > 0 ? 'shaken' : 'steadied']];
    case 'drift':
      return [[capital(change.zone.name), 'blown along']];
    case 'burst':
      return [[capital(change.ability), 'goes off']];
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

/** A row for each unit or thing and each different fate, with its chance unless it is certain. */
export function resultRows(results: readonly Result[], preview: Preview): Row[] {
  const chances = new Map<string, { row: Row; chance: number }>();
  for (const { changes, chance } of results) {
    const fates = new Map<string, string[]>();
    for (const [what, effect] of changes.flatMap((change) => changeRows(change, preview)))
      fates.set(what, [...(fates.get(what) ?? []), effect]);
    for (const [what, effects] of fates) {
      const row = [what, effects.join(', ')] as const;
      chances.set(row.join(), { row, chance: chance + (chances.get(row.join())?.chance ?? 0) });
    }
  }
  return [...chances.values()]
    .sort((a, b) => a.row[0].localeCompare(b.row[0], 'en') || b.chance - a.chance)
    .map(({ row: [what, effect], chance }) => [
      what,
      chance > 1 - 1e-9 ? effect : `${effect} (${percent(chance)})`,
    ]);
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

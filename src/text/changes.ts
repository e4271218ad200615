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
      return change.shielded > 0.005 ? [[change.unit, 'shielded']] : [];
    case 'heal':
      return [[change.unit, `+${change.health} health`]];
    case 'status':
      return [[change.unit, change.status]];
    case 'move':
      return [[change.unit, change.unit === unit.name ? 'goes there' : 'moved']];
    case 'stress':
      return [[change.unit, change.points > 0 ? 'shaken' : 'steadied']];
    case 'takedown':
      return [[change.unit, 'knocked out, and spared']];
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

/** What happens to one unit or thing in some of the ways that an ability may turn out. */
interface Fate {
  readonly what: string;
  readonly effects: readonly string[];
  readonly damages: readonly number[];
  readonly chance: number;
}

function fatesIn({ changes, chance }: Result, preview: Preview): Fate[] {
  const rows = changes.flatMap((change) => changeRows(change, preview));
  const harms = changes.filter((change) => change.type === 'harm');
  return [...new Set([...harms.map(({ unit }) => unit), ...rows.map(([what]) => what)])].map((what) => {
    const damage = harms.reduce((sum, harm) => sum + (harm.unit === what ? harm.damage : 0), 0);
    const effects = new Set(rows.filter(([other]) => other === what).map(([, effect]) => effect));
    return { what, effects: [...effects], damages: damage > 0 ? [damage] : [], chance };
  });
}

/** A row for each different fate, with its chance unless it is certain. Fates that differ only in damage share one. */
export function resultRows(results: readonly Result[], preview: Preview): Row[] {
  const fates = new Map<string, Fate>();
  for (const fate of results.flatMap((result) => fatesIn(result, preview))) {
    const key = JSON.stringify([fate.what, fate.effects, fate.damages.length]);
    const alike = fates.get(key);
    fates.set(
      key,
      alike
        ? { ...fate, damages: [...alike.damages, ...fate.damages], chance: alike.chance + fate.chance }
        : fate,
    );
  }
  return [...fates.values()].map(({ what, effects, damages, chance }) => {
    const range = [...new Set([Math.min(...damages), Math.max(...damages)])].join('-');
    const words = [...(damages.length > 0 ? [`${range} dmg`] : []), ...effects].join(', ');
    return [what, chance > 1 - 1e-9 ? words : `${words} (${percent(chance)})`];
  });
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

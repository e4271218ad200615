// What an ability would do, row by row.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { Preview } from '../../input/preview.ts';
import type { Change } from '../../rules/effects/change.ts';
import { ContentContext } from '../icon.tsx';
import { capital, percent } from '../../text/numbers.ts';
import { statusAbout, zoneAbout } from '../../text/records.ts';

type Row = readonly [what: string, effect: string];

function rowsOf(content: Content, change: Change, { unit, shelter = [] }: Preview): Row[] {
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

function noteOf(content: Content, change: Change): string | undefined {
  if (change.type === 'zone') return `${capital(change.zone.name)}: ${zoneAbout(content, change.zone.name)}`;
  const about = change.type === 'status' && statusAbout(content, change.status);
  if (about) return `${capital(change.status)}: ${about}`;
  return change.type === 'noise' ? `Heard at ${change.metres} m` : undefined;
}

export function Changes({ preview, changes }: { preview: Preview; changes: readonly Change[] }): JSX.Element {
  const content = useContext(ContentContext);
  const rows = changes.flatMap((change) => rowsOf(content, change, preview));
  const notes = new Set(changes.flatMap((change) => noteOf(content, change) ?? []));
  const none = preview.shelter ? "It is in nobody's line of fire yet." : 'It touches nobody in sight.';
  return (
    <>
      {rows.length === 0 && <p class="faint">{none}</p>}
      {rows.length > 0 && (
        <table class="outcomes">
          <tbody>
            {rows.map(([what, effect], n) => (
              <tr key={n}>
                <th scope="row">{what}</th>
                <td>{effect}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {[...notes].map((note) => (
        <p key={note} class="faint">
          {note}
        </p>
      ))}
    </>
  );
}

// What an ability would do, row by row.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Preview } from '../../input/preview.ts';
import type { Change } from '../../rules/effects/change.ts';
import { ContentContext } from '../icon.tsx';
import { changeNote, changeRows, noChangesWords } from '../../text/changes.ts';

export function Changes({ preview, changes }: { preview: Preview; changes: readonly Change[] }): JSX.Element {
  const content = useContext(ContentContext);
  const rows = changes.flatMap((change) => changeRows(change, preview));
  const notes = new Set(changes.flatMap((change) => changeNote(content, change) ?? []));

  return (
    <>
      {rows.length === 0 && <p class="faint">{noChangesWords(preview)}</p>}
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

// What an ability would do, row by row.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Preview } from '../../input/preview.ts';
import type { Result } from '../../rules/actions/use.ts';
import { ContentContext } from '../icon.tsx';
import { changeNote, resultRows, noChangesWords } from '../../text/changes.ts';

export function Changes({ preview, results }: { preview: Preview; results: readonly Result[] }): JSX.Element {
  const content = useContext(ContentContext);
  const rows = resultRows(results, preview);
  const changes = results.flatMap((result) => result.changes);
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

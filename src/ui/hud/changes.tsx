// What an ability would do, row by row, and what a shot would do besides its wound.
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Preview } from '../../input/preview.ts';
import type { Forecast } from '../../rules/forecast/forecast.ts';
import { noChangesWords, resultNotes, resultRows } from '../../text/changes.ts';
import { ContentContext } from '../icon.tsx';

export function Changes({
  preview,
  forecast,
  isFull,
}: {
  preview: Preview;
  forecast: Forecast;
  isFull: boolean;
}): JSX.Element {
  const content = useContext(ContentContext);
  const [rows, notes] = useMemo(
    () => [resultRows(content, forecast, preview), resultNotes(content, forecast, preview)] as const,
    [forecast],
  );
  return (
    <>
      {rows.length === 0 && preview.intent.type === 'use' && <p class="faint">{noChangesWords(preview)}</p>}
      {rows.length > 0 && (
        <table class="outcomes changes">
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
      {isFull &&
        notes.map((note) => (
          <p key={note} class="faint">
            {note}
          </p>
        ))}
    </>
  );
}

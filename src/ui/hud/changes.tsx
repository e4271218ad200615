// What an ability would do, row by row, and what a shot would do besides its wound.
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Preview } from '../../input/preview.ts';
import type { Forecast } from '../../rules/forecast/forecast.ts';
import { burstNames, noChangesWords, resultNotes, resultRows } from '../../text/changes.ts';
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
  const [all, notes, bursts] = useMemo(
    () =>
      [
        resultRows(content, forecast, preview),
        resultNotes(content, forecast, preview),
        burstNames(content, forecast),
      ] as const,
    [forecast],
  );
  // The bar has told what an attack does, so a brief card adds only what follows for its target, and what goes off.
  const isTold = ([what]: (typeof all)[number]): boolean =>
    isFull || preview.intent.type !== 'attack' || what === preview.target?.name || bursts.includes(what);
  const rows = all.filter(isTold);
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

import type { JSX } from 'preact';
import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import { reasonsOf, slicesOf } from '../text/shot.ts';
import { ODDS_TEXT } from '../text/odds.ts';

/** The whole outcome table. Each kind of row has a pattern as well as a colour. */
export function OutcomeRows({ table }: { table: OutcomeTable }): JSX.Element {
  return (
    <table class="outcomes" aria-label={ODDS_TEXT.outcomes}>
      {table.expectedDamage > 0 && <caption class="faint">{ODDS_TEXT.average(table.expectedDamage)}</caption>}
      <tbody>
        {slicesOf(table).map(({ label, look, points, damage }) => (
          <tr key={label}>
            <th scope="row">
              <span class={`slice ${look}`} />
              {label}
            </th>
            <td class="faint">{damage && ODDS_TEXT.damageRange(damage)}</td>
            <td>{ODDS_TEXT.points(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Reasons({ table }: { table: OutcomeTable | NoShot }): JSX.Element {
  return (
    <ul class="reasons" aria-label={ODDS_TEXT.reasons}>
      {reasonsOf(table).map((reason, n) => (
        <li key={n}>{reason}</li>
      ))}
    </ul>
  );
}

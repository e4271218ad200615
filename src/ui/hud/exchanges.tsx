// The odds between the end of a walk and each enemy.
import type { JSX } from 'preact';
import type { Exchange } from '../../input/sketch.ts';
import { percent } from '../../text/numbers.ts';
import { EXCHANGE_TEXT } from '../../text/preview.ts';

/** Rows, on a card that is kept brief. */
export const BRIEF_EXCHANGES = 3;

/** The most dangerous come first. */
export function Exchanges({
  exchanges,
  isFull,
}: {
  exchanges: readonly Exchange[];
  isFull: boolean;
}): JSX.Element {
  const odds = (chance: number): string => (chance === 0 ? '-' : percent(chance));
  return (
    <table class="outcomes" aria-label={EXCHANGE_TEXT.title}>
      <thead>
        <tr class="faint">
          <th>{EXCHANGE_TEXT.enemy}</th>
          <th class="own-ink">{EXCHANGE_TEXT.yours}</th>
          <th class="foe-ink">{EXCHANGE_TEXT.theirs}</th>
        </tr>
      </thead>
      <tbody>
        {exchanges
          .filter(({ visible, yours, theirs }) => visible || yours + theirs > 0)
          .toSorted((a, b) => b.theirs - a.theirs || b.yours - a.yours)
          .slice(0, isFull ? undefined : BRIEF_EXCHANGES)
          .map(({ enemy, visible, yours, theirs }) => (
            <tr key={enemy.name}>
              <th scope="row">
                {enemy.name} {!visible && <span class="faint">{EXCHANGE_TEXT.lastSeen}</span>}
                {enemy.watching && <span class="warning">{EXCHANGE_TEXT.watching}</span>}
              </th>
              <td class="own-ink">{odds(yours)}</td>
              <td class="foe-ink">{odds(theirs)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

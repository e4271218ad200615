import type { JSX } from 'preact';
import type { Session } from '../../game/session.ts';
import { opposing } from '../../rules/state/state.ts';
import { LUCK_TEXT, expectedHitsWords, luckVerdict } from '../../text/luck.ts';
import { sideName } from '../../text/sides.ts';

/** Each side's hits beside the sum of its chances, as far as the viewer saw. */
export function LuckReport({ session }: { session: Session }): JSX.Element | null {
  const { side: viewer } = session.viewer;
  const luck = session.adventure.luck[viewer];
  if (!luck) return null;
  return (
    <table class="luck" aria-label={LUCK_TEXT.title}>
      <caption>{luckVerdict(luck, viewer, (side) => sideName(session, side))}</caption>
      <thead>
        <tr class="faint">
          <td />
          <th scope="col">{LUCK_TEXT.attacks}</th>
          <th scope="col">{LUCK_TEXT.hits}</th>
          <th scope="col">{LUCK_TEXT.expected}</th>
        </tr>
      </thead>
      <tbody>
        {[viewer, opposing(viewer)].map((side) => (
          <tr key={side}>
            <th scope="row" class={side === viewer ? 'own-ink' : 'foe-ink'}>
              {sideName(session, side) ?? (side === viewer ? LUCK_TEXT.you : LUCK_TEXT.enemy)}
            </th>
            <td>{luck[side].attacks}</td>
            <td>{luck[side].hits}</td>
            <td>{expectedHitsWords(luck[side])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

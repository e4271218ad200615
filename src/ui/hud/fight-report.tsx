import type { ComponentChildren, JSX } from 'preact';
import { bestOf } from '../../adventure/tally.ts';
import type { Session } from '../../game/session.ts';
import { unitNamed } from '../../rules/state/state.ts';
import { type Unit, isUp } from '../../rules/state/unit.ts';
import { FEAT_TEXT, FIGHT_REPORT_TEXT as TEXT } from '../../text/end-screen.ts';
import { Portrait } from '../icon.tsx';

function Losses({
  title,
  units,
  viewer,
}: {
  title: string;
  units: readonly Unit[];
  viewer: Unit['side'];
}): JSX.Element | null {
  if (units.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="losses">
        {units.map((unit) => (
          <li
            key={unit.name}
            class={unit.side === viewer ? 'own-ink' : unit.side === 'neutral' ? '' : 'foe-ink'}
          >
            <Portrait unit={unit} />
            {unit.name}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Who did best of the viewer's side, who is known to be out of the fight, and `book`, the way to the form book. */
export function FightReport({ session, book }: { session: Session; book: ComponentChildren }): JSX.Element {
  const { state, tallies } = session.adventure;
  const { side } = state;
  const best = bestOf(tallies);
  const others = state.sightings[side].map(({ unit }) => unitNamed(state, unit.name) ?? unit);
  const out = [
    ...state.units.filter((unit) => unit.side === side),
    ...others.filter((unit) => unit.side !== side),
  ].filter((unit) => !isUp(unit));
  const outBy = (broken: Unit['broken']): Unit[] => out.filter((unit) => unit.broken === broken);
  return (
    <div class="scroller fight-report">
      {book}
      {best.length > 0 && (
        <ul class="feats" aria-label={TEXT.best}>
          {best.map(({ feat, tally }) => (
            <li key={feat}>
              <small>{FEAT_TEXT[feat].title}</small>
              <Portrait unit={unitNamed(state, tally.unit)!} />
              <span class="own-ink">{tally.unit}</span> <small>{FEAT_TEXT[feat].figure(tally)}</small>
            </li>
          ))}
        </ul>
      )}
      <div class="out">
        <Losses title={TEXT.fell} units={outBy(undefined)} viewer={side} />
        <Losses title={TEXT.knockedOut} units={outBy('knocked-out')} viewer={side} />
        <Losses title={TEXT.gaveUp} units={outBy('gave-up')} viewer={side} />
      </div>
    </div>
  );
}

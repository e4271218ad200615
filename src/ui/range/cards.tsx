// What the table predicts, and what a volley counted.
import type { JSX } from 'preact';
import type { Duel } from '../../range/duel.ts';
import { VOLLEY_SHOTS } from '../../range/volley.ts';
import { attackAp, refusalFor } from '../../rules/actions/attack.ts';
import { gradingOf } from '../../rules/actions/grading.ts';
import type { Impact } from '../../rules/state/events.ts';
import { apWords } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import { DUEL_TEXT, expectedWords, VOLLEY_TEXT, volleyRows } from '../../text/range.ts';
import { refusalWords } from '../../text/refusals.ts';
import { Icon, Portrait } from '../icon.tsx';
import { keyLabel } from '../key-labels.ts';
import { Headline } from '../odds-bar.tsx';
import { OutcomeRows, Reasons } from '../outcome-rows.tsx';
import { settings } from '../settings.ts';

export function OddsCard({ duel }: { duel: Duel }): JSX.Element {
  const { stage, state, shooter, target, attack, table } = duel;
  return (
    <section class="panel preview-card" aria-label={DUEL_TEXT.title}>
      <div class="details">
        <header>
          <Portrait unit={target} />
          <h3>
            {DUEL_TEXT.heading(duel)}
            <small>{DUEL_TEXT.target(duel)}</small>
          </h3>
          <span class="ap">{apWords(attackAp(stage, shooter, attack))}</span>
        </header>
        {table.possible ? (
          <>
            <Headline table={table} grading={gradingOf(stage, state, shooter, target)} />
            <OutcomeRows table={table} />
          </>
        ) : (
          <>
            <p class="chance">
              <strong class="warning">{ODDS_TEXT.noShot}</strong>
            </p>
            <p class="warning">{refusalWords(refusalFor(table))}.</p>
          </>
        )}
        <Reasons table={table} />
        {table.possible && table.crossfire.length > 0 && (
          <p class="alarm">
            <Icon name="warning" /> {DUEL_TEXT.atRisk(table)}
          </p>
        )}
      </div>
    </section>
  );
}

interface VolleyProps {
  readonly duel: Duel;
  readonly impacts: readonly Impact[];
  readonly onFire: () => void;
}

export function VolleyCard({ duel: { table }, impacts, onFire }: VolleyProps): JSX.Element {
  return (
    <section class="panel volley" aria-label={VOLLEY_TEXT.title}>
      <button class="primary" disabled={!table.possible} onClick={onFire}>
        {VOLLEY_TEXT.fire(VOLLEY_SHOTS)}{' '}
        <kbd aria-hidden="true">{keyLabel(settings.value.keys['end-turn'])}</kbd>
      </button>
      {table.possible && impacts.length > 0 && (
        <div class="scroller">
          <table class="outcomes" aria-label={VOLLEY_TEXT.table}>
            <thead>
              <tr class="faint">
                <th>{VOLLEY_TEXT.fired(impacts.length)}</th>
                <th>{VOLLEY_TEXT.counted}</th>
                <th>{VOLLEY_TEXT.predicted}</th>
              </tr>
            </thead>
            <tbody>
              {volleyRows(table, impacts).map(({ label, look, counted, predicted }) => (
                <tr key={label}>
                  <th scope="row">
                    <span class={`slice ${look}`} />
                    {label}
                  </th>
                  <td>{counted}</td>
                  <td class="faint">{expectedWords(predicted)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

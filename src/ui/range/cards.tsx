// What the table predicts, and what a volley counted.
import type { JSX } from 'preact';
import type { Duel } from '../../range/duel.ts';
import type { Impact } from '../../rules/state/events.ts';
import { VOLLEY_SHOTS, fateOf } from '../../range/volley.ts';
import { distance } from '../../geometry/point.ts';

import { attackAp, refusalFor } from '../../rules/actions/attack.ts';
import { type Ending, endingsOf, tallyOf } from '../../shot/endings.ts';
import { Icon, Portrait } from '../icon.tsx';
import { OutcomeBar, Reasons } from '../outcome-bar.tsx';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';
import { capital, percent } from '../../text/numbers.ts';
import { refusalWords } from '../../text/refusals.ts';

export function OddsCard({ duel }: { duel: Duel }): JSX.Element {
  const { stage, shooter, target, attack, table } = duel;
  return (
    <section class="panel preview-card" aria-label="Odds">
      <header>
        <Portrait unit={target} />
        <h3>
          {capital(shooter.weapon.item)} at {distance(shooter.at, target.at).toFixed(1)} m
          <small>
            {target.maxHealth} health{target.armour > 0 && `, ${target.armour} armour`}, line: {table.line}
          </small>
        </h3>
        <span class="ap">{attackAp(stage, shooter, attack)} AP</span>
      </header>
      <p class="chance">
        {table.possible ? <strong>{percent(table.hit)}</strong> : <strong class="warning">No shot</strong>}
        {table.possible && 'to hit'}
        {table.possible && <span class="faint">{table.expectedDamage.toFixed(1)} dmg on average</span>}
      </p>
      {table.possible ? (
        <OutcomeBar table={table} />
      ) : (
        <p class="warning">{refusalWords(refusalFor(table))}.</p>
      )}
      <Reasons table={table} />
      {table.possible && table.crossfire.length > 0 && (
        <p class="alarm">
          <Icon name="warning" /> At risk:{' '}
          {table.crossfire.map(({ name, chance }) => `${name} ${percent(chance)}`).join(', ')}
        </p>
      )}
    </section>
  );
}

function endingWords({ end, name, through }: Ending): string {
  const ends = {
    target: 'Hit',
    obstacle: `Stopped by ${name}`,
    unit: `Strikes ${name}`,
    stray: `Miss: ${name}`,
  };
  return through.length > 0 ? `${ends[end]}, through ${through.join(', ')}` : ends[end];
}

/** Shots that the table predicts. What can happen is never shown as 0. */
function expectedWords(shots: number): string {
  return shots < 0.05 ? '<0.1' : shots.toFixed(shots < 9.95 ? 1 : 0);
}

interface VolleyProps {
  readonly duel: Duel;
  readonly impacts: readonly Impact[];
  readonly onFire: () => void;
}

export function VolleyCard({ duel: { table }, impacts, onFire }: VolleyProps): JSX.Element {
  const endings = table.possible ? endingsOf(table.outcomes).sort((a, b) => b.chance - a.chance) : [];
  const counts = tallyOf(endings, impacts);
  return (
    <section class="panel volley" aria-label="Volley">
      <button class="primary" disabled={!table.possible} onClick={onFire}>
        Fire {VOLLEY_SHOTS.toLocaleString('en')} shots{' '}
        <kbd aria-hidden="true">{keyName(settings.value.keys['end-turn'])}</kbd>
      </button>
      {impacts.length > 0 && (
        <div class="scroller">
          <table class="outcomes" aria-label="Counted and predicted">
            <thead>
              <tr class="faint">
                <th>{impacts.length.toLocaleString('en')} fired</th>
                <th>Counted</th>
                <th>Predicted</th>
              </tr>
            </thead>
            <tbody>
              {endings.map((ending, n) => (
                <tr key={n}>
                  <th scope="row">
                    <span class={`slice fate-${fateOf(ending)}`} />
                    {endingWords(ending)}
                  </th>
                  <td>{counts[n]}</td>
                  <td class="faint">{expectedWords(ending.chance * impacts.length)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

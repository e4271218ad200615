import type { JSX } from 'preact';
import { distance } from '../../geometry/point.ts';
import type { Exchange, Preview } from '../../input/preview.ts';
import { routeLength } from '../../world/route.ts';
import { ContentContext, Icon, Portrait } from '../icon.tsx';
import { OutcomeBar, Reasons } from '../outcome-bar.tsx';
import { capital, percent } from '../../text/numbers.ts';
import { refusalWords } from '../../text/refusals.ts';
import { useContext } from 'preact/hooks';
import { abilityAbout, statusAbout } from '../../text/records.ts';
import { Changes } from './changes.tsx';

function titleOf({ intent, steps, target }: Preview): string {
  if (intent.type === 'go') return `Walk ${routeLength(steps.walk ?? []).toFixed(1)} m`;
  if (intent.type === 'talk') return `Talk to ${intent.target}`;
  if (intent.type === 'loot') return 'Look inside';
  if (intent.type === 'door') return intent.open ? 'Open the door' : 'Shut the door';
  if (intent.type === 'use') return capital(intent.ability) + (target ? `: ${target.name}` : '');
  if (intent.type === 'attack')
    return intent.part && intent.part !== 'body' ? `${intent.target}: ${intent.part}` : intent.target;
  return 'Fire at this spot';
}

function Exchanges({ exchanges }: { exchanges: readonly Exchange[] }): JSX.Element {
  const odds = (chance: number): string => (chance === 0 ? '-' : percent(chance));
  return (
    <table class="outcomes" aria-label="Odds from there">
      <thead>
        <tr class="faint">
          <th>From there</th>
          <th class="own-ink">You hit</th>
          <th class="foe-ink">Hits you</th>
        </tr>
      </thead>
      <tbody>
        {exchanges
          .toSorted((a, b) => Number(a.yours + a.theirs === 0) - Number(b.yours + b.theirs === 0))
          .map(({ enemy, visible, yours, theirs, notices }) => (
            <tr key={enemy.name}>
              <th scope="row">
                {enemy.name} {!visible && <span class="faint">last seen</span>}
                {notices && <span class="warning">sees it</span>}
                {enemy.watching && <span class="warning">watching</span>}
              </th>
              <td class="own-ink">{odds(yours)}</td>
              <td class="foe-ink">{odds(theirs)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** Everything about the order under the pointer. `onConfirm` is for those who point without a mouse. */
export function PreviewCard({
  preview,
  onConfirm,
}: {
  preview: Preview;
  onConfirm?: () => void;
}): JSX.Element {
  const { intent, steps, from, table, target, exchanges, changes, onHit, atRisk, surprise } = preview;
  const content = useContext(ContentContext);
  const walksOnly = steps.walk && steps.refusal;
  return (
    <section class="panel preview-card" aria-label="Preview" aria-live={onConfirm ? 'polite' : 'off'}>
      <header>
        {target && <Portrait unit={target} />}
        <h3>
          {titleOf(preview)}
          {target && intent.type !== 'talk' && (
            <small>
              {target.health}/{target.maxHealth} health{target.armour > 0 && `, ${target.armour} armour`},{' '}
              {Math.round(distance(from, target.at))} m
            </small>
          )}
        </h3>
        {steps.ap > 0 && <span class="ap">{steps.ap} AP</span>}
      </header>
      {table?.possible && (
        <p class="chance">
          <strong>{percent(table.hit)}</strong> to hit
          {target && <span class="faint">{table.expectedDamage.toFixed(1)} dmg on average</span>}
        </p>
      )}
      {table?.possible && <OutcomeBar table={table} />}
      {table && <Reasons table={table} />}
      {surprise && table?.possible && <p class="good">Unaware: any hit is critical</p>}
      {target?.wary && !target.alert && <p class="warning">On the lookout: they act next</p>}
      {exchanges && exchanges.length > 0 && <Exchanges exchanges={exchanges} />}
      {changes && <Changes preview={preview} changes={changes} />}
      {table?.possible &&
        onHit?.map((name) => (
          <p key={name} class="good">
            {abilityAbout(content, name)}
          </p>
        ))}
      {intent.type === 'attack' &&
        target?.statuses.map(({ name }) => (
          <p key={name} class="faint">
            {capital(name)}: {statusAbout(content, name)}
          </p>
        ))}
      {atRisk.map(({ name, chance }) => (
        <p key={name} class="alarm">
          <Icon name="warning" /> {name} is at risk: {percent(chance)}
        </p>
      ))}
      {steps.refusal && (
        <p class="warning">
          {walksOnly ? 'Gets part of the way. ' : table && !table.possible ? 'No shot. ' : ''}
          {refusalWords(steps.refusal)}.
        </p>
      )}
      {onConfirm && (steps.walk ?? steps.command) && (
        <button class="primary" onClick={onConfirm}>
          Confirm
        </button>
      )}
    </section>
  );
}

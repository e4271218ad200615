import type { JSX } from 'preact';
import type { Exchange, Preview } from '../../input/preview.ts';
import { ContentContext, Icon, Portrait } from '../icon.tsx';
import { OutcomeBar, Reasons } from '../outcome-bar.tsx';
import { apWords, capital, percent } from '../../text/numbers.ts';
import { refusalWords } from '../../text/refusals.ts';
import { useContext } from 'preact/hooks';
import { abilityAbout, statusAbout } from '../../text/records.ts';
import { Changes } from './changes.tsx';
import { ODDS_TEXT } from '../../text/odds.ts';
import { EXCHANGE_TEXT, PREVIEW_TEXT, previewTitle, targetWords } from '../../text/preview.ts';

function Exchanges({ exchanges }: { exchanges: readonly Exchange[] }): JSX.Element {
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
          .toSorted((a, b) => Number(a.yours + a.theirs === 0) - Number(b.yours + b.theirs === 0))
          .map(({ enemy, visible, yours, theirs, notices }) => (
            <tr key={enemy.name}>
              <th scope="row">
                {enemy.name} {!visible && <span class="faint">{EXCHANGE_TEXT.lastSeen}</span>}
                {notices && <span class="warning">{EXCHANGE_TEXT.notices}</span>}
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

/** Everything about the command under the pointer. `onConfirm` is for those who point without a mouse. */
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
    <section
      class="panel preview-card"
      aria-label={PREVIEW_TEXT.title}
      aria-live={onConfirm ? 'polite' : 'off'}
    >
      <header>
        {target && <Portrait unit={target} />}
        <h3>
          {previewTitle(preview)}
          {target && intent.type !== 'talk' && <small>{targetWords(target, from)}</small>}
        </h3>
        {steps.ap > 0 && <span class="ap">{apWords(steps.ap)}</span>}
      </header>
      {table?.possible && (
        <p class="chance">
          <strong>{percent(table.hit)}</strong> {ODDS_TEXT.toHit}
          {target && <span class="faint">{ODDS_TEXT.average(table.expectedDamage)}</span>}
        </p>
      )}
      {table?.possible && <OutcomeBar table={table} />}
      {table && <Reasons table={table} />}
      {surprise && table?.possible && <p class="good">{PREVIEW_TEXT.surprise}</p>}
      {target?.wary && !target.alert && <p class="warning">{PREVIEW_TEXT.wary}</p>}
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
          <Icon name="warning" /> {PREVIEW_TEXT.atRisk(name, chance)}
        </p>
      ))}
      {steps.refusal && (
        <p class="warning">
          {walksOnly ? `${PREVIEW_TEXT.partWay} ` : table && !table.possible ? `${ODDS_TEXT.noShot}. ` : ''}
          {refusalWords(steps.refusal)}.
        </p>
      )}
      {onConfirm && (steps.walk ?? steps.command) && (
        <button class="primary" onClick={onConfirm}>
          {PREVIEW_TEXT.confirm}
        </button>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import { isViolent } from '../../input/intent.ts';
import { spotChance, type Preview } from '../../input/preview.ts';
import type { Exchange } from '../../input/sketch.ts';
import { isSurprised } from '../../rules/passives/conditions.ts';
import { breakChance } from '../../rules/state/stress.ts';
import { CLAUSE_TEXT } from '../../text/clauses.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { apWords, capital, percent } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import {
  EXCHANGE_TEXT,
  hazardWords,
  kindWords,
  PREVIEW_TEXT,
  previewTitle,
  readyWords,
  targetWords,
} from '../../text/preview.ts';
import { statusAbout } from '../../text/records.ts';
import { refusalWords } from '../../text/refusals.ts';
import { ContentContext, Icon, Portrait } from '../icon.tsx';
import { OutcomeBar, Reasons } from '../outcome-bar.tsx';
import { Changes } from './changes.tsx';
import { Terms } from './clauses.tsx';
import { WitnessList } from './sneaking.tsx';
import { useContext } from 'preact/hooks';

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
          .filter(({ visible, yours, theirs }) => visible || yours + theirs > 0)
          .toSorted((a, b) => Number(a.yours + a.theirs === 0) - Number(b.yours + b.theirs === 0))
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

/** Everything about the command under the pointer. `controls` give it buttons, for those who point without a mouse. */
export function PreviewCard({ preview, controls }: { preview: Preview; controls?: Controls }): JSX.Element {
  const { intent, steps, from, target, exchanges, forecast, hazards, atRisk } = preview;
  const content = useContext(ContentContext);
  // A shot at a keg or a lamp is judged by what comes of it, and not by whether the very spot is struck.
  const spot = spotChance(preview);
  const table = spot ? undefined : preview.table;
  const walksOnly = steps.walk && steps.refusal;
  return (
    <section
      class={`panel preview-card ${controls ? '' : 'fleeting'}`}
      aria-label={PREVIEW_TEXT.title}
      aria-live={controls ? 'polite' : 'off'}
    >
      <div class="details">
        <header>
          {target && <Portrait unit={target} />}
          <h3>
            {previewTitle(preview)}
            {target && intent.type !== 'talk' && intent.type !== 'drag' && (
              <small>{targetWords(target, from)}</small>
            )}
          </h3>
          {preview.isPending && (
            <span class="faint" role="img" aria-label={PREVIEW_TEXT.pending}>
              …
            </span>
          )}
          {steps.ap > 0 && <span class="ap">{apWords(steps.ap)}</span>}
        </header>
        {table?.possible && (
          <p class="chance">
            <strong>{percent(table.hit)}</strong> {ODDS_TEXT.toHit}
            {table.modified &&
              percent(table.modified.plain) !== percent(table.hit) &&
              `, ${CLAUSE_TEXT.plain(table.modified.plain)}`}
            {target && <span class="faint">{ODDS_TEXT.average(table.expectedDamage)}</span>}
          </p>
        )}
        {spot && (
          <p class="chance">
            <strong>{percent(spot.chance)}</strong> {PREVIEW_TEXT.spot[spot.what]}
          </p>
        )}
        {atRisk.map((risk) => (
          <p key={risk.name} class={risk.reply ? 'warning' : 'alarm'}>
            <Icon name="warning" /> {PREVIEW_TEXT.atRisk(risk)}
          </p>
        ))}
        {readyWords(preview) && <p class="warning">{readyWords(preview)}</p>}
        {preview.picksUp && <p class="good">{PREVIEW_TEXT.picksUp}</p>}
        {steps.endsTurn && <p class="warning">{PREVIEW_TEXT.endsTurn}</p>}
        {steps.refusal && (
          <p class="warning">
            {walksOnly ? `${PREVIEW_TEXT.partWay} ` : table && !table.possible ? `${ODDS_TEXT.noShot}. ` : ''}
            {refusalWords(steps.refusal)}.
          </p>
        )}
        {preview.witnesses && <WitnessList witnesses={preview.witnesses} victim={target} />}
        <Terms preview={preview} />
        {table?.possible && <OutcomeBar table={table} />}

        {target && isSurprised(target) && table?.possible && <p class="good">{PREVIEW_TEXT.surprise}</p>}
        {intent.type === 'attack' && target?.wary && !target.alert && (
          <p class="warning">{PREVIEW_TEXT.wary}</p>
        )}
        {exchanges && exchanges.length > 0 && <Exchanges exchanges={exchanges} />}
        {forecast && isViolent(intent) && <Changes preview={preview} forecast={forecast} />}
        {table && <Reasons table={table} />}
        {hazards?.map((hazard) => (
          <p key={hazard.name} class={hazard.hostile ? 'alarm' : 'faint'}>
            {hazardWords(content, hazard)}
          </p>
        ))}
        {intent.type === 'attack' &&
          [...new Set(target?.statuses.map(({ name }) => name))]
            .filter((name) => !content.statuses[name]!.modifiers)
            .map((name) => (
              <p key={name} class="faint">
                {capital(name)}: {statusAbout(content, name)}
              </p>
            ))}
        {intent.type === 'attack' && target && <p class="faint">{kindWords(content, target)}</p>}
        {intent.type === 'attack' && target && breakChance(target) > 0 && (
          <p class="good">{PREVIEW_TEXT.breaks(breakChance(target))}</p>
        )}
      </div>
      {controls && (
        <footer>
          <button class="dismiss" aria-label={HUD_TEXT.cancel} onClick={() => controls.cancel()} />
          <button class="primary" disabled={!(steps.walk ?? steps.command)} onClick={() => controls.act()}>
            {PREVIEW_TEXT.confirm}
          </button>
        </footer>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import { isViolent } from '../../input/intent.ts';
import { spotChance, type Preview } from '../../input/preview.ts';
import { hurtsOnMiss } from '../../rules/forecast/results.ts';
import { HUD_TEXT } from '../../text/hud.ts';
import { apWords, percent } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import { PREVIEW_TEXT, previewTitle, targetWords } from '../../text/preview.ts';
import { Portrait } from '../icon.tsx';
import { keyLabel } from '../key-labels.ts';
import { Headline } from '../odds-bar.tsx';
import { OutcomeRows, Reasons } from '../outcome-rows.tsx';
import { settings, toggleDetails } from '../settings.ts';
import { AboutTarget, Kills, Warnings } from './card-lines.tsx';
import { Changes } from './changes.tsx';
import { Terms } from './clauses.tsx';
import { BRIEF_EXCHANGES, Exchanges } from './exchanges.tsx';

function Chance({ chance, words }: { chance: number; words: string }): JSX.Element {
  return (
    <p class="chance">
      <strong>{percent(chance)}</strong> {words}
    </p>
  );
}

/** The command under the pointer. `controls` give it buttons, for those who point without a mouse. */
export function PreviewCard({ preview, controls }: { preview: Preview; controls?: Controls }): JSX.Element {
  const { intent, steps, from, target, exchanges = [], forecast, grading } = preview;
  const { details: isFull, keys } = settings.value;
  // A shot at a keg or a lamp is judged by what comes of it, and not by whether the very spot is struck.
  const spot = spotChance(preview);
  const table = spot ? undefined : preview.table;
  const hasMore = isViolent(intent) || exchanges.length > BRIEF_EXCHANGES;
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
        {table?.possible && target && (
          <Headline
            table={table}
            grading={grading!}
            missHurts={forecast && hurtsOnMiss(forecast, target.name)}
          />
        )}
        {table?.possible && !target && <Chance chance={table.hit} words={ODDS_TEXT.toHit} />}
        {spot && <Chance chance={spot.chance} words={PREVIEW_TEXT.spot[spot.what]} />}
        <Kills preview={preview} />
        <Warnings preview={preview} isFull={isFull} />
        <Terms preview={preview} isFull={isFull} />
        {isFull && table?.possible && <OutcomeRows table={table} />}
        {exchanges.length > 0 && <Exchanges exchanges={exchanges} isFull={isFull} />}
        {forecast && isViolent(intent) && <Changes preview={preview} forecast={forecast} isFull={isFull} />}
        {table && (isFull || !table.possible) && <Reasons table={table} />}
        {intent.type === 'attack' && target && <AboutTarget target={target} isFull={isFull} />}
        {hasMore && !controls && (
          <p class="faint more">
            <kbd>{keyLabel(keys.details)}</kbd> {PREVIEW_TEXT.details(isFull)}
          </p>
        )}
      </div>
      {controls && (
        <footer>
          <button class="dismiss" aria-label={HUD_TEXT.cancel} onClick={() => controls.cancel()} />
          {hasMore && (
            <button
              class="more"
              aria-expanded={isFull}
              aria-keyshortcuts={keyLabel(keys.details)}
              onClick={toggleDetails}
            >
              {PREVIEW_TEXT.details(isFull)}
            </button>
          )}
          <button class="primary" disabled={!(steps.walk ?? steps.command)} onClick={() => controls.act()}>
            {PREVIEW_TEXT.confirm}
          </button>
        </footer>
      )}
    </section>
  );
}

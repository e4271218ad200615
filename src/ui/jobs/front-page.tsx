import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { unlocksIn } from '../../jobs/unlocks.ts';
import type { SeasonChoice } from '../../save/format/season.ts';
import { bestSeasons, choiceOf } from '../../save/ledger.ts';
import type { SlotSummary } from '../../save/slots.ts';
import { FRONT_TEXT as TEXT } from '../../text/jobs.ts';
import { LEDGER_TEXT } from '../../text/ledger.ts';
import { PAUSE_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { seasonName } from '../../text/saves.ts';
import { CARRY_ON_TEXT } from '../../text/saves-menu.ts';
import { TITLE_TEXT } from '../../text/title.ts';
import { OptionRow } from '../menus/option-row.tsx';
import type { SaveLibrary } from '../saves/library.ts';
import { LedgerPage } from './ledger-page.tsx';
import { randomSeed, readSeed, todaysSeed } from './links.ts';
import { Coins, focusFirst, JobsPage } from './parts.tsx';

const MOST_BEST = 5;

interface Props {
  readonly scenario: SeasonScenario;
  readonly library: SaveLibrary;
  /** The latest save of a season that is under way. */
  readonly underWay: SlotSummary | undefined;
  readonly onCarryOn: (slot: SlotSummary) => void;
  readonly onStart: (choice: SeasonChoice) => void;
  readonly onQuit: () => void;
}

/** Where a season is chosen. */
export function FrontPage({ scenario, library, underWay, onCarryOn, onStart, onQuit }: Props): JSX.Element {
  const [{ rules }, ledger] = [scenario, library.ledger.value];
  const open = unlocksIn(rules, ledger);
  const [tier, setTier] = useState(open.tier);
  const [startingCrew, setCrew] = useState<string>();
  const [showsLedger, showLedger] = useState(false);
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [typed, setTyped] = useState('');
  const best = bestSeasons(ledger, MOST_BEST);
  const start = (seed: number, unlocked?: readonly string[]): void =>
    onStart(choiceOf({ seed, difficulty, tier, startingCrew, unlocked }));
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    start(readSeed(typed)!);
  };
  const back = <button onClick={onQuit}>{TITLE_TEXT.back}</button>;
  return (
    <JobsPage title={rules.title ?? TITLE_TEXT.jobs} class="front" corner={back}>
      <div class="scroller columns">
        <div class="stack">
          {underWay ? (
            <button class="primary large" ref={focusFirst} onClick={() => onCarryOn(underWay)}>
              {CARRY_ON_TEXT.carryOn}{' '}
              <small>{TITLE_TEXT.resumes(underWay.where, seasonName(underWay.season!))}</small>
            </button>
          ) : (
            <p>{TEXT.about(rules.weeks.length)}</p>
          )}
          <OptionRow
            label={PAUSE_TEXT.difficulty}
            options={DIFFICULTY_NAMES}
            value={difficulty}
            words={capital}
            onChange={setDifficulty}
          />
          {rules.tiers.length > 1 && (
            <div class="tiers">
              <OptionRow
                label={TEXT.tier}
                options={rules.tiers.map((_, n) => n + 1)}
                value={tier}
                words={String}
                isOpen={(one) => one <= open.tier}
                onChange={setTier}
              />
              <small>{TEXT.tierAbout(rules, tier, open.tier)}</small>
            </div>
          )}
          {Object.keys(rules.crews).length > 0 && (
            <div class="crews">
              <OptionRow
                label={TEXT.crew}
                options={[undefined, ...Object.keys(rules.crews)]}
                value={startingCrew}
                words={(name) => name ?? TEXT.ownCrew}
                isOpen={(name) => name === undefined || open.crews.includes(name)}
                onChange={setCrew}
              />
              <small>
                {TEXT.crewAbout(startingCrew === undefined ? undefined : rules.crews[startingCrew])}
              </small>
            </div>
          )}
          <button
            class={underWay ? 'large' : 'primary large'}
            ref={underWay ? undefined : focusFirst}
            onClick={() => start(randomSeed(), open.clauses)}
          >
            {TEXT.newSeason}
          </button>
        </div>
        <div class="stack">
          <button class="large" onClick={() => onStart({ seed: todaysSeed(), difficulty })}>
            {TEXT.today} <small>{TEXT.todayAbout}</small>
          </button>
          <form class="with-button" onSubmit={onSubmit}>
            <input
              inputMode="numeric"
              aria-label={TEXT.number}
              placeholder={TEXT.number}
              maxLength={9}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <button disabled={readSeed(typed) === undefined}>{TEXT.play}</button>
          </form>
          <button class="large" onClick={() => showLedger(true)}>
            {LEDGER_TEXT.title} <small>{TEXT.ledgerAbout}</small>
          </button>
          <section class="card-list" aria-label={TEXT.best}>
            <h3>{TEXT.best}</h3>
            {best.length === 0 && <p class="faint">{TEXT.noBest}</p>}
            {best.map((result, n) => (
              <button key={n} class="card" onClick={() => onStart(choiceOf(result))}>
                <Coins count={result.score} />
                <span>
                  {TEXT.season(result)}
                  <small>{result.finished ? TEXT.finished : TEXT.unfinished}</small>
                </span>
                <small>{TEXT.again}</small>
              </button>
            ))}
          </section>
        </div>
      </div>
      {showsLedger && <LedgerPage scenario={scenario} ledger={ledger} onClose={() => showLedger(false)} />}
    </JobsPage>
  );
}

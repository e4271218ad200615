import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { SeasonRules } from '../../jobs/rules.ts';
import { FRONT_TEXT as TEXT } from '../../text/jobs.ts';
import { PAUSE_TEXT } from '../../text/menus.ts';
import { capital } from '../../text/numbers.ts';
import { TITLE_TEXT } from '../../text/title.ts';
import { OptionRow } from '../menus/option-row.tsx';
import { bestSeasons } from './best-seasons.ts';
import { randomSeed, readSeed, todaysSeed } from './links.ts';
import { Coins, focusFirst, JobsPage } from './parts.tsx';

interface Props {
  readonly rules: SeasonRules;
  readonly onStart: (seed: number, difficulty: Difficulty) => void;
  readonly onQuit: () => void;
}

/** Where a season is chosen. */
export function FrontPage({ rules, onStart, onQuit }: Props): JSX.Element {
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [typed, setTyped] = useState('');
  const best = bestSeasons();
  const start = (seed: number, level = difficulty): void => onStart(seed, level);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    start(readSeed(typed)!);
  };
  const back = <button onClick={onQuit}>{TITLE_TEXT.back}</button>;
  return (
    <JobsPage title={rules.title ?? TITLE_TEXT.jobs} class="front" corner={back}>
      <div class="scroller columns">
        <div class="stack">
          <p>{TEXT.about(rules.weeks.length)}</p>
          <OptionRow
            label={PAUSE_TEXT.difficulty}
            options={DIFFICULTY_NAMES}
            value={difficulty}
            words={capital}
            onChange={setDifficulty}
          />
          <button class="primary large" ref={focusFirst} onClick={() => start(randomSeed())}>
            {TEXT.newSeason}
          </button>
          <button class="large" onClick={() => start(todaysSeed())}>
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
        </div>
        <section class="card-list" aria-label={TEXT.best}>
          <h3>{TEXT.best}</h3>
          {best.length === 0 && <p class="faint">{TEXT.noBest}</p>}
          {best.map((result, n) => (
            <button key={n} class="card" onClick={() => start(result.seed, result.difficulty)}>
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
    </JobsPage>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clauseOfKind } from '../../content/content.ts';
import { lightOf } from '../../generator/tables.ts';
import { xpForWin } from '../../jobs/fates.ts';
import { quoteFor, type Quote } from '../../jobs/quote.ts';
import { oddsWords } from '../../text/bets.ts';
import { BOARD_TEXT as TEXT, circumstanceWords, goalWords } from '../../text/jobs.ts';
import { percent } from '../../text/numbers.ts';
import { ClauseList } from '../clause-list.tsx';
import { Enemies, EnemyList } from './enemies.tsx';
import { Coins, ItemName } from './parts.tsx';
import { PlaceNote } from './place-note.tsx';
import type { SeasonSession } from './season-session.ts';
import { Slip } from './slip.tsx';

/** The chances down to which odds are shown as short, and as middling. */
const BANDS = { short: 0.7, middling: 0.4 } as const;

interface Props {
  readonly session: SeasonSession;
  /** On the board. */
  readonly place: number;
}

/** There is none while nobody goes. */
function quoteOf({ session, place }: Props): Quote | undefined {
  const [{ scenario, squad }, season] = [session, session.season.value];
  return squad.length > 0 ? quoteFor(scenario, season, season.board.offers[place]!, squad) : undefined;
}

/** A small screen has room for one ticket, and for the stubs of all. */
export function TicketStub(props: Props): JSX.Element {
  const { session, place } = props;
  const [{ job, fee }, quote] = [session.season.value.board.offers[place]!, quoteOf(props)];
  return (
    <button
      aria-label={job.title}
      aria-pressed={place === session.choices.value.shown}
      onClick={() => session.choose({ shown: place })}
    >
      {quote && percent(quote.chance)} <Coins count={quote?.fee ?? fee} />
    </button>
  );
}

/** One job, with its price and its fee. */
export function Ticket(props: Props): JSX.Element {
  const { session, place } = props;
  const [opened, open] = useState<'enemies' | 'slip'>();
  const [{ job, spoils }, quote] = [session.season.value.board.offers[place]!, quoteOf(props)];
  const clause = job.goal === 'defeat' ? clauseOfKind(session.scenario.content, job.unit!.kind) : undefined;
  const chance = quote?.chance ?? 0;
  const band = chance >= BANDS.short ? 'short' : chance >= BANDS.middling ? 'middling' : 'long';
  const isShown = place === session.choices.value.shown;
  return (
    <>
      <article
        class={`ticket ${band} ${lightOf(job, session.scenario.library.tables)} ${isShown ? 'shown' : ''}`}
        aria-label={job.title}
      >
        <header>
          <h3>{job.title}</h3>
          <small>{circumstanceWords(job, session.scenario.library.tables)}</small>
        </header>
        <div class="particulars">
          <p>{goalWords(job)}</p>
          <PlaceNote job={job} tables={session.scenario.library.tables} />
          <Enemies job={job} onPress={() => open('enemies')} />
          {clause && <ClauseList clauses={[{ name: clause }]} />}
        </div>
        {quote && (
          <div class="quote">
            <p>
              <b>{oddsWords(quote.price)}</b>
              <small>
                {quote.price !== quote.fairPrice && <s>{oddsWords(quote.fairPrice)}</s>}{' '}
                {TEXT.chance(percent(chance))}
              </small>
            </p>
            <p>
              <b>
                <Coins count={quote.fee} />
              </b>
              <small>
                {TEXT.fee}, {TEXT.xp(xpForWin(quote))}
              </small>
            </p>
            <span class="gauge" style={{ '--chance': percent(chance) }} />
          </div>
        )}
        <footer class="with-button">
          <span>
            {spoils && (
              <>
                + <ItemName item={spoils} />
              </>
            )}
          </span>
          <button class="primary" disabled={!quote} onClick={() => open('slip')}>
            {TEXT.open}
          </button>
        </footer>
      </article>
      {opened === 'enemies' && <EnemyList job={job} onClose={() => open(undefined)} />}
      {opened === 'slip' && quote && (
        <Slip session={session} place={place} quote={quote} onClose={() => open(undefined)} />
      )}
    </>
  );
}

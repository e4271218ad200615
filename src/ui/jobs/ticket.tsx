import type { JSX } from 'preact';
import { BASE_CONTENT } from '../../content/base.ts';
import { clauseOfKind } from '../../content/content.ts';
import type { Job } from '../../generator/job.ts';
import { xpForWin } from '../../jobs/fates.ts';
import { quoteFor } from '../../jobs/quote.ts';
import { BOARD_TEXT as TEXT, circumstanceWords, enemyWords, goalWords, oddsWords } from '../../text/jobs.ts';
import { capital, percent } from '../../text/numbers.ts';
import { ClauseList } from '../clause-list.tsx';
import { Portrait } from '../icon.tsx';
import { Coins, CommandButton, ItemName } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';

/** The chances down to which odds are shown as short, and as middling. */
const BANDS = { short: 0.8, middling: 0.55 } as const;

function Enemies({ job }: { job: Job }): JSX.Element {
  const target = job.goal === 'defeat' ? [{ kind: job.unit!.kind, look: 'target' }] : [];
  const others = job.squads.flatMap(({ kinds, arrives }) =>
    kinds.map((kind) => ({ kind, look: arrives ? 'later' : '' })),
  );
  return (
    <ul class="enemies">
      {[...target, ...others.toSorted((a, b) => a.look.length - b.look.length)].map(({ kind, look }, n) => (
        <li
          key={n}
          class={look}
          aria-label={kind}
          title={`${capital(kind)}: ${BASE_CONTENT.kinds[kind]!.about ?? ''}`}
        >
          <Portrait unit={{ kind, side: 'enemy' }} />
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly session: SeasonSession;
  readonly terms: JobTerms;
  /** A small screen has room for one ticket, and for the stubs of all. */
  readonly isShown: boolean;
}

export function TicketStub({ session, terms, isShown, onShow }: Props & { onShow: () => void }): JSX.Element {
  const { title, chance, pay } = quoteFor(session.tables, session.season.value, terms);
  return (
    <button aria-label={title} aria-pressed={isShown} onClick={onShow}>
      {terms.squad.length > 0 ? (
        <>
          {percent(chance)} <Coins count={pay} />
        </>
      ) : (
        terms.offer + 1
      )}
    </button>
  );
}

/** One job, as a betting slip. */
export function Ticket({ session, terms, isShown }: Props): JSX.Element {
  const season = session.season.value;
  const { job } = matchupOf(session.tables, season, terms);
  const quote = quoteFor(session.tables, season, terms);
  const { chance, pay, spoils } = quote;
  const clause = job.goal === 'defeat' ? clauseOfKind(BASE_CONTENT, job.unit!.kind) : undefined;
  const band = chance >= BANDS.short ? 'short' : chance >= BANDS.middling ? 'middling' : 'long';
  return (
    <article
      class={`ticket ${band} ${job.night ? 'night' : ''} ${isShown ? 'shown' : ''}`}
      aria-label={job.title}
    >
      <header>
        <h3>{job.title}</h3>
        <small>{circumstanceWords(job)}</small>
      </header>
      <div class="particulars">
        <p>{goalWords(job)}</p>
        <Enemies job={job} />
        <small>{enemyWords(job)}</small>
        {clause && <ClauseList clauses={[{ name: clause }]} />}
      </div>
      {terms.squad.length > 0 && (
        <div class="quote">
          <p>
            <b>{oddsWords(chance)}</b>
            <small>{TEXT.chance(percent(chance))}</small>
          </p>
          <p>
            <b>
              <Coins count={pay} />
            </b>
            <small>{TEXT.xp(xpForWin(quote))}</small>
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
        <CommandButton session={session} command={{ type: 'take', ...terms }} class="primary">
          {TEXT.take}
        </CommandButton>
      </footer>
    </article>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clauseOfKind } from '../../content/content.ts';
import { isLastWeek } from '../../jobs/board.ts';
import { crewUnit } from '../../jobs/crew.ts';
import { quoteFor } from '../../jobs/quote.ts';
import { mayRest } from '../../jobs/season.ts';
import { squadSizeOf } from '../../jobs/terms.ts';
import { forecloses, premiumOf } from '../../jobs/week.ts';
import type { JobOffer } from '../../save/format/season.ts';
import { clauseWords } from '../../text/abilities.ts';
import { oddsWords } from '../../text/bets.ts';
import { BOARD_TEXT as TEXT } from '../../text/jobs.ts';
import { Health } from '../hud/meters.tsx';
import { Portrait } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { EnemyList } from './enemies.tsx';
import { CommandButton } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';
import { Ticket, TicketStub } from './ticket.tsx';

function Squad({ session }: { session: SeasonSession }): JSX.Element {
  const [{ scenario, squad }, { crew }] = [session, session.season.value];
  const size = squadSizeOf(scenario.rules, session.season.value);
  return (
    <section aria-label={TEXT.squad}>
      <h3>
        {TEXT.squad} <small>{crew.length > 0 ? TEXT.squadAbout(size) : TEXT.noCrew}</small>
      </h3>
      <div class="faces">
        {crew.map((member) => {
          const [unit, goes] = [crewUnit(scenario, member), squad.includes(member.name)];
          const toggled = goes ? squad.filter((name) => name !== unit.name) : [...squad, unit.name];
          return (
            <button
              key={unit.name}
              aria-label={unit.name}
              aria-pressed={goes}
              onClick={() => session.choose({ squad: toggled.slice(-size) })}
            >
              <Portrait unit={unit} />
              <Health unit={unit} />
              {unit.name}
              {!goes && <span class="faint">{TEXT.atHome}</span>}
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** Its boss, and its price for the squad as it is now. */
function LastJob({ session, offer }: { session: SeasonSession; offer: JobOffer }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const { scenario, squad } = session;
  const { name, kind } = offer.job.unit!;
  const clause = clauseOfKind(scenario.content, kind);
  const quote = squad.length > 0 && quoteFor(scenario, session.season.value, offer, squad);
  return (
    <section class="ahead">
      <button class="card last-job" onClick={() => setIsOpen(true)}>
        <Portrait unit={{ kind, side: 'enemy' }} />
        <span>
          {TEXT.lastJob}: {name} {quote && <small>{TEXT.lastJobPrice(oddsWords(quote.price))}</small>}
          {clause && <small class="clause-about">{clauseWords(scenario.content, clause)}</small>}
        </span>
      </button>
      {isOpen && <EnemyList job={offer.job} onClose={() => setIsOpen(false)} />}
    </section>
  );
}

function StayAtHome({ session }: { session: SeasonSession }): JSX.Element {
  const [isAsked, setIsAsked] = useState(false);
  const season = session.season.value;
  const premium = premiumOf(session.scenario, season);
  return (
    <section class="rest">
      <button class="quiet" onClick={() => setIsAsked(true)}>
        {TEXT.rest}
      </button>
      {isAsked && (
        <Modal title={TEXT.restTitle} onClose={() => setIsAsked(false)}>
          <p>{isLastWeek(season) ? TEXT.giveUpAbout : TEXT.restAbout(premium)}</p>
          {forecloses(season, season.coin - premium) && <p class="warning">{TEXT.restForecloses}</p>}
          <div class="row">
            <CommandButton session={session} command={{ type: 'rest' }} class="danger">
              {TEXT.rest}
            </CommandButton>
            <button autofocus onClick={() => setIsAsked(false)}>
              {TEXT.back}
            </button>
          </div>
        </Modal>
      )}
    </section>
  );
}

/** The week's jobs, whose prices follow who goes. */
export function JobBoard({ session }: { session: SeasonSession }): JSX.Element {
  const season = session.season.value;
  const { offers, lastJob } = season.board;
  return (
    <div class="job-board">
      <div class="terms">
        <Squad session={session} />
        {lastJob && <LastJob session={session} offer={lastJob} />}
        {mayRest(season) && <StayAtHome session={session} />}
      </div>
      <div class="tickets">
        <div class="choices">
          {offers.map((_, n) => (
            <TicketStub key={n} session={session} place={n} />
          ))}
        </div>
        {offers.map((_, n) => (
          <Ticket key={n} session={session} place={n} />
        ))}
      </div>
    </div>
  );
}

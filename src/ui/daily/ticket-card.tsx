import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clauseOfKind } from '../../content/content.ts';
import { lightOf } from '../../generator/tables.ts';
import { crewUnit } from '../../jobs/crew.ts';
import type { DayTicket } from '../../jobs/daily/tickets.ts';
import { priceFor } from '../../jobs/prices.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { oddsWords } from '../../text/bets.ts';
import { DAILY_TEXT as TEXT, dayWords } from '../../text/daily.ts';
import { circumstanceWords, goalWords } from '../../text/jobs.ts';
import { percent } from '../../text/numbers.ts';
import { ClauseList } from '../clause-list.tsx';
import { Portrait } from '../icon.tsx';
import { Enemies, EnemyList } from '../jobs/enemies.tsx';
import { PlaceNote } from '../jobs/place-note.tsx';

/** The job, the crew, its clauses and the price. */
export function TicketCard({
  scenario,
  ticket,
}: {
  scenario: SeasonScenario;
  ticket: DayTicket;
}): JSX.Element {
  const [showsEnemies, showEnemies] = useState(false);
  const { job, crew, clauses, chance } = ticket;
  const clause = job.goal === 'defeat' ? clauseOfKind(scenario.content, job.unit!.kind) : undefined;
  return (
    <>
      <section class={`ticket shown ${lightOf(job, scenario.library.tables)}`} aria-label={TEXT.ticket}>
        <header>
          <h3>{job.title}</h3>
          <small>
            {dayWords(ticket.day)}. {circumstanceWords(job, scenario.library.tables)}
          </small>
        </header>
        <div class="particulars">
          <p>{goalWords(job)}</p>
          <PlaceNote job={job} tables={scenario.library.tables} />
          <Enemies job={job} onPress={() => showEnemies(true)} />
          {clause && <ClauseList clauses={[{ name: clause, boss: job.unit!.name }]} />}
        </div>
        <div class="particulars own">
          <ul class="daily-crew" aria-label={TEXT.crew}>
            {crew.map((member) => {
              const unit = crewUnit(scenario, member);
              return (
                <li key={member.id}>
                  <Portrait unit={unit} />
                  <span>
                    {member.name} <small>{member.kind}</small> <small>{TEXT.aim(unit.skill)}</small>
                  </span>
                </li>
              );
            })}
          </ul>
          <ClauseList clauses={clauses.map((name) => ({ name }))} />
        </div>
        <div class="quote">
          <p>
            <b>{oddsWords(priceFor(chance))}</b>
            <small>{TEXT.price(chance)}</small>
          </p>
          <span class="gauge" style={{ '--chance': percent(chance) }} />
        </div>
      </section>
      {showsEnemies && <EnemyList job={job} onClose={() => showEnemies(false)} />}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CREW_SIZE, crewUnit, strongestSquad } from '../../jobs/crew.ts';
import { BOARD_TEXT as TEXT } from '../../text/jobs.ts';
import { Health } from '../hud/meters.tsx';
import { Portrait } from '../icon.tsx';
import { CommandButton } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';
import { Ticket, TicketStub } from './ticket.tsx';

function toggled(names: readonly string[], name: string): string[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}

/** The week's jobs. Their quotes follow who goes and which handicaps are taken. */
export function JobBoard({ session }: { session: SeasonSession }): JSX.Element {
  const season = session.season.value;
  const [squad, setSquad] = useState(() => strongestSquad(season));
  const [handicaps, setHandicaps] = useState<string[]>([]);
  const [shown, setShown] = useState(0);
  const offers = boardOf(session.tables, season).map((_, offer) => ({ offer, squad, handicaps }));
  return (
    <div class="job-board">
      <div class="terms">
        <section aria-label={TEXT.squad}>
          <h3>
            {TEXT.squad} <small>{season.crew.length > 0 ? TEXT.squadAbout : TEXT.noCrew}</small>
          </h3>
          <div class="faces">
            {season.crew.map(crewUnit).map((unit) => (
              <button
                key={unit.name}
                aria-label={unit.name}
                aria-pressed={squad.includes(unit.name)}
                onClick={() => setSquad(toggled(squad, unit.name).slice(-CREW_SIZE.squad))}
              >
                <Portrait unit={unit} />
                <Health unit={unit} />
                {unit.name}
              </button>
            ))}
          </div>
        </section>
        <section aria-label={TEXT.handicaps}>
          <h3>{TEXT.handicaps}</h3>
          <div class="handicaps">
            {Object.entries(SEASON.handicaps).map(([name, { about }]) => (
              <button
                key={name}
                aria-pressed={handicaps.includes(name)}
                onClick={() => setHandicaps(toggled(handicaps, name))}
              >
                {name} <small>{about}</small>
              </button>
            ))}
          </div>
        </section>
      </div>
      <div class="tickets">
        <div class="choices">
          {offers.map((terms, n) => (
            <TicketStub
              key={n}
              session={session}
              terms={terms}
              isShown={n === shown}
              onShow={() => setShown(n)}
            />
          ))}
        </div>
        {offers.map((terms, n) => (
          <Ticket key={n} session={session} terms={terms} isShown={n === shown} />
        ))}
      </div>
      <footer class="with-button">
        <small>{TEXT.smallPrint}</small>
        {season.weeks.length < LAST_WEEK && (
          <CommandButton session={session} command={{ type: 'rest' }}>
            {TEXT.rest}
          </CommandButton>
        )}
      </footer>
    </div>
  );
}

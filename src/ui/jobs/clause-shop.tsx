import type { JSX } from 'preact';
import { MOST_CLAUSES } from '../../content/schema/people.ts';
import { clauseResale } from '../../jobs/shop.ts';
import { isBound } from '../../jobs/terms.ts';
import { CLAUSE_SHOP_TEXT as TEXT, OUTFIT_TEXT } from '../../text/jobs.ts';
import { ClauseFace } from '../clause-list.tsx';
import { Coins, CommandButton } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';

/** The week's free pick, those for sale, and the crew's own. */
export function ClauseShop({ session }: { session: SeasonSession }): JSX.Element {
  const [{ scenario }, { board, clauses }] = [session, session.season.value];
  const groupOf = (name: string): string => scenario.content.clauses[name]!.group;
  const offered = (name: string, price?: number): JSX.Element => (
    <CommandButton
      key={name}
      session={session}
      command={{ type: 'sign', clause: name }}
      class="card clause"
      label={(price === undefined ? TEXT.pick : TEXT.buy)(name)}
    >
      <ClauseFace
        name={name}
        note={TEXT.fits(groupOf(name), clauses.filter((own) => groupOf(own) === groupOf(name)).length)}
      />
      {price !== undefined && <Coins count={price} />}
    </CommandButton>
  );
  return (
    <div class="stack clause-shop">
      <p class="note">
        {TEXT.about} {clauses.length >= MOST_CLAUSES && <span class="warning">{TEXT.full}</span>}
      </p>
      {board.picks.length > 0 && <h3 class="good">{TEXT.picks}</h3>}
      {board.picks.length > 0 && <div class="card-grid">{board.picks.map((name) => offered(name))}</div>}
      <h3>{TEXT.held(clauses.length)}</h3>
      <div class="card-grid">
        {clauses.map((name) => (
          <div key={name} class="panel card clause">
            <ClauseFace name={name} note={groupOf(name)} />
            {isBound(scenario.rules, session.season.value, name) ? (
              <small>{TEXT.bound}</small>
            ) : (
              <CommandButton
                session={session}
                command={{ type: 'sell-clause', clause: name }}
                label={TEXT.sell(name)}
              >
                {OUTFIT_TEXT.sell} <Coins count={clauseResale(scenario)} />
              </CommandButton>
            )}
          </div>
        ))}
      </div>
      {board.clauses.length > 0 && <h3>{TEXT.forSale}</h3>}
      <div class="card-grid">{board.clauses.map((name) => offered(name, scenario.rules.clause))}</div>
    </div>
  );
}

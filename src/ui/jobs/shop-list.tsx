import type { JSX } from 'preact';
import { crewUnit } from '../../jobs/crew.ts';
import { carrying, isStashed, itemPrice, resalePrice, shopStock } from '../../jobs/shop.ts';
import { OUTFIT_TEXT as TEXT, wareWords } from '../../text/jobs.ts';
import { capital } from '../../text/numbers.ts';
import { Icon, itemIcon, Portrait } from '../icon.tsx';
import { Coins, CommandButton } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';

/** `spares` is how many the crew has lying about. They go before any is bought. */
function Ware({
  session,
  item,
  spares,
}: {
  session: SeasonSession;
  item: string;
  spares?: number;
}): JSX.Element {
  const { scenario } = session;
  const takers = session.season.value.crew.filter(
    (member) => !('reason' in carrying(scenario, member, item)),
  );
  return (
    <article class={`panel shop-card ${spares ? 'spare' : ''}`} aria-label={item}>
      <header class="card">
        <Icon name={itemIcon(scenario.content, item)} />
        <div>
          <h3>
            {capital(item)} {spares && <small class="good">{TEXT.spares(spares)}</small>}
          </h3>
          <small>{wareWords(scenario.content, item)}</small>
        </div>
        {spares ? (
          <CommandButton session={session} command={{ type: 'sell', item }}>
            {TEXT.sell} <Coins count={resalePrice(scenario, item)} />
          </CommandButton>
        ) : (
          <Coins count={itemPrice(scenario, item)} />
        )}
      </header>
      <div class="faces">
        {takers.map((member) => {
          const command = { type: 'outfit', member: member.name, item } as const;
          const label = (spares ? TEXT.give : TEXT.buy)(item, member.name);
          return (
            <CommandButton key={member.id} session={session} command={command} label={label}>
              <Portrait unit={crewUnit(scenario, member)} />
              {member.name}
            </CommandButton>
          );
        })}
      </div>
    </article>
  );
}

export function ShopList({ session }: { session: SeasonSession }): JSX.Element {
  const season = session.season.value;
  const forSale = shopStock(session.scenario, season).filter((item) => !isStashed(season, item));
  return (
    <>
      <p class="note">{TEXT.about}</p>
      <div class="card-grid">
        {season.stash.map(([item, count]) => (
          <Ware key={item} session={session} item={item} spares={count} />
        ))}
        {forSale.map((item) => (
          <Ware key={item} session={session} item={item} />
        ))}
      </div>
    </>
  );
}

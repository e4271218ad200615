import type { JSX } from 'preact';
import type { Adventure } from '../../adventure/adventure.ts';
import type { Command } from '../../adventure/commands.ts';
import { countOf, listOf } from '../../rules/state/bag.ts';
import { offerOf, stockOf } from '../../adventure/party/trade.ts';
import { COIN } from '../../content/content.ts';
import { ContentContext, Icon, itemIcon } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';
import { itemAbout, itemWords } from '../../text/records.ts';
import { capital } from '../../text/numbers.ts';
import { useContext } from 'preact/hooks';
import { SHOP_TEXT } from '../../text/story.ts';

interface Props {
  readonly adventure: Adventure;
  readonly send: (command: Command) => void;
}

function Wares({ adventure, send, type }: Props & { type: 'buy' | 'sell' }): JSX.Element {
  const content = useContext(ContentContext);
  const coin = countOf(adventure.state.bag, COIN);
  return (
    <section class="card-list" aria-label={SHOP_TEXT[type]}>
      <h3>{SHOP_TEXT[type]}</h3>
      {listOf(type === 'buy' ? stockOf(adventure) : adventure.state.bag).map(([item, count]) => {
        const offer = offerOf(content, adventure, type, item);
        if (!offer) return null;
        return (
          <button
            key={item}
            class="card"
            disabled={type === 'buy' && offer.coin > coin}
            onClick={({ detail }) => detail < 2 && send({ type, item })}
          >
            <Icon name={itemIcon(content, item)} />
            <span>
              {capital(itemWords(content, item, offer.count))}
              <small>
                {[count > offer.count && SHOP_TEXT.inAll(count), itemAbout(content, item)]
                  .filter(Boolean)
                  .join('. ')}
              </small>
            </span>
            <span class="ap">{SHOP_TEXT.price(offer.coin)}</span>
          </button>
        );
      })}
    </section>
  );
}

export function Shop({ adventure, send }: Props): JSX.Element {
  const close = (): void => send({ type: 'close' });
  return (
    <MenuPage title={SHOP_TEXT.title} class="shop" closeLabel={SHOP_TEXT.done} onClose={close}>
      <p role="status">
        <Icon name="coin" /> {SHOP_TEXT.balance(countOf(adventure.state.bag, COIN))}
      </p>
      <div class="scroller columns">
        <Wares adventure={adventure} send={send} type="buy" />
        <Wares adventure={adventure} send={send} type="sell" />
      </div>
    </MenuPage>
  );
}

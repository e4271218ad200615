// The betting slip: the stake, the side bets, and what the purse would come to.
import type { JSX } from 'preact';
import { isLastWeek } from '../../jobs/board.ts';
import type { Stakes } from '../../jobs/commands.ts';
import { affordableBets, formOf, returnOn, stakedOn } from '../../jobs/payout.ts';
import { winningsOf } from '../../jobs/prices.ts';
import type { Quote } from '../../jobs/quote.ts';
import { forecloses, premiumOf } from '../../jobs/week.ts';
import { oddsWords, sideBetWords, SLIP_TEXT as TEXT } from '../../text/bets.ts';
import { BOARD_TEXT, goalWords } from '../../text/jobs.ts';
import { percent } from '../../text/numbers.ts';
import { Icon } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { Coins, CommandButton } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';

interface Props {
  readonly session: SeasonSession;
  readonly place: number;
  readonly quote: Quote;
  readonly onClose: () => void;
}

/** As they were last chosen, as far as the limit and the purse still allow. Side bets come first. */
function stakesWithin({
  session,
  place,
  quote,
}: Props): Stakes & { readonly most: number; readonly spare: number } {
  const { stake = 0, sideBets: wanted = [] } = session.choices.value.stakes[place] ?? {};
  const coin = Math.max(0, session.season.value.coin);
  const bets = affordableBets(
    quote.sideBets.filter(({ side }) => wanted.includes(side!.name)),
    coin,
  );
  const spare = coin - stakedOn({ bets });
  const most = Math.min(quote.limit, spare);
  return { stake: Math.min(stake, most), sideBets: bets.map(({ side }) => side!.name), most, spare };
}

export function Slip(props: Props): JSX.Element {
  const { session, place, quote, onClose } = props;
  const [{ scenario, squad }, season] = [session, session.season.value];
  const { job } = season.board.offers[place]!;
  const { price, fairPrice, limit, fee, chance } = quote;
  const { stake, sideBets, most, spare } = stakesWithin(props);
  const change = (changes: Partial<Stakes>): void =>
    session.choose({ stakes: { ...session.choices.value.stakes, [place]: { stake, sideBets, ...changes } } });
  const taken = quote.sideBets.filter(({ side }) => sideBets.includes(side!.name));
  const premium = premiumOf(scenario, season);
  const ifLost = season.coin - stake - stakedOn({ bets: taken }) - premium;
  const ifWon = ifLost + fee + returnOn([{ stake, price }]);
  const formIfPaid = formOf(scenario, season, returnOn([{ stake, price }, ...taken]));
  const formRises = formIfPaid > formOf(scenario, season);
  const purse = (coin: number): JSX.Element => (
    <>
      <Coins count={coin} /> {forecloses(season, coin) && <span class="warning">{TEXT.forecloses}</span>}
    </>
  );
  return (
    <Modal
      title={job.title}
      class="slip"
      corner={<button onClick={onClose}>{BOARD_TEXT.back}</button>}
      onClose={onClose}
    >
      <div class="scroller">
        <p>
          {goalWords(job)}: {BOARD_TEXT.chance(percent(chance))}.
          <small>
            {season.clauses.length > 0 && TEXT.unread(season.clauses.length)}{' '}
            {price !== fairPrice && TEXT.shortened(oddsWords(fairPrice))}
          </small>
        </p>
        <label class="stake">
          <span>
            <span>
              {TEXT.stakeOn(oddsWords(price).toLowerCase())} <span class="faint">{TEXT.limit(limit)}</span>
            </span>
            <b>{stake > 0 ? TEXT.wins(stake, winningsOf({ stake, price })) : TEXT.noStake}</b>
          </span>
          <input
            type="range"
            aria-label={TEXT.stake}
            max={most}
            value={stake}
            disabled={most === 0}
            onInput={({ currentTarget }) => change({ stake: currentTarget.valueAsNumber })}
          />
          <small>{TEXT.pays(price)}</small>
        </label>
        <section class="card-list" aria-label={TEXT.sideBets}>
          <h3>
            {TEXT.sideBets} <small>{TEXT.sideBetsAbout}</small>
          </h3>
          {quote.sideBets.map((bet) => {
            const [{ name }, isTaken] = [bet.side!, taken.includes(bet)];
            const toggled = isTaken ? sideBets.filter((other) => other !== name) : [...sideBets, name];
            return (
              <button
                key={name}
                class="card"
                aria-pressed={isTaken}
                disabled={!isTaken && bet.stake > spare}
                onClick={() => change({ sideBets: toggled })}
              >
                <Icon name={isTaken ? 'check' : 'coin'} />
                <span>{sideBetWords(bet.side!)}</span>
                <span>
                  {oddsWords(bet.price)}
                  <small>{TEXT.wins(bet.stake, winningsOf(bet))}</small>
                </span>
              </button>
            );
          })}
        </section>
        <div class="outcomes">
          <small>{TEXT.purseAfter(premium)}</small>
          <p>
            {TEXT.ifWon} {purse(ifWon)}
            {taken.length > 0 && <small>{TEXT.withSideBets(ifWon + returnOn(taken))}</small>}
          </p>
          <p>
            {TEXT.ifLost} {purse(ifLost)}
          </p>
          {!isLastWeek(season) && (
            <small class={formRises ? 'warning' : ''}>
              {formRises ? TEXT.formRises(formIfPaid) : TEXT.formStays(formIfPaid)}
            </small>
          )}
        </div>
      </div>
      <CommandButton
        session={session}
        command={{ type: 'take', offer: place, squad, stake, sideBets }}
        class="primary"
      >
        {TEXT.take}
      </CommandButton>
    </Modal>
  );
}

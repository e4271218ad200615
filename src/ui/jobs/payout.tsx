// The clerk pays out for the week that has just ended, a line at a time.
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { crewUnit, perksOffered } from '../../jobs/crew.ts';
import { betsWon, profitOn } from '../../jobs/payout.ts';
import { winningsOf } from '../../jobs/prices.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import type { EndedJob, Season, SeasonWeek } from '../../save/format/season.ts';
import { oddsWords, sideBetWords } from '../../text/bets.ts';
import { closingRemarks, REPORT_TEXT as TEXT, reportWords } from '../../text/jobs-account.ts';
import { Portrait } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { Coins, ItemName } from './parts.tsx';
import { UnlockNews } from './unlock-news.tsx';

const CLERK = { figure: 'thrale', side: 'neutral' } as const;

interface Props {
  readonly scenario: SeasonScenario;
  readonly season: Season;
  readonly onClose: () => void;
}

interface Line {
  readonly name: ComponentChildren;
  readonly terms?: string;
  /** Coin into the purse or out of it, or why there is none. */
  readonly sum: number | string;
}

function jobLines(job: EndedJob): Line[] {
  const { result, fee, spoils, bets, cashedOut } = job;
  const won = betsWon(job);
  const betLines = bets
    .filter(({ stake }) => stake > 0)
    .map((bet) => ({
      name: bet.side ? sideBetWords(bet.side) : TEXT.toWin,
      terms: TEXT.bet(bet.stake, oddsWords(bet.price)),
      sum: won.includes(bet) ? winningsOf(bet) : -bet.stake,
    }));
  const name = (
    <>
      {TEXT.fee}{' '}
      {spoils && (
        <>
          + <ItemName item={spoils} />
        </>
      )}
    </>
  );
  return [
    ...(result === 'won' ? [{ name, sum: fee }] : []),
    ...betLines,
    ...(cashedOut ? [{ name: TEXT.cashedOut, sum: cashedOut }] : []),
  ];
}

function linesOf({ job, claims, premium }: SeasonWeek): Line[] {
  return [
    ...(job ? jobLines(job) : []),
    ...claims.map(({ name, paid }) => ({ name: TEXT.claim(name), sum: paid || TEXT.refused })),
    ...(premium > 0 ? [{ name: TEXT.premium, sum: -premium }] : []),
  ];
}

function Fates({ scenario, season }: Omit<Props, 'onClose'>): JSX.Element {
  const { died, returned } = season.weeks.at(-1)!;
  return (
    <div class="fates">
      {died.map((member) => (
        <p key={member.id} class="card dead">
          <Portrait unit={crewUnit(scenario, member)} />
          <span class="warning">{TEXT.died(member)}</span>
        </p>
      ))}
      {returned.map((one) => {
        const member = season.crew.find(({ name }) => name === one.name)!;
        return (
          <p key={one.name} class="card">
            <Portrait unit={crewUnit(scenario, member)} />
            <span>
              {one.name}{' '}
              {perksOffered(scenario, season.seed, member).length > 0 && (
                <span class="good">{TEXT.levelDue}</span>
              )}
              <small class={one.injury && 'warning'}>{TEXT.returned(one)}</small>
            </span>
          </p>
        );
      })}
    </div>
  );
}

/** A press anywhere shows the rest at once. */
export function Payout({ scenario, season, onClose }: Props): JSX.Element {
  const [isHurried, setIsHurried] = useState(false);
  const [lines, [title, remark]] = [linesOf(season.weeks.at(-1)!), reportWords(season)];
  const { job } = season.weeks.at(-1)!;
  const profit = job ? profitOn(job) : 0;
  const before = lines.reduce((coin, { sum }) => coin - (typeof sum === 'number' ? sum : 0), season.coin);
  const closing = closingRemarks(scenario, season);
  const turn = (count: number): { style: CSSProperties } => ({ style: { '--turn': count } });
  return (
    <Modal title={title} class="report" onClose={onClose}>
      <div class={`scroller ${isHurried ? 'hurried' : ''}`} onClick={() => setIsHurried(true)}>
        <div class="card clerk" role="group" aria-label={TEXT.clerk}>
          <Portrait unit={{ ...CLERK, kind: scenario.rules.recruits[0]!.kind }} />
          <p class="said">{remark}</p>
        </div>
        <table class="ledger">
          <tbody>
            <tr>
              <th>{TEXT.before(job !== undefined)}</th>
              <td />
              <td>{before}</td>
            </tr>
            {lines.map(({ name, terms, sum }, n) => {
              const isPaid = typeof sum === 'number' && sum >= 0;
              return (
                <tr
                  key={n}
                  class={`stamped ${isPaid ? 'won' : 'lost'}`}
                  data-sound={isPaid ? 'till' : 'stamp'}
                  {...turn(n)}
                >
                  <th>{name}</th>
                  <td class="faint">{terms}</td>
                  <td>{isPaid ? `+${sum}` : sum}</td>
                </tr>
              );
            })}
          </tbody>
          <tfoot class="stamped" data-sound="gavel" {...turn(lines.length)}>
            <tr>
              <th>{TEXT.purse}</th>
              <td>
                {profit !== 0 && <small class={profit < 0 ? 'warning' : 'good'}>{TEXT.profit(profit)}</small>}
              </td>
              <td>
                <Coins count={season.coin} />
              </td>
            </tr>
          </tfoot>
        </table>
        <Fates scenario={scenario} season={season} />
        <UnlockNews />
        {closing.length > 0 && (
          <p class="said stamped" {...turn(lines.length + 1)}>
            {closing.join(' ')}
          </p>
        )}
      </div>
      <button class="primary" autofocus onClick={onClose}>
        {TEXT.noted}
      </button>
    </Modal>
  );
}

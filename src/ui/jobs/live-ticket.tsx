// The ticket during its job: what rides on it, how each side bet stands, and the house's offer.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import type { Session } from '../../game/session.ts';
import { isLastWeek } from '../../jobs/board.ts';
import { houseChance } from '../../jobs/job-maps.ts';
import { cashOutOffer, returnOn } from '../../jobs/payout.ts';
import { sideBetStatus } from '../../jobs/side-bets.ts';
import { isOver } from '../../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../rules/state/time.ts';
import { isUp } from '../../rules/state/unit.ts';
import type { Contract, JobRecord, SideBet } from '../../save/format/season.ts';
import { oddsWords, sideBetProgress, sideBetWords, TICKET_TEXT as TEXT } from '../../text/bets.ts';
import { REPORT_TEXT } from '../../text/jobs-account.ts';
import { percent } from '../../text/numbers.ts';
import { OBJECTIVE_TEXT } from '../../text/objectives.ts';
import { Icon } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import './live-ticket.css';

export interface TicketProps {
  readonly game: Game;
  readonly session: Session;
  readonly dialog: Signal<Dialog | undefined>;
  readonly onCashOut: () => void;
}

interface Standing {
  readonly contract: Contract;
  readonly chance: number;
  /** What it was worked out for. */
  readonly moment: unknown;
}

const STATUS_ICONS = { open: 'coin', done: 'check', failed: 'cross' } as const;

/** The game may be ahead of the screen, so this waits for what is being shown. While exploring it moves each second. */
function useStanding({ game, session }: TicketProps, isExact: boolean): Standing {
  const last = useRef<Standing>(undefined);
  const { phase, tick } = session.state;
  const { state, place } = game.adventure;
  const moment = phase === 'exploring' && !isExact ? Math.floor(tick / TICKS_PER_SECOND) : state;
  const isShown = !session.playback.busy && session.shown.turn === 'party';
  if (!last.current || (isShown && last.current.moment !== moment))
    last.current = {
      moment,
      contract: game.season!.job!,
      chance: houseChance(game.scenario.stage(place), state),
    };
  return last.current;
}

function SideBetMark({ side, record }: { side: SideBet; record: JobRecord }): JSX.Element {
  const status = sideBetStatus(side, record);
  return (
    <span class={`side-bet ${status}`}>
      <span role="img" aria-label={OBJECTIVE_TEXT.statuses[status]}>
        <Icon name={STATUS_ICONS[status]} />
      </span>
      <span class="terms-of-bet">{sideBetWords(side)}</span>
      {status === 'open' && <span class="faint">{sideBetProgress(side, record)}</span>}
    </span>
  );
}

function TicketWindow({ standing, ...props }: TicketProps & { standing: Standing }): JSX.Element {
  const { game, session, dialog, onCashOut } = props;
  const { contract, chance } = standing;
  const close = (): void => void (dialog.value = undefined);
  const down = session.shown.units
    .filter((unit) => unit.side === 'party' && !isUp(unit))
    .map(({ name }) => name);
  const { board } = game.season!;
  return (
    <Modal title={`${TEXT.title}: ${contract.title}`} class="ticket-window" onClose={close}>
      <div class="scroller">
        <table class="ledger">
          <thead>
            <tr>
              <td colSpan={3} class="faint">
                {TEXT.pays}
              </td>
            </tr>
          </thead>
          <tbody>
            <tr>
              <th colSpan={2}>{TEXT.fee}</th>
              <td>{contract.fee}</td>
            </tr>
            {contract.bets
              .filter(({ stake }) => stake > 0)
              .map((bet, n) => (
                <tr key={n}>
                  <th>{bet.side ? <SideBetMark side={bet.side} record={contract.record} /> : TEXT.toWin}</th>
                  <td class="faint">{REPORT_TEXT.bet(bet.stake, oddsWords(bet.price))}</td>
                  <td>
                    {bet.side && sideBetStatus(bet.side, contract.record) === 'failed' ? 0 : returnOn([bet])}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
        <p>{TEXT.chance(chance, contract.opening)}</p>
        <small>
          {session.ready ? TEXT.about(down, board !== undefined && isLastWeek({ board })) : TEXT.notNow}
        </small>
      </div>
      <div class="row">
        <button class="danger" disabled={!session.ready} onClick={({ detail }) => detail < 2 && onCashOut()}>
          {TEXT.offer(cashOutOffer(contract, chance))}
        </button>
        <button class="primary" autofocus onClick={close}>
          {TEXT.playOn}
        </button>
      </div>
    </Modal>
  );
}

export function LiveTicket(props: TicketProps): JSX.Element | null {
  const { session, dialog } = props;
  const standing = useStanding(props, dialog.value === 'ticket');
  const { contract, chance } = standing;
  const { bets, record, fee } = contract;
  const alive = bets.filter(({ side }) => !side || sideBetStatus(side, record) !== 'failed');
  const offer = cashOutOffer(contract, chance);
  return (
    <>
      {!isOver(session.shown) && (
        <button class="panel live-ticket" aria-label={TEXT.title} onClick={() => (dialog.value = 'ticket')}>
          <span>
            <span class="rides">{TEXT.rides(fee + returnOn(alive))}</span>
            <span class="gauge" style={{ '--chance': percent(chance) }} />
            {percent(chance)}
          </span>
          <span>
            {offer > 0 && (
              <span key={offer} class="offer">
                {TEXT.offer(offer)}
              </span>
            )}
            {bets.some(({ side }) => side) && <span class="side-bets faint">{TEXT.sideBets}</span>}
            {bets.map(({ side }) => side && <SideBetMark key={side.name} side={side} record={record} />)}
          </span>
        </button>
      )}
      {dialog.value === 'ticket' && <TicketWindow {...props} standing={standing} />}
    </>
  );
}

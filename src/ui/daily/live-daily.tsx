// The daily ticket during its fight: its price, and the keeping of its result.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import type { Session } from '../../game/session.ts';
import { packGo } from '../../jobs/daily/go.ts';
import { ticketOn } from '../../jobs/daily/tickets.ts';
import { priceFor } from '../../jobs/prices.ts';
import { entriesForWin } from '../../jobs/unlocks.ts';
import { isOver } from '../../rules/state/state.ts';
import { firstTryAt } from '../../save/ledger.ts';
import { oddsWords } from '../../text/bets.ts';
import { DAILY_TEXT as TEXT } from '../../text/daily.ts';
import { siteSeason } from '../jobs/site-pieces.ts';
import { recordInLedger } from '../jobs/unlock-news.tsx';
import type { Saves } from '../saves/saves.ts';
import '../jobs/live-ticket.css';

interface Props {
  readonly game: Game;
  readonly session: Session;
  readonly saves: Pick<Saves, 'library' | 'messages'>;
}

/** Only the first try counts, and only once. */
function stillCounts({ game, saves }: Props): boolean {
  const { day, id, rewound } = game.ticket!;
  const first = firstTryAt(saves.library.ledger.value, day);
  return !rewound && (!first || (first.id === id && !first.result));
}

async function keepResult({ game: { scenario, fight, adventure, ticket }, saves }: Props): Promise<void> {
  const { day, id, began, version, chance, record } = ticket!;
  const won = adventure.state.phase === 'won';
  const result = { won, rounds: record.turns, go: packGo(scenario, fight!.start, fight!.entries, version) };
  await saves.library.record([{ type: 'ticket', day, id, began, result }]);
  if (!won) return;
  const season = await siteSeason();
  const { job, crew, clauses } = await ticketOn(season, day);
  const squad = crew.map(({ name }) => name);
  recordInLedger(saves, season.rules, entriesForWin(season, { record, chance, squad }, job, clauses));
}

export function LiveDaily(props: Props): JSX.Element | null {
  const { game, session, saves } = props;
  const hasEnded = isOver(session.state);
  useEffect(() => {
    if (hasEnded && stillCounts(props)) saves.messages.watch(keepResult(props));
  }, [hasEnded]);
  if (isOver(session.shown)) return null;
  return (
    <p class="panel live-ticket">
      <span>
        <span class="rides">{oddsWords(priceFor(game.ticket!.chance))}</span>
        <span class="faint">{stillCounts(props) ? TEXT.firstTry : TEXT.noRecord}</span>
      </span>
    </p>
  );
}

import type { JSX } from 'preact';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { dayAt } from '../../save/days.ts';
import { DAILY_TEXT as TEXT, dayWords } from '../../text/daily.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { focusFirst, JobsPage } from '../jobs/parts.tsx';
import { UnlockNews } from '../jobs/unlock-news.tsx';
import type { SaveLibrary } from '../saves/library.ts';
import { Calendar } from './calendar.tsx';
import type { DailySession } from './daily-session.ts';
import { FriendsResult, OwnResult } from './results.tsx';
import { TicketCard } from './ticket-card.tsx';

interface Props {
  readonly scenario: SeasonScenario;
  readonly session: DailySession;
  readonly library: SaveLibrary;
  readonly friendsGo?: string;
  readonly onDay: (day: string) => void;
  readonly onQuit: () => void;
}

export function DailyPage({ scenario, session, library, friendsGo, onDay, onQuit }: Props): JSX.Element {
  const { ticket, firstTry, save } = session;
  const [today, result] = [dayAt(Date.now()), firstTry?.result];
  const stage = !firstTry ? 'open' : result ? 'over' : save ? 'begun' : 'gone';
  const isSpent = stage === 'over' || stage === 'gone';
  const untimely = ticket.day !== today && (ticket.day < today ? TEXT.late : TEXT.early);
  const act = (): void => (isSpent ? session.practise() : firstTry ? session.carryOn() : void session.take());
  return (
    <JobsPage
      title={TEXT.title}
      label={dayWords(ticket.day)}
      class="daily"
      corner={<button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>}
    >
      <div class="scroller">
        <div class="stack news">
          {result && <OwnResult session={session} result={result} />}
          <UnlockNews />
          {friendsGo !== undefined && friendsGo !== result?.go && (
            <FriendsResult session={session} go={friendsGo} isOpen={isSpent} />
          )}
        </div>
        <TicketCard scenario={scenario} ticket={ticket} />
        <Calendar ledger={library.ledger.value} shown={ticket.day} onDay={onDay} />
      </div>
      <footer class="with-button">
        <small>{(stage === 'open' && untimely) || TEXT.stages[stage].about}</small>
        <button
          class={isSpent ? '' : 'primary large'}
          ref={focusFirst}
          onClick={({ detail }) => detail < 2 && act()}
        >
          {TEXT.stages[stage].button}
        </button>
      </footer>
    </JobsPage>
  );
}

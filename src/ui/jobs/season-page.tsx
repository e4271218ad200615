import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { perksOffered } from '../../jobs/crew.ts';
import { scoreOf } from '../../jobs/payout.ts';
import { isInArrears } from '../../jobs/week.ts';
import type { Season } from '../../save/format/season.ts';
import { JOBS_TEXT as TEXT, TAB_NAMES, weekWords } from '../../text/jobs.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { percent } from '../../text/numbers.ts';
import { Icon } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import { Account } from './account.tsx';
import { JobBoard } from './job-board.tsx';
import { CrewList, RecruitList } from './member-cards.tsx';
import { Coins, JobsPage, SeasonLink } from './parts.tsx';
import type { SeasonSession } from './season-session.ts';
import { ShopList } from './shop-list.tsx';
import { WeekReport } from './week-report.tsx';

const TABS = { board: JobBoard, crew: CrewList, hire: RecruitList, shop: ShopList } as const;
type Tab = keyof typeof TABS;

function hasLevelDue({ seed, crew }: Season): boolean {
  return crew.some((member) => perksOffered(seed, member).length > 0);
}

function firstTab(season: Season): Tab {
  return season.crew.length === 0 ? 'hire' : hasLevelDue(season) ? 'crew' : 'board';
}

interface Props {
  readonly session: SeasonSession;
  readonly dialog: Signal<Dialog | undefined>;
  readonly onAnother: () => void;
  readonly onQuit: () => void;
}

function SeasonMenu({ session: { season }, dialog, onQuit }: Omit<Props, 'onAnother'>): JSX.Element {
  return (
    <Modal title={TEXT.season(season.value.seed)} onClose={() => (dialog.value = undefined)}>
      <div class="menu">
        <button class="primary" onClick={() => (dialog.value = undefined)}>
          {MENU_TEXT.close}
        </button>
        <button onClick={() => (dialog.value = 'saves')}>{MENU_TEXT.saveAndLoad}</button>
        <button onClick={() => (dialog.value = 'settings')}>{MENU_TEXT.settings}</button>
        <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>
      </div>
      <SeasonLink season={season.value} />
    </Modal>
  );
}

function Standing({ session }: { session: SeasonSession }): JSX.Element {
  const season = session.season.value;
  const figures = [
    [TEXT.purse, <Coins count={season.coin} />],
    [TEXT.wages, wagesOf(season)],
    [TEXT.winnings, scoreOf(season)],
    [TEXT.lastJob, percent(season.crew.length > 0 ? lastJobChance(session.tables, season) : 0)],
  ] as const;
  return (
    <dl class="standing">
      {figures.map(([name, figure]) => (
        <div key={name} role="group" aria-label={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Week({ session, onMenu }: { session: SeasonSession; onMenu: () => void }): JSX.Element {
  const season = session.season.value;
  const [tab, setTab] = useState(() => firstTab(season));
  const Shown = TABS[tab];
  const isFlagged: Partial<Record<Tab, boolean>> = {
    crew: hasLevelDue(season),
    shop: season.stash.length > 0,
  };
  const corner = (
    <>
      <Standing session={session} />
      <button aria-label={TEXT.menu} onClick={onMenu}>
        <Icon name="menu" />
      </button>
    </>
  );
  return (
    <JobsPage title={weekWords(season.weeks.length)} class="week" corner={corner}>
      <nav class="choices">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {TAB_NAMES[name]} {isFlagged[name] && <Icon name="star" />}
          </button>
        ))}
      </nav>
      <div key={tab} class="scroller stack">
        {isInArrears(season) && <p class="warning">{TEXT.inDebt}</p>}
        <Shown session={session} />
      </div>
    </JobsPage>
  );
}

export function SeasonPage({ session, dialog, onAnother, onQuit }: Props): JSX.Element {
  const season = session.season.value;
  return (
    <>
      {season.ending ? (
        <Account season={season} onAnother={onAnother} onQuit={onQuit} />
      ) : (
        <Week key={season.weeks.length} session={session} onMenu={() => (dialog.value = 'menu')} />
      )}
      {session.showsReport.value && (
        <WeekReport season={season} onClose={() => (session.showsReport.value = false)} />
      )}
      {dialog.value === 'menu' && <SeasonMenu session={session} dialog={dialog} onQuit={onQuit} />}
    </>
  );
}

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_CLAUSES } from '../../content/schema/people.ts';
import { isLastWeek } from '../../jobs/board.ts';
import { perksOffered } from '../../jobs/crew.ts';
import { formOf, scoreOf } from '../../jobs/payout.ts';
import { isInArrears, premiumOf } from '../../jobs/week.ts';
import {
  BOARD_TEXT,
  FRONT_TEXT,
  JOBS_TEXT as TEXT,
  TAB_NAMES,
  termsWords,
  weekWords,
} from '../../text/jobs.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { Icon } from '../icon.tsx';
import { MenuPage, Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import { Account } from './account.tsx';
import { ClauseShop } from './clause-shop.tsx';
import { JobBoard } from './job-board.tsx';
import { CrewList, RecruitList } from './member-cards.tsx';
import { Coins, JobsPage, SeasonLink } from './parts.tsx';
import { Payout } from './payout.tsx';
import type { SeasonSession } from './season-session.ts';
import { ShopList } from './shop-list.tsx';
import { isPayoutUnread, setUnreadPayout } from './unread-payout.ts';

const TABS = {
  board: JobBoard,
  clauses: ClauseShop,
  crew: CrewList,
  hire: RecruitList,
  shop: ShopList,
} as const;
type Tab = keyof typeof TABS;

/** The pages on which something is waiting, in the order in which to see to them. */
function tabsDue({ scenario, season: { value: season } }: SeasonSession): Tab[] {
  const due: Partial<Record<Tab, boolean>> = {
    hire: season.crew.length === 0,
    clauses: season.board.picks.length > 0,
    crew: season.crew.some((member) => perksOffered(scenario, season.seed, member).length > 0),
  };
  return (Object.keys(due) as Tab[]).filter((tab) => due[tab]);
}

interface Props {
  readonly session: SeasonSession;
  readonly dialog: Signal<Dialog | undefined>;
  readonly onAnother: () => void;
  readonly onQuit: () => void;
}

function SeasonMenu({
  session: { scenario, season },
  dialog,
  onQuit,
  onTerms,
}: Omit<Props, 'onAnother'> & { onTerms: () => void }): JSX.Element {
  return (
    <Modal title={TEXT.season(season.value.seed)} onClose={() => (dialog.value = undefined)}>
      <div class="menu">
        <button class="primary" onClick={() => (dialog.value = undefined)}>
          {MENU_TEXT.close}
        </button>
        <button onClick={onTerms}>{TEXT.terms}</button>
        <button onClick={() => (dialog.value = 'saves')}>{MENU_TEXT.saveAndLoad}</button>
        <button onClick={() => (dialog.value = 'settings')}>{MENU_TEXT.settings}</button>
        <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>
      </div>
      <SeasonLink rules={scenario.rules} season={season.value} />
    </Modal>
  );
}

function Standing({ session, onPress }: { session: SeasonSession; onPress: () => void }): JSX.Element {
  const [{ scenario }, season] = [session, session.season.value];
  const figures = [
    [TEXT.purse, <Coins count={season.coin} />],
    [TEXT.premium, premiumOf(scenario, season)],
    [TEXT.winnings, scoreOf(season)],
    [TEXT.form, formOf(scenario, season)],
  ] as const;
  return (
    <button class="standing" title={TEXT.terms} onClick={onPress}>
      {figures.map(([name, figure]) => (
        <span key={name}>
          <small>{name}</small> <b>{figure}</b>{' '}
        </span>
      ))}
      <Icon name="help" />
    </button>
  );
}

function Week({
  session,
  onMenu,
  onTerms,
}: {
  session: SeasonSession;
  onMenu: () => void;
  onTerms: () => void;
}): JSX.Element {
  const season = session.season.value;
  const due = tabsDue(session);
  const [tab, setTab] = useState<Tab>(due[0] ?? 'board');
  const Shown = TABS[tab];
  const flagged = season.stash.length > 0 ? [...due, 'shop'] : due;
  const corner = (
    <>
      <Standing session={session} onPress={onTerms} />
      <button aria-label={TEXT.menu} onClick={onMenu}>
        <Icon name="menu" />
      </button>
    </>
  );
  return (
    <JobsPage title={weekWords(session.scenario.rules, season)} class="week" corner={corner}>
      <nav class="choices">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {TAB_NAMES[name]} {flagged.includes(name) && <Icon name="star" />}
          </button>
        ))}
      </nav>
      <div key={tab} class="scroller stack">
        {isInArrears(season) && !isLastWeek(season) && <p class="warning">{TEXT.inDebt}</p>}
        {season.weeks.length === 0 && (season.tier ?? season.startingCrew) && (
          <small>{FRONT_TEXT.season(season)}</small>
        )}
        {season.rewound && <small>{TEXT.rewound}</small>}
        {tab === 'board' && due.includes('clauses') && season.clauses.length < MOST_CLAUSES && (
          <button class="to-pick" onClick={() => setTab('clauses')}>
            {BOARD_TEXT.toPick}
          </button>
        )}
        <Shown session={session} />
      </div>
    </JobsPage>
  );
}

export function SeasonPage({ session, dialog, onAnother, onQuit }: Props): JSX.Element {
  const [{ scenario }, season] = [session, session.season.value];
  const [showsTerms, setShowsTerms] = useState(false);
  const showTerms = (): void => {
    dialog.value = undefined;
    setShowsTerms(true);
  };
  return (
    <>
      {season.ending ? (
        <Account scenario={scenario} season={season} onAnother={onAnother} onQuit={onQuit} />
      ) : (
        <Week session={session} onMenu={() => (dialog.value = 'menu')} onTerms={showTerms} />
      )}
      {isPayoutUnread(season) && (
        <Payout scenario={scenario} season={season} onClose={() => setUnreadPayout(undefined)} />
      )}
      {showsTerms && (
        <MenuPage title={TEXT.terms} class="terms-page" onClose={() => setShowsTerms(false)}>
          <div class="scroller" tabIndex={0}>
            {termsWords(scenario.rules, season).map(([name, about]) => (
              <p key={name}>
                <b>{name}.</b> {about}
              </p>
            ))}
          </div>
        </MenuPage>
      )}
      {dialog.value === 'menu' && (
        <SeasonMenu session={session} dialog={dialog} onQuit={onQuit} onTerms={showTerms} />
      )}
    </>
  );
}

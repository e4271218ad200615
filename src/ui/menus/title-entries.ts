// What the title offers, and which of it is one step down.
import { HOT_SEAT } from '../../game/controllers.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { modeName } from '../../text/saves.ts';
import { TITLE_ABOUT as ABOUT, TITLE_TEXT as TEXT, companyWords, dailyWords } from '../../text/title.ts';
import { dayAt } from '../../save/days.ts';
import { bestSeasons, firstTryAt, type Ledger, streakOf } from '../../save/ledger.ts';
import type { SlotSummary } from '../../save/slots.ts';
import { exportedAdventure } from '../exported.ts';
import { roomsToRejoin } from '../online/kept-rooms.ts';
import { hasRooms } from '../online/room-screens.ts';
import type { Dialog } from '../screen.ts';
import type { SiteMenu } from '../site-maps.ts';
import type { StartOptions } from '../start-options.ts';

/** With More, the title has seven buttons at most. */
const MOST_ON_TITLE = 6;
const MOST_ROOMS = 3;
const MOST_SCORES = 3;

export interface TitleActions {
  readonly onContinue: (slot: SlotSummary) => void;
  readonly onPlay: (map: string, options?: StartOptions) => void;
  readonly onJobs: (page: 'front' | 'skirmish') => void;
  readonly onTicket: () => void;
  /** Without a room, a new one is made. */
  readonly onOnline: (room?: string) => void;
  readonly onRange: () => void;
  readonly onOpen: (dialog: Dialog) => void;
}

export interface TitleEntry {
  readonly name: string;
  /** Which one it is, or how it stands. */
  readonly detail?: string;
  /** What it is, for someone who has not played. */
  readonly about?: string;
  /** It has a mark for each of the last seven days' tickets. */
  readonly showsWeek?: boolean;
  readonly look?: 'primary' | 'ap' | 'minor';
  readonly run: () => void;
}

/** The rooms in which this browser has a seat, with fights before lobbies. */
function roomEntries({ onOnline }: TitleActions): TitleEntry[] {
  return (hasRooms() ? roomsToRejoin().slice(0, MOST_ROOMS) : [])
    .sort((a, b) => Number(b.fighting) - Number(a.fighting))
    .map(({ id, fighting, others }) => ({
      name: fighting ? TEXT.backToFight : TEXT.backToLobby,
      detail: companyWords(others),
      look: 'ap',
      run: () => onOnline(id),
    }));
}

function given(entries: readonly (TitleEntry | false | '' | undefined)[]): TitleEntry[] {
  return entries.flatMap((entry) => entry || []);
}

/** What does not fit on the title joins `more`. An export has only its own game, which always fits. */
export function titleEntries(
  { campaign, skirmish, season }: SiteMenu,
  latest: SlotSummary | undefined,
  ledger: Ledger,
  actions: TitleActions,
): Record<'main' | 'more', TitleEntry[]> {
  const { onContinue, onPlay, onJobs, onTicket, onOnline, onRange, onOpen } = actions;
  const opener = (name: string, dialog: Dialog): TitleEntry => ({
    name,
    look: 'minor',
    run: () => onOpen(dialog),
  });
  const resume: TitleEntry | undefined = latest && {
    name: TEXT.continue,
    detail: exportedAdventure()
      ? latest.where
      : TEXT.resumes(latest.where, modeName(latest.map, { campaign, skirmish })),
    look: 'primary',
    run: () => onContinue(latest),
  };
  const newGame: TitleEntry = {
    name: TEXT.newGame,
    look: latest ? undefined : 'primary',
    run: () => (campaign ? onOpen('new-game') : season ? onJobs('front') : onPlay(skirmish!)),
  };
  const hotSeat = skirmish && {
    name: TEXT.twoPlayers,
    about: ABOUT.twoPlayers,
    run: () => onPlay(skirmish, { controllers: HOT_SEAT }),
  };
  const [load, settings] = [opener(TEXT.load, 'saves'), opener(MENU_TEXT.settings, 'settings')];
  const help = opener(MENU_TEXT.help, 'help');
  if (exportedAdventure()) return { main: given([resume, newGame, hotSeat, load, settings, help]), more: [] };

  const [room, ...otherRooms] = roomEntries(actions);
  const best = bestSeasons(ledger, MOST_SCORES).map(({ score }) => score);
  const today = dayAt(Date.now());
  const online = { name: TEXT.online, about: ABOUT.online, run: () => onOnline() };
  const first = given([
    room,
    resume,
    campaign && { ...newGame, about: ABOUT.campaign },
    {
      name: TEXT.daily,
      about: dailyWords(streakOf(ledger, today), firstTryAt(ledger, today)?.result !== undefined),
      showsWeek: ledger.some(({ type }) => type === 'ticket'),
      run: onTicket,
    },
    {
      name: TEXT.jobs,
      about: ABOUT.jobs,
      detail: best.length > 0 ? TEXT.best(best) : undefined,
      run: () => onJobs('front'),
    },
    skirmish && { name: TEXT.skirmish, about: ABOUT.skirmish, run: () => onPlay(skirmish) },
    hasRooms() && online,
    load,
    settings,
  ]);
  const more = given([
    ...otherRooms,
    { name: TEXT.setUp, about: ABOUT.setUp, run: () => onJobs('skirmish') },
    hotSeat,
    !hasRooms() && online,
    { name: TEXT.range, about: ABOUT.range, run: onRange },
    ...first.slice(MOST_ON_TITLE),
    help,
  ]);
  return { main: first.slice(0, MOST_ON_TITLE), more };
}

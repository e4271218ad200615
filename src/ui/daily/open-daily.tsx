import { ticketOn } from '../../jobs/daily/tickets.ts';
import { dayAt, isDay } from '../../save/days.ts';
import { DAILY_TEXT } from '../../text/daily.ts';
import { exportedAdventure } from '../exported.ts';
import type { JobsHost } from '../jobs/host.ts';
import { siteSeason } from '../jobs/site-pieces.ts';
import type { Screen } from '../screen.ts';
import { showTicketAddress, ticketInAddress } from './address.ts';
import { DailyPage } from './daily-page.tsx';
import { DailySession } from './daily-session.ts';
import './daily.css';

/** Without a day, it is the one that the address names. A friend's go stays for as long as its day does. */
export async function dailyScreen(host: JobsHost, wanted?: string): Promise<Screen> {
  if (exportedAdventure()) throw new Error(DAILY_TEXT.notInExport);
  const linked = ticketInAddress();
  const typed = wanted ?? linked.day;
  const day = ['', 'today'].includes(typed.toLowerCase()) ? dayAt(Date.now()) : typed;
  if (!isDay(day)) throw new Error(DAILY_TEXT.badDay(typed));
  const go = linked.day === day ? linked.go : undefined;
  if (wanted !== undefined) showTicketAddress({ day, go });
  const [scenario] = await Promise.all([siteSeason(), host.saves.library.refresh()]);
  const page = (
    <DailyPage
      key={day}
      scenario={scenario}
      session={new DailySession(host, await ticketOn(scenario, day))}
      library={host.saves.library}
      friendsGo={go}
      onDay={(another) => host.visit({ name: 'ticket', day: another })}
      onQuit={() => host.show({ name: 'title' })}
    />
  );
  return { name: 'jobs', page };
}

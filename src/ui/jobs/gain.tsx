// What a purchase would do for the crew's chance, at the middle job of the week's board.
import type { ComponentChildren, JSX } from 'preact';
import { boardOf } from '../../jobs/board.ts';
import type { SeasonCommand } from '../../jobs/commands.ts';
import { gainFrom, yardstickOffer } from '../../jobs/outlook.ts';
import { JOBS_TEXT as TEXT } from '../../text/jobs.ts';
import type { SeasonSession } from './season-session.ts';

export function Gain({
  session,
  command,
}: {
  session: SeasonSession;
  command: SeasonCommand;
}): JSX.Element | null {
  const gain = gainFrom(session.tables, session.season.value, command);
  if (gain === undefined) return null;
  const points = Math.round(100 * gain);
  return <span class={points > 0 ? 'good' : points < 0 ? 'warning' : 'faint'}>{TEXT.gain(points)}</span>;
}

/** Follows a page's own words with the meaning of its gains. */
export function GainNote({
  session,
  children,
}: {
  session: SeasonSession;
  children: ComponentChildren;
}): JSX.Element {
  const season = session.season.value;
  const { job } = boardOf(session.tables, season)[yardstickOffer(season)]!;
  return (
    <p class="note">
      {children} <span class="faint">{TEXT.gainAbout(job.title)}</span>
    </p>
  );
}

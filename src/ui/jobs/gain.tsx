// What a purchase would do for the crew's chance, at the middle job of the week's board.
import type { ComponentChildren, JSX } from 'preact';
import { boardOf } from '../../jobs/board.ts';
import type { SeasonCommand } from '../../jobs/commands.ts';
import { gainFrom, yardstickOffer } from '../../jobs/outlook.ts';
import { JOBS_TEXT as TEXT } from '../../text/jobs.ts';
import type { Office } from './office.ts';

export function Gain({ office, command }: { office: Office; command: SeasonCommand }): JSX.Element | null {
  const gain = gainFrom(office.tables, office.season.value, command);
  if (gain === undefined) return null;
  const points = Math.round(100 * gain);
  return <span class={points > 0 ? 'good' : points < 0 ? 'warning' : 'faint'}>{TEXT.gain(points)}</span>;
}

/** Follows a page's own words with the meaning of its gains. */
export function GainNote({ office, children }: { office: Office; children: ComponentChildren }): JSX.Element {
  const season = office.season.value;
  const { job } = boardOf(office.tables, season)[yardstickOffer(season)]!;
  return (
    <p class="note">
      {children} <span class="faint">{TEXT.gainAbout(job.title)}</span>
    </p>
  );
}

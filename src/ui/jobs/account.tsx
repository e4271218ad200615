import type { JSX } from 'preact';
import { crewUnit } from '../../jobs/crew.ts';
import { profitOn, scoreOf } from '../../jobs/payout.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import type { Season } from '../../save/format/season.ts';
import { ACCOUNT_TEXT as TEXT, accountOf, ENDING_TITLES, jobResultWords } from '../../text/jobs-account.ts';
import { FRONT_TEXT, JOBS_TEXT } from '../../text/jobs.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { percent } from '../../text/numbers.ts';
import { Portrait } from '../icon.tsx';
import { Coins, JobsPage, SeasonLink } from './parts.tsx';
import { SeasonPicture } from './season-picture.tsx';

interface Props {
  readonly scenario: SeasonScenario;
  readonly season: Season;
  readonly onAnother: () => void;
  readonly onQuit: () => void;
}

/** The Mutual's account of a season that is over. */
export function Account({ scenario, season, onAnother, onQuit }: Props): JSX.Element {
  const dead = season.weeks.flatMap(({ died }) => died);
  const corner = <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>;
  return (
    <JobsPage title={ENDING_TITLES[season.ending!]} class="account" corner={corner}>
      <div class="scroller columns">
        <article class="letter stack">
          <h3>
            {TEXT.heading} <small>{FRONT_TEXT.season(season)}</small>
          </h3>
          {accountOf(season).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <small>{TEXT.signed}</small>
        </article>
        <div class="stack">
          <table class="ledger">
            <tbody>
              {season.weeks.map(({ job }, n) => (
                <tr key={n}>
                  <th>{job?.title ?? TEXT.atHome}</th>
                  <td class="faint">
                    {job && `${percent(job.chance)}, ${jobResultWords(job).toLowerCase()}`}
                  </td>
                  <td class={job && profitOn(job) < 0 ? 'warning' : ''}>{job && profitOn(job)}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th colSpan={2}>{TEXT.score}</th>
                <td>
                  <Coins count={scoreOf(season)} />
                </td>
              </tr>
            </tfoot>
          </table>
          <ul class="faces">
            {[...season.crew, ...dead].map((member) => (
              <li key={member.id} class={dead.includes(member) ? 'dead' : ''}>
                <Portrait unit={crewUnit(scenario, member)} />
                {member.name}
              </li>
            ))}
          </ul>
          {season.rewound && <small>{JOBS_TEXT.rewound}</small>}
          <SeasonPicture scenario={scenario} season={season} />
          <SeasonLink rules={scenario.rules} season={season} />
        </div>
      </div>
      <button class="primary large" onClick={onAnother}>
        {TEXT.another}
      </button>
    </JobsPage>
  );
}

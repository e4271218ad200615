import type { JSX } from 'preact';
import { crewUnit } from '../../jobs/crew.ts';
import type { Season } from '../../save/format/season.ts';
import { REPORT_TEXT as TEXT, reportWords } from '../../text/jobs-account.ts';
import { injuryWords } from '../../text/jobs.ts';
import { Portrait } from '../icon.tsx';
import { Modal } from '../modal.tsx';
import { Coins, ItemName } from './parts.tsx';

/** What came of the week that has just ended. */
export function WeekReport({ season, onClose }: { season: Season; onClose: () => void }): JSX.Element {
  const { job, died, injured, wages } = season.weeks.at(-1)!;
  const won = job?.result === 'won' ? job : undefined;
  const [title, remark] = reportWords(season);
  return (
    <Modal title={title} class="report" onClose={onClose}>
      <p>{remark}</p>
      {died.map((member) => (
        <p key={member.id} class="card dead">
          <Portrait unit={crewUnit(member)} />
          <span class="warning">{TEXT.died(member)}</span>
        </p>
      ))}
      {injured.map(({ name, injury }) => (
        <p key={name} class="card">
          <Portrait unit={crewUnit(season.crew.find((member) => member.name === name)!)} />
          <span>
            {TEXT.injured(name, injury)} <small>{injuryWords(injury)}</small>
          </span>
        </p>
      ))}
      <table class="ledger">
        <tbody>
          {won && (
            <tr>
              <th>
                {TEXT.pay}{' '}
                {won.spoils && (
                  <>
                    + <ItemName item={won.spoils} />
                  </>
                )}
              </th>
              <td>+{won.pay}</td>
            </tr>
          )}
          <tr>
            <th>{TEXT.wages}</th>
            <td>{-wages}</td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th>{TEXT.purse}</th>
            <td>
              <Coins count={season.coin} />
            </td>
          </tr>
        </tfoot>
      </table>
      <button class="primary" onClick={onClose}>
        {TEXT.noted}
      </button>
    </Modal>
  );
}

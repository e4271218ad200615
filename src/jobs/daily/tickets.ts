// Each day's ticket, from those that `npm run tickets` has tried.
import tried from '../../../assets/jobs/tickets.json' with { type: 'json' };
import { digestOf } from '../../save/digest.ts';
import { madeWithOf } from '../../save/made-with.ts';
import { dayNumberOf } from '../../save/days.ts';
import { asSquadMember } from '../crew.ts';
import type { JobStart } from '../job-maps.ts';
import type { SeasonScenario } from '../scenario.ts';
import { type DailyTicket, drawTicket, startOfTicket } from './draw.ts';

export interface DayTicket extends DailyTicket {
  readonly day: string;
  readonly dice: number;
  readonly start: JobStart;
  /** The house's, which does not read the clauses. */
  readonly chance: number;
  /** Differs between versions of the game in which the same orders may go differently. */
  readonly version: string;
}

const VERSION_LENGTH = 6;

/** When the list runs out it begins again, with other dice. */
export async function ticketOn(scenario: SeasonScenario, day: string): Promise<DayTicket> {
  const dice = dayNumberOf(day);
  const [seed, handicap] = tried.tickets.at(dice % tried.tickets.length)!;
  const ticket = drawTicket(scenario, seed!, handicap!);
  const start = await startOfTicket(scenario, ticket, dice);
  const party = ticket.crew.map((member) => asSquadMember(scenario, member));
  const version = digestOf([tried.fingerprint, madeWithOf(start.scenario, []), start.setup]);
  const { chance } = scenario.maps.opening(ticket.job, party);
  return { ...ticket, day, dice, start, chance, version: version.slice(0, VERSION_LENGTH) };
}

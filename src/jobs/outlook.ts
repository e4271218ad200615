// How the crew stands: whom it would send, and its chance at the last job.
import { sortedBy } from '../generator/random.ts';
import type { JobTables } from '../generator/tables.ts';
import type { Season } from '../save/format/season.ts';
import { LAST_WEEK, matchupOf } from './board.ts';
import { CREW_SIZE, asSquadMember } from './crew.ts';
import { memberPower, modelChance } from './odds.ts';

export function strongestSquad({ crew }: Season): string[] {
  return sortedBy(crew, (member) => -memberPower(asSquadMember(member)))
    .slice(0, CREW_SIZE.squad)
    .map(({ name }) => name);
}

/** Of the strongest squad as it is now, at one of this week's jobs or another's. */
export function bestChance(tables: JobTables, season: Season, offer: number, week?: number): number {
  return modelChance(matchupOf(tables, season, { offer, squad: strongestSquad(season), handicaps: [] }, week));
}

/** Wounds are left out until its week, as they may have healed by then. */
export function lastJobChance(tables: JobTables, season: Season): number {
  const isDue = season.weeks.length === LAST_WEEK;
  const crew = isDue ? season.crew : season.crew.map((member) => ({ ...member, wounds: 0 }));
  return bestChance(tables, { ...season, crew }, 0, LAST_WEEK);
}

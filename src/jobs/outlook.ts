// How the crew stands: whom it would send, its chance at the last job, and what a purchase would add.
import { sortedBy } from '../generator/random.ts';
import type { JobTables } from '../generator/tables.ts';
import type { Season } from '../save/format/season.ts';
import { LAST_WEEK, matchupOf } from './board.ts';
import type { SeasonCommand } from './commands.ts';
import { CREW_SIZE, asSquadMember } from './crew.ts';
import { SEASON } from './data.ts';
import type { Matchup } from './handicaps.ts';
import { houseChance, memberPower, modelChance } from './odds.ts';
import { actOnSeason } from './season.ts';

export function strongestSquad({ crew }: Season): string[] {
  return sortedBy(crew, (member) => -memberPower(asSquadMember(member)))
    .slice(0, CREW_SIZE.squad)
    .map(({ name }) => name);
}

/** The strongest squad as it is now, at one of this week's jobs or another's. */
function bestMatchup(tables: JobTables, season: Season, offer: number, week?: number): Matchup {
  return matchupOf(tables, season, { offer, squad: strongestSquad(season), handicaps: [] }, week);
}

/** Wounds are left out until its week, as they may have healed by then. */
export function lastJobChance(tables: JobTables, season: Season): number {
  const isDue = season.weeks.length === LAST_WEEK;
  const crew = isDue ? season.crew : season.crew.map((member) => ({ ...member, wounds: 0 }));
  return houseChance(bestMatchup(tables, { ...season, crew }, 0, LAST_WEEK));
}

/** The middle job of the week's board, by which purchases are measured. */
export function yardstickOffer({ weeks }: Season): number {
  return Math.floor(SEASON.weeks[weeks.length]!.threats.length / 2);
}

/** What a command would add to the chance at that job, whether or not the crew can afford it. */
export function gainFrom(tables: JobTables, season: Season, command: SeasonCommand): number | undefined {
  const after = actOnSeason(tables, { ...season, coin: Infinity }, command);
  const chanceIn = (one: Season): number => modelChance(bestMatchup(tables, one, yardstickOffer(season)));
  return 'reason' in after ? undefined : chanceIn(after) - chanceIn(season);
}

// The one door into a season.
import type { Difficulty } from '../content/growth.ts';
import type { JobTables } from '../generator/tables.ts';
import { parseCommand } from '../rules/command-schema.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import { LAST_WEEK, boardOf, quoteFor } from './board.ts';
import {
  type SeasonCommand,
  type SeasonCommandOf,
  type SeasonRefusal,
  seasonCommandSchema,
} from './commands.ts';
import { CREW_SIZE, perksOffered } from './crew.ts';
import { SEASON } from './data.ts';
import { recruitsOf } from './recruits.ts';
import { outfitMember, paying, sellSpare, withMember } from './shop.ts';
import { endWeek } from './week.ts';

/** The doctor's, in coin. */
export const DOCTOR_FEES = { perWound: 0.75, injury: 35 } as const;
const BAD: SeasonRefusal = { reason: 'bad-command' };

export function newSeason(seed: number, difficulty: Difficulty = 'normal'): Season {
  return { seed, difficulty, coin: SEASON.coin, crew: [], stash: [], weeks: [], hired: [], bought: [] };
}

export function healingFee({ wounds }: CrewMember): number {
  return Math.ceil(DOCTOR_FEES.perWound * wounds);
}

function hire(season: Season, id: number): Season | SeasonRefusal {
  const recruit = recruitsOf(season).find(({ member }) => member.id === id);
  if (!recruit) return BAD;
  if (season.crew.length >= CREW_SIZE.most) return { reason: 'crew-full' };
  return paying(
    { ...season, crew: [...season.crew, recruit.member], hired: [...season.hired, id] },
    recruit.fee,
  );
}

function areAmong(chosen: readonly string[], all: readonly string[]): boolean {
  return all.filter((name) => chosen.includes(name)).length === chosen.length;
}

function take(tables: JobTables, season: Season, terms: SeasonCommandOf<'take'>): Season | SeasonRefusal {
  const { offer, squad, handicaps } = terms;
  const names = season.crew.map(({ name }) => name);
  const isSquad = squad.length > 0 && squad.length <= CREW_SIZE.squad && areAmong(squad, names);
  if (!isSquad || !boardOf(tables, season)[offer] || !areAmong(handicaps, Object.keys(SEASON.handicaps)))
    return BAD;
  return { ...season, job: quoteFor(tables, season, terms) };
}

function tend(season: Season, command: Extract<SeasonCommand, { member: string }>): Season | SeasonRefusal {
  const member = season.crew.find(({ name }) => name === command.member);
  if (!member) return BAD;
  switch (command.type) {
    case 'outfit':
      return outfitMember(season, member, command.item);
    case 'dismiss':
      return season.crew.length > 1
        ? { ...season, crew: season.crew.filter((other) => other !== member) }
        : BAD;
    case 'heal':
      return member.wounds > 0
        ? paying(withMember(season, { ...member, wounds: 0 }), healingFee(member))
        : BAD;
    case 'cure': {
      if (!member.injuries.includes(command.injury)) return BAD;
      const injuries = member.injuries.filter((injury) => injury !== command.injury);
      return paying(withMember(season, { ...member, injuries }), DOCTOR_FEES.injury);
    }
    case 'level':
      if (!perksOffered(season.seed, member).includes(command.perk)) return BAD;
      return withMember(season, { ...member, perks: [...member.perks, command.perk] });
  }
}

/** `input` may be anything at all: what is not a command is refused. */
export function actOnSeason(tables: JobTables, season: Season, input: SeasonCommand): Season | SeasonRefusal {
  const command = parseCommand(seasonCommandSchema, input);
  if ('reason' in command) return { reason: 'malformed' };
  if (season.ending) return { reason: 'season-over' };
  if (command.type === 'report') {
    const [names, squad = []] = [command.squad.map(({ name }) => name), season.job?.squad];
    return season.job && areAmong(names, squad) && areAmong(squad, names) ? endWeek(season, command) : BAD;
  }
  if (season.job) return { reason: 'job-under-way' };
  switch (command.type) {
    case 'hire':
      return hire(season, command.recruit);
    case 'sell':
      return sellSpare(season, command.item);
    case 'take':
      return take(tables, season, command);
    case 'rest':
      return season.weeks.length < LAST_WEEK ? endWeek(season) : BAD;
    default:
      return tend(season, command);
  }
}

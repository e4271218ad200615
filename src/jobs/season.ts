// The one door into a season.
import { parseCommand } from '../rules/command-schema.ts';
import { flagOf } from '../save/format/parts.ts';
import type { CrewMember, SavedSeason, Season, SeasonChoice } from '../save/format/season.ts';
import { drawBoard, isLastWeek } from './board.ts';
import {
  BAD_COMMAND,
  type SeasonCommand,
  type SeasonCommandOf,
  type SeasonRefusal,
  seasonCommandSchema,
} from './commands.ts';
import { MOST_IN_CREW, perksOffered } from './crew.ts';
import { stakedOn } from './payout.ts';
import { contractFor, quoteFor } from './quote.ts';
import type { SeasonScenario } from './scenario.ts';
import { outfitMember, paying, sellClause, sellSpare, signClause, withGearOf, withMember } from './shop.ts';
import { scaleOf, squadSizeOf, startingCrewOf } from './terms.ts';
import { endWeek } from './week.ts';

/** The doctor's, in coin. */
export const DOCTOR_FEES = { perWound: 0.5, injury: 30 } as const;

/** A starting crew has been hired already, out of the purse. */
export function newSeason(scenario: SeasonScenario, start: SeasonChoice & Pick<Season, 'id'>): Season {
  const { rules } = scenario;
  const startingCrew = startingCrewOf(rules, start);
  const coin = Math.round(rules.coin * scaleOf(rules, start, 'coin'));
  const clauses = startingCrew?.clauses ?? [];
  const season: SavedSeason = { ...start, commands: 0, coin, crew: [], clauses, stash: [], weeks: [] };
  const board = drawBoard(scenario, season);
  return board.recruits.slice(0, startingCrew ? squadSizeOf(rules, start) : 0).reduce<Season>(
    (before, { member }) => {
      const after = hire(before, member.id);
      return 'reason' in after ? before : after;
    },
    { ...season, board },
  );
}

export function healingFee({ wounds }: CrewMember): number {
  return Math.ceil(DOCTOR_FEES.perWound * wounds);
}

/** The last job cannot be put off, except for want of anyone to send. */
export function mayRest(season: Season): boolean {
  return !isLastWeek(season) || season.crew.length === 0;
}

function hire(season: Season, id: number): Season | SeasonRefusal {
  const { board, crew } = season;
  const recruit = board.recruits.find(({ member }) => member.id === id);
  if (!recruit) return BAD_COMMAND;
  if (crew.length >= MOST_IN_CREW) return { reason: 'crew-full' };
  const recruits = board.recruits.filter((other) => other !== recruit);
  return paying({ ...season, crew: [...crew, recruit.member], board: { ...board, recruits } }, recruit.fee);
}

function areAmong(chosen: readonly string[], all: readonly string[]): boolean {
  return all.filter((name) => chosen.includes(name)).length === chosen.length;
}

function take(
  scenario: SeasonScenario,
  season: Season,
  terms: SeasonCommandOf<'take'>,
): Season | SeasonRefusal {
  const { squad, stake, sideBets } = terms;
  const [offer, names] = [season.board.offers[terms.offer], season.crew.map(({ name }) => name)];
  const isSquad =
    squad.length > 0 && squad.length <= squadSizeOf(scenario.rules, season) && areAmong(squad, names);
  if (
    !isSquad ||
    !offer ||
    !areAmong(
      sideBets,
      offer.sideBets.map(({ name }) => name),
    )
  )
    return BAD_COMMAND;
  if (stake > quoteFor(scenario, season, offer, squad).limit) return { reason: 'over-the-limit' };
  const job = contractFor(scenario, season, terms);
  return paying({ ...season, job }, stakedOn(job));
}

function tend(
  scenario: SeasonScenario,
  season: Season,
  command: Extract<SeasonCommand, { member: string }>,
): Season | SeasonRefusal {
  const member = season.crew.find(({ name }) => name === command.member);
  if (!member) return BAD_COMMAND;
  switch (command.type) {
    case 'outfit':
      return outfitMember(scenario, season, member, command.item);
    case 'insure':
      return withMember(season, { ...member, insured: flagOf(command.insured) });
    case 'dismiss': {
      const crew = season.crew.filter((other) => other !== member);
      return crew.length > 0 ? { ...season, crew, stash: withGearOf(season.stash, member) } : BAD_COMMAND;
    }
    case 'heal':
      return member.wounds > 0
        ? paying(withMember(season, { ...member, wounds: 0 }), healingFee(member))
        : BAD_COMMAND;
    case 'cure': {
      if (!member.injuries.includes(command.injury)) return BAD_COMMAND;
      const injuries = member.injuries.filter((injury) => injury !== command.injury);
      return paying(withMember(season, { ...member, injuries }), DOCTOR_FEES.injury);
    }
    case 'level':
      if (!perksOffered(scenario, season.seed, member).includes(command.perk)) return BAD_COMMAND;
      return withMember(season, { ...member, perks: [...member.perks, command.perk] });
  }
}

function carryOut(scenario: SeasonScenario, season: Season, command: SeasonCommand): Season | SeasonRefusal {
  if (season.ending) return { reason: 'season-over' };
  if (command.type === 'report') {
    const [names, squad = []] = [command.squad.map(({ name }) => name), season.job?.squad];
    const fits = season.job && areAmong(names, squad) && areAmong(squad, names);
    return fits ? endWeek(scenario, season, command) : BAD_COMMAND;
  }
  if (season.job) return { reason: 'job-under-way' };
  switch (command.type) {
    case 'hire':
      return hire(season, command.recruit);
    case 'sell':
      return sellSpare(scenario, season, command.item);
    case 'sign':
      return signClause(scenario, season, command.clause);
    case 'sell-clause':
      return sellClause(scenario, season, command.clause);
    case 'take':
      return take(scenario, season, command);
    case 'rest':
      return mayRest(season) ? endWeek(scenario, season) : BAD_COMMAND;
    default:
      return tend(scenario, season, command);
  }
}

/** `input` may be anything at all: what is not a command is refused. To take a job, the board's maps must be loaded. */
export function actOnSeason(
  scenario: SeasonScenario,
  season: Season,
  input: SeasonCommand,
): Season | SeasonRefusal {
  const command = parseCommand(seasonCommandSchema, input);
  if ('reason' in command) return { reason: 'malformed' };
  return carryOut(scenario, { ...season, commands: season.commands + 1 }, command);
}

// Fits a saved season to today's content and pieces. As in an adventure, whatever names a record that has gone gives way.
import { itemOf, recordOf } from '../content/content.ts';
import type { WeekBoard, CrewMember, JobOffer, SavedSeason, Season } from '../save/format/season.ts';
import { drawBoard } from './board.ts';
import type { SeasonScenario } from './scenario.ts';

/** A perk that has gone gives back its level, to be taken again. */
function refitMember({ rules, content }: SeasonScenario, { wears, ...member }: CrewMember): CrewMember {
  const kind = recordOf(content.kinds, member.kind) ? member.kind : rules.recruits[0]!.kind;
  return {
    ...member,
    kind,
    weapon: itemOf(content, member.weapon)?.kind === 'weapon' ? member.weapon : content.kinds[kind]!.weapon,
    ...(itemOf(content, wears)?.kind === 'armour' && { wears }),
    supplies: member.supplies.filter(([item]) => itemOf(content, item)),
    perks: member.perks.filter((perk) => recordOf(content.perks, perk)),
  };
}

function canBeMade({ content, library }: SeasonScenario, { job, spoils }: JobOffer): boolean {
  const kinds = [...job.squads.flatMap((squad) => squad.kinds), ...(job.unit ? [job.unit.kind] : [])];
  return (
    recordOf(library.tables.settings, job.setting) !== undefined &&
    kinds.every((kind) => recordOf(content.kinds, kind)) &&
    (spoils === undefined || itemOf(content, spoils) !== undefined)
  );
}

/** A job that can no longer be made gives way to one that is drawn afresh. */
function refitBoard(scenario: SeasonScenario, season: SavedSeason): WeekBoard {
  const { content } = scenario;
  const [{ board }, fresh] = [season, drawBoard(scenario, { ...season, board: undefined })];
  if (!board) return fresh;
  const kept = (offer: JobOffer, other = fresh.offers[0]!): JobOffer =>
    canBeMade(scenario, offer) ? offer : other;
  const isClause = (name: string): unknown => recordOf(content.clauses, name);
  return {
    ...board,
    offers: board.offers.map((offer, n) => kept(offer, fresh.offers[n])),
    ...(board.lastJob && { lastJob: kept(board.lastJob, fresh.lastJob) }),
    recruits: board.recruits.map(({ member, fee }) => ({ member: refitMember(scenario, member), fee })),
    gear: board.gear.filter((item) => itemOf(content, item)),
    clauses: board.clauses.filter(isClause),
    picks: board.picks.filter(isClause),
  };
}

export function refitSeason(scenario: SeasonScenario, saved: SavedSeason): Season {
  const { content } = scenario;
  const refit = (member: CrewMember): CrewMember => refitMember(scenario, member);
  const season = {
    ...saved,
    crew: saved.crew.map(refit),
    clauses: saved.clauses.filter((name) => recordOf(content.clauses, name)),
    stash: saved.stash.filter(([item]) => itemOf(content, item)),
    weeks: saved.weeks.map((week) => ({ ...week, died: week.died.map(refit) })),
  };
  return { ...season, board: refitBoard(scenario, season) };
}

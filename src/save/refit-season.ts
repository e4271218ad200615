// Fits a saved season to today's content. As in an adventure, whatever names a record that has gone gives way.
import data from '../../assets/jobs/season.json' with { type: 'json' };
import { BASE_CONTENT } from '../content/base.ts';
import { itemOf, kindsFor, recordOf } from '../content/content.ts';
import { Unreadable } from './envelope.ts';
import type { Save } from './format/game.ts';
import type { CrewMember, Season } from './format/season.ts';
import type { SquadMember } from './format/setup.ts';

function known(items: Season['stash']): Season['stash'] {
  return items.filter(([item]) => itemOf(BASE_CONTENT, item));
}

function kindFor({ kind }: SquadMember | CrewMember): string {
  return recordOf(BASE_CONTENT.kinds, kind) ? kind : kindsFor(BASE_CONTENT, 'party')[0]!;
}

/** A perk that has gone gives back its level, to be taken again. */
function refitMember({ wears, ...member }: CrewMember): CrewMember {
  const { kinds, perks } = BASE_CONTENT;
  const kind = kindFor(member);
  return {
    ...member,
    kind,
    weapon: itemOf(BASE_CONTENT, member.weapon)?.kind === 'weapon' ? member.weapon : kinds[kind]!.weapon,
    ...(itemOf(BASE_CONTENT, wears)?.kind === 'armour' && { wears }),
    supplies: known(member.supplies),
    perks: member.perks.filter((perk) => recordOf(perks, perk)),
  };
}

function faultIn({ weeks, crew, job, ending }: Season): string | undefined {
  const names = crew.map(({ name }) => name);
  const week = data.weeks[weeks.length];
  if (new Set(names).size < names.length) return 'two of its crew have one name';
  if (ending) return weeks.length === 0 ? 'it has ended before its first week' : undefined;
  if (!week) return 'it has gone on past its last job';
  if (!job) return undefined;
  if (job.offer >= week.threats.length) return 'its job is not on the board';
  const isManned = job.squad.length > 0 && job.squad.every((name) => names.includes(name));
  return isManned ? undefined : "its job's squad is not of its crew";
}

/** Throws `Unreadable` for one that cannot be played. */
export function refitSeason(season: Season): Season {
  const fault = faultIn(season);
  if (fault) throw new Unreadable(`This season cannot be played: ${fault}.`);
  return {
    ...season,
    crew: season.crew.map(refitMember),
    stash: known(season.stash),
    weeks: season.weeks.map((week) => ({ ...week, died: week.died.map(refitMember) })),
  };
}

/** A save from a season's job holds the season, and its squad once more as the map was given it. */
export function refitJob(save: Save): Save {
  if (!save.season) return save;
  const party = save.setup?.party?.map((member) => ({ ...member, kind: kindFor(member) }));
  return { ...save, season: refitSeason(save.season), setup: { ...save.setup, party } };
}

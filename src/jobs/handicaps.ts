// What the player may take on, to lengthen the odds.
import { SKILL } from '../content/growth.ts';
import { type Job, drawSquads } from '../generator/job.ts';
import { Random } from '../generator/random.ts';
import type { JobTables } from '../generator/tables.ts';
import type { SquadMember } from '../save/format/setup.ts';
import { SEASON } from './data.ts';

/** A job and who goes on it: all that the odds and the map depend on. */
export interface Matchup {
  readonly job: Job;
  readonly party: readonly SquadMember[];
}

/** They add to the job, and draw none of it again. */
export function handicapped(tables: JobTables, plain: Matchup, names: readonly string[]): Matchup {
  const chosen = Object.entries(SEASON.handicaps).filter(([name]) => names.includes(name));
  return chosen.reduce(({ job, party }, [, { strength, skill = 0, weapon }]): Matchup => {
    const more = strength ? drawSquads(tables, strength, new Random(job.seed, 'handicaps')) : [];
    return {
      job: { ...job, skill: Math.min(SKILL.most, job.skill + skill), squads: [...job.squads, ...more] },
      party: weapon ? party.map((member) => ({ ...member, weapon })) : party,
    };
  }, plain);
}

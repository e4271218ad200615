// Jobs and squads of every sort that a season may bring.
import { BASE_CONTENT } from '../../src/content/base.ts';
import { drawJob } from '../../src/generator/job.ts';
import { Random } from '../../src/generator/random.ts';
import { CREW_LEVELS_AT, asSquadMember, crewUnit, perksOffered } from '../../src/jobs/crew.ts';
import { SEASON } from '../../src/jobs/data.ts';
import { handicapped } from '../../src/jobs/handicaps.ts';
import { drawRecruit } from '../../src/jobs/recruits.ts';

const { items } = BASE_CONTENT;

export function sampleMember(seed, id, progress, random) {
  let member = drawRecruit(seed, id, 0).member;
  member.xp = CREW_LEVELS_AT[Math.min(3, Math.floor(random.real(0, 1.5) + 3 * progress) - 1)] ?? 0;
  for (let perks; (perks = perksOffered(seed, member)).length > 0;)
    member = { ...member, perks: [...member.perks, random.pick(perks)] };
  const weapons = SEASON.gear.filter((item) => items[item].kind === 'weapon');
  const better = weapons.filter((item) => items[item].weapon === member.weapon);
  if (random.chance(0.1 + 0.5 * progress)) member.weapon = random.pick(random.chance(0.6) ? better : weapons);
  if (random.chance(0.1 + 0.7 * progress))
    member.wears = random.pick(SEASON.gear.filter((item) => items[item].kind === 'armour'));
  member.supplies = SEASON.supplies.filter(() => random.chance(0.25)).map((item) => [item, 1]);
  member.injuries = Object.keys(SEASON.injuries).filter(() => random.chance(0.06));
  if (random.chance(0.3)) member.wounds = Math.floor(random.real(0, 0.8) * crewUnit(member).maxHealth);
  return asSquadMember(member);
}

/** The job's strength is drawn about that which would make an even fight of it. */
export function sampleMatchup(tables, seed) {
  const random = new Random(seed, 'board');
  const progress = random.next();
  const ids = random
    .shuffled([0, 1, 2, 3, 4, 5, 6, 7])
    .slice(0, random.pick([1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4]));
  const party = ids.map((id) => sampleMember(seed, id, progress, random));
  const handicaps = Object.keys(SEASON.handicaps).filter(() => random.chance(0.12));
  const even = 1 + party.length * (1.7 + 0.7 * progress);
  const strength = Math.round(2 * even * random.real(0.7, 1.25)) / 2;
  return handicapped(tables, { job: drawJob(tables, seed, { strength }), party }, handicaps);
}

/** A full squad at its best against elites, whom the other samples seldom meet. */
export function sampleEliteMatchup(tables, seed) {
  const random = new Random(seed, 'board');
  const progress = random.real(0.9, 1.4);
  const ids = random.shuffled([0, 1, 2, 3, 4, 5, 6, 7]).slice(0, 4);
  const party = ids.map((id) => sampleMember(seed, id, progress, random));
  return { job: drawJob(tables, seed, { strength: random.pick([12, 12, 12.5, 13]) }), party };
}

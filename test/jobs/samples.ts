// Jobs and squads of every sort that a season may bring.
import { drawJob } from '../../src/generator/job.ts';
import { Random } from '../../src/generator/random.ts';
import { asSquadMember, CREW_LEVELS_AT, crewUnit, perksOffered } from '../../src/jobs/crew.ts';
import { drawRecruit } from '../../src/jobs/recruits.ts';

export function sampleMember(scenario, seed, id, progress, random) {
  const [{ gear, supplies, injuries }, { items }] = [scenario.rules, scenario.content];
  let member = drawRecruit(scenario, seed, id, 0);
  member.xp = CREW_LEVELS_AT[Math.min(3, Math.floor(random.real(0, 1.5) + 3 * progress) - 1)] ?? 0;
  for (let perks; (perks = perksOffered(scenario, seed, member)).length > 0;)
    member = { ...member, perks: [...member.perks, random.pick(perks)] };
  const weapons = gear.filter((item) => items[item].kind === 'weapon');
  const better = weapons.filter((item) => items[item].weapon === member.weapon);
  if (random.chance(0.1 + 0.5 * progress)) member.weapon = random.pick(random.chance(0.6) ? better : weapons);
  if (random.chance(0.1 + 0.7 * progress))
    member.wears = random.pick(gear.filter((item) => items[item].kind === 'armour'));
  member.supplies = supplies.filter(() => random.chance(0.25)).map((item) => [item, 1]);
  member.injuries = Object.keys(injuries).filter(() => random.chance(0.06));
  if (random.chance(0.3))
    member.wounds = Math.floor(random.real(0, 0.8) * crewUnit(scenario, member).maxHealth);
  return asSquadMember(scenario, member);
}

/** The job's strength is drawn about that which would make an even fight of it. */
export function sampleMatchup(scenario, seed) {
  const random = new Random(seed, 'board');
  const progress = random.next();
  const ids = random
    .shuffled([0, 1, 2, 3, 4, 5, 6, 7])
    .slice(0, random.pick([1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4]));
  const party = ids.map((id) => sampleMember(scenario, seed, id, progress, random));
  const even = 1 + party.length * (1.7 + 0.7 * progress);
  const strength = Math.round(2 * even * random.real(0.7, 1.25)) / 2;
  return { job: drawJob(scenario.library.tables, seed, { strength }), party };
}

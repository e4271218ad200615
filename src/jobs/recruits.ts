// The people who are for hire each week.
import colours from '../../assets/jobs/colours.json' with { type: 'json' };
import { BASE_CONTENT } from '../content/base.ts';
import { Random } from '../generator/random.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import { CREW_KINDS, CREW_LEVELS_AT, perksOffered } from './crew.ts';
import { SEASON } from './data.ts';

/** How many there are in the first week, and in each later one. */
const RECRUITS = { first: 6, later: 2 } as const;
/** Aim goes in steps of 5, and health in steps of 2 about the kind's. */
const AIM_STEPS = [6, 11] as const;
const HEALTH_STEPS = [-3, 3] as const;
/** The chance in the first week that a recruit has a level, and what each week adds. Above 1, they may have two. */
const SEASONED = { first: 0.2, perWeek: 0.25 } as const;
const FEE = { base: 55, perAimStep: 6, perHealthStep: 4, perLevel: 25 } as const;

export interface Recruit {
  readonly member: CrewMember;
  readonly fee: number;
}

/** No two of a season share a name, and any four in a row from a multiple of four are of different kinds. */
export function drawRecruit(seed: number, id: number, week: number): Recruit {
  const inTurn = <T>(list: readonly T[], key: number, turn = id): T =>
    new Random(seed, 'names', key, Math.floor(turn / list.length)).shuffled(list)[turn % list.length]!;
  const random = new Random(seed, 'recruits', id);
  const kind = inTurn(CREW_KINDS, 0);
  const { health, weapon, kit } = BASE_CONTENT.kinds[kind]!;
  const [aimSteps, healthSteps] = [random.whole(...AIM_STEPS), random.whole(...HEALTH_STEPS)];
  const levels = Math.floor(random.next() + SEASONED.first + SEASONED.perWeek * week);
  let member: CrewMember = {
    id,
    name: inTurn(SEASON.names[kind]!, 1, Math.floor(id / CREW_KINDS.length)),
    surname: inTurn(SEASON.surnames, 2),
    kind,
    colours: {
      skin: random.whole(0, colours.skin.to.length - 1),
      hair: random.whole(0, colours.hair.to.length - 1),
      coat: inTurn([...colours.coat.to.keys()], 3),
    },
    skill: 5 * aimSteps,
    health: health + 2 * healthSteps,
    weapon,
    supplies: [[random.pick(SEASON.supplies.filter((item) => item in kit)), 1]],
    xp: CREW_LEVELS_AT[levels - 1] ?? 0,
    perks: [],
    wounds: 0,
    injuries: [],
  };
  for (let level = 0; level < levels; level++)
    member = { ...member, perks: [...member.perks, perksOffered(seed, member)[0]!] };
  const fee =
    FEE.base +
    FEE.perAimStep * (aimSteps - AIM_STEPS[0]) +
    FEE.perHealthStep * healthSteps +
    FEE.perLevel * levels;
  return { member, fee };
}

export function recruitsOf({ seed, weeks: { length: week }, hired }: Season): Recruit[] {
  const first = week === 0 ? 0 : RECRUITS.first + (week - 1) * RECRUITS.later;
  return Array.from({ length: week === 0 ? RECRUITS.first : RECRUITS.later }, (_, n) => first + n)
    .filter((id) => !hired.includes(id))
    .map((id) => drawRecruit(seed, id, week));
}

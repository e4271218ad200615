// A member of the crew: their figures, their wage and their next level.
import { BASE_CONTENT } from '../content/base.ts';
import { kindsFor, recordOf } from '../content/content.ts';
import { Random } from '../generator/random.ts';
import { perksOpenTo } from '../adventure/party/growth.ts';
import { unitFrom } from '../rules/state/spawn.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { CrewMember } from '../save/format/season.ts';
import type { SquadMember } from '../save/format/setup.ts';
import { type Injury, SEASON } from './data.ts';

export const CREW_SIZE = { most: 6, squad: 4 } as const;
export const CREW_KINDS: readonly string[] = kindsFor(BASE_CONTENT, 'party');
export const MOST_SUPPLIES = 3;
/** The experience at which levels 2, 3… can be taken. */
export const CREW_LEVELS_AT: readonly number[] = [2, 5, 9, 13];
/** Coin a week. */
const WAGE = { base: 8, perLevel: 2 } as const;
const PERKS_OFFERED = 3;

export function crewLevel({ perks }: CrewMember): number {
  return 1 + perks.length;
}

export function wageOf(member: CrewMember): number {
  return WAGE.base + WAGE.perLevel * (crewLevel(member) - 1);
}

export function suppliesCarried({ supplies }: CrewMember): number {
  return supplies.reduce((sum, [, count]) => sum + count, 0);
}

/** As a map takes them. A level's two skill points go to aim and to medicine. */
export function asSquadMember(member: CrewMember): SquadMember {
  const { name, kind, colours, weapon, wears, supplies, wounds, perks, injuries } = member;
  const injured = (figure: keyof Injury): number =>
    injuries.reduce((sum, injury) => sum + (recordOf(SEASON.injuries, injury)?.[figure] ?? 0), 0);
  return {
    name,
    kind,
    colours,
    weapon,
    wears,
    supplies,
    wounds,
    skill: Math.max(0, member.skill + injured('skill')),
    health: member.health + injured('health'),
    ap: BASE_CONTENT.kinds[kind]!.ap + injured('ap'),
    growth: { level: crewLevel(member), points: { aim: perks.length, medicine: perks.length }, perks },
  };
}

const units = new WeakMap<SquadMember, Unit>();

/** With the figures that they would start a fight with. It is cached, as the odds ask for it often. */
export function asUnit(member: SquadMember): Unit {
  if (!units.has(member)) {
    const supplies = member.supplies && Object.fromEntries(member.supplies);
    const at = { x: 0, y: 0 };
    const placement = { ...member, supplies, side: 'party', at, stance: 'standing', wait: 0 } as const;
    units.set(member, unitFrom(BASE_CONTENT, placement, at, { x: 1, y: 0 }));
  }
  return units.get(member)!;
}

export function crewUnit(member: CrewMember): Unit {
  return asUnit(asSquadMember(member));
}

/** Choosing one of these takes the next level. There are none until it is earned. */
export function perksOffered(seed: number, member: CrewMember): string[] {
  if (member.xp < (CREW_LEVELS_AT[member.perks.length] ?? Infinity)) return [];
  const random = new Random(seed, 'perks', member.id, member.perks.length);
  return random.shuffled(perksOpenTo(BASE_CONTENT, crewUnit(member))).slice(0, PERKS_OFFERED);
}

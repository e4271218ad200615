// A member of the crew: their figures, what they are worth, and their next level.
import { perksOpenTo } from '../adventure/party/growth.ts';
import { buildOf } from '../ai/chance/build.ts';
import { usualPower } from '../ai/chance/forces.ts';
import { CHANCE_WEIGHTS } from '../ai/chance/weights.ts';
import { recordOf, type Content } from '../content/content.ts';
import { Random, sortedBy } from '../generator/random.ts';
import { initialDraft } from '../rules/start.ts';
import { unitFrom } from '../rules/state/spawn.ts';
import { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import type { SquadMember } from '../save/format/setup.ts';
import type { Injury, Trait } from './rules.ts';
import type { SeasonScenario } from './scenario.ts';
import { squadSizeOf } from './terms.ts';

export const MOST_IN_CREW = 6;
export const MOST_SUPPLIES = 3;
/** The experience at which levels 2, 3… can be taken. */
export const CREW_LEVELS_AT: readonly number[] = [2, 5, 9, 13];
const PERKS_OFFERED = 3;

export function crewLevel({ perks }: CrewMember): number {
  return 1 + perks.length;
}

export function traitOf({ rules }: SeasonScenario, { trait }: CrewMember): Partial<Trait> {
  return recordOf(rules.traits, trait) ?? {};
}

export function suppliesCarried({ supplies }: CrewMember): number {
  return supplies.reduce((sum, [, count]) => sum + count, 0);
}

/** As a map takes them. A level's two skill points go to aim and to medicine. */
export function asSquadMember(scenario: SeasonScenario, member: CrewMember): SquadMember {
  const { rules, content } = scenario;
  const { name, kind, colours, weapon, wears, supplies, wounds, perks, injuries } = member;
  const changes = [traitOf(scenario, member), ...injuries.map((injury) => recordOf(rules.injuries, injury))];
  const changed = (figure: keyof Injury, from: number, least: number): number =>
    Math.max(
      least,
      changes.reduce((sum, change) => sum + (change?.[figure] ?? 0), from),
    );
  return {
    name,
    kind,
    colours,
    weapon,
    wears,
    supplies,
    wounds,
    skill: changed('skill', member.skill, 0),
    health: changed('health', member.health, 1),
    ap: changed('ap', content.kinds[kind]!.ap, 1),
    growth: { level: crewLevel(member), points: { aim: perks.length, medicine: perks.length }, perks },
  };
}

/** With the figures that they would start a fight with, before any clause. */
export function crewUnit(scenario: SeasonScenario, member: CrewMember): Unit {
  const [at, supplies] = [{ x: 0, y: 0 }, Object.fromEntries(member.supplies)];
  const placement = { ...asSquadMember(scenario, member), supplies, at, wait: 0 };
  return unitFrom(scenario.content, { ...placement, side: 'party', stance: 'standing' }, at, { x: 1, y: 0 });
}

const emptyMaps = new WeakMap<Content, { readonly stage: Stage; readonly state: State }>();

/** As the win chance rates them, on no map in particular. */
export function powerOf(scenario: SeasonScenario, member: CrewMember): number {
  const { content } = scenario;
  if (!emptyMaps.has(content)) {
    const bounds = { left: 0, top: 0, right: 1, bottom: 1 };
    const stage = new Stage({ bounds, shapes: [], doors: [], units: [], content });
    emptyMaps.set(content, { stage, state: initialDraft(stage, 0).state });
  }
  const { stage, state } = emptyMaps.get(content)!;
  return usualPower(buildOf(stage, state, crewUnit(scenario, member)), CHANCE_WEIGHTS);
}

/** In coin: what they cost to hire, and what a policy on them pays. It goes by the square of their power when unhurt. */
export function worthOf(scenario: SeasonScenario, member: CrewMember): number {
  const power = powerOf(scenario, { ...member, wounds: 0 });
  return Math.round(scenario.rules.hire * power * power * (traitOf(scenario, member).price ?? 1));
}

/** In the crew's order. */
export function strongestSquad(scenario: SeasonScenario, season: Season): string[] {
  const { crew } = season;
  const best = sortedBy(crew, (member) => -powerOf(scenario, member)).slice(
    0,
    squadSizeOf(scenario.rules, season),
  );
  return crew.filter((member) => best.includes(member)).map(({ name }) => name);
}

/** Choosing one of these takes the next level. There are none until it is earned. */
export function perksOffered(scenario: SeasonScenario, seed: number, member: CrewMember): string[] {
  if (member.xp < (CREW_LEVELS_AT[member.perks.length] ?? Infinity)) return [];
  const random = new Random(seed, 'perks', member.id, member.perks.length);
  return random.shuffled(perksOpenTo(scenario.content, crewUnit(scenario, member))).slice(0, PERKS_OFFERED);
}

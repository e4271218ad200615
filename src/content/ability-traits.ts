// What follows for an ability from its fields and its effects.
import type { Records } from './content.ts';
import { areHostile, outwardEffects, traitsOf, type EffectOf } from './effect-traits.ts';
import type { Ability } from './schema/abilities.ts';
import type { Effect } from './schema/effects.ts';

/** Its first effect of a type. */
export function effectOf<Type extends Effect['type']>(
  ability: Ability | undefined,
  type: Type,
): EffectOf<Type> | undefined {
  return ability?.effects.find((effect): effect is EffectOf<Type> => effect.type === type);
}

/** Metres round its aim over which it or its zones reach. */
export function areaRadiusOf({ zones }: Records, { radius, effects }: Ability): number {
  return Math.max(
    radius,
    ...effects.map((effect) => (effect.type === 'zone' ? zones[effect.zone]!.radius : 0)),
  );
}

/** Whether using it counts as an attack. */
export function isHostile(content: Records, ability: Ability): boolean {
  const { affects, aim, effects } = ability;
  const reachesOthers =
    affects !== 'friends' &&
    (aim !== 'self' || areaRadiusOf(content, ability) > 0 || effects.some(({ to }) => to === 'nearest'));
  return reachesOthers && areHostile(content, outwardEffects(ability));
}

export function movesUser({ effects }: Ability): boolean {
  return effects.some((effect) => traitsOf(effect).movesUser);
}

export function needsFight(ability: Ability): boolean {
  return ability.windUp || effectOf(ability, 'cover') !== undefined;
}

/** The `ai.keep` of an ability that the AI never uses. */
export const NEVER_WORTH = 999;

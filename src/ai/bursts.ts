// The ability with which someone can do most harm.
import { areaRadiusOf, effectOf, isHostile } from '../content/ability-traits.ts';
import { recordOf } from '../content/content.ts';
import { effectsWorth, outwardEffects } from '../content/effect-traits.ts';
import { abilitiesOf, usesLeft } from '../rules/actions/abilities.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Situation } from './situation.ts';

/** An ability that harms. `range` and `radius` are in metres. */
export interface Burst {
  readonly damage: number;
  /** It comes a turn late, so its victim may get clear. */
  readonly warns: boolean;
  readonly ap: number;
  readonly range: number;
  readonly radius: number;
}

/** The share of its damage that is expected of one that can miss outright. */
const LANDS = 0.7;

/** Its most damaging ability that will be ready next turn, with `bag`. One that gives no warning comes first. */
export function bestBurst({ stage, known }: Situation, foe: Unit, bag: Unit['bag']): Burst | undefined {
  const { content } = stage;
  const stocked = { ...foe, bag };
  return abilitiesOf(stage, known, stocked)
    .filter((name) => usesLeft(stage, known, stocked, name) > 0 && (recordOf(foe.cooldowns, name) ?? 0) <= 1)
    .map((name) => content.abilities[name]!)
    .filter((ability) => isHostile(content, ability))
    .map((ability) => {
      const { aim, ap, range, radius, windUp, scatter, spread } = ability;
      const warns = windUp || recordOf(content.zones, effectOf(ability, 'zone')?.zone)?.bursts;
      return {
        damage:
          (scatter > radius || spread ? -LANDS : -1) *
          effectsWorth(
            content,
            outwardEffects(ability).filter(
              ({ type }) => type === 'harm' || type === 'zone' || type === 'attack',
            ),
          ),
        warns: Boolean(warns),
        ap,
        range: aim === 'self' ? radius : range,
        radius: areaRadiusOf(content, ability),
      };
    })
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => Number(a.warns) - Number(b.warns) || b.damage - a.damage)[0];
}

// How each kind of fighter weighs a position, and how hard each level thinks.
import { isHostile } from '../content/ability-traits.ts';
import { itemOf } from '../content/content.ts';
import type { Role } from '../content/schema/gear.ts';
import { abilitiesOf } from '../rules/actions/abilities.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';

/** Default weights, which a weapon's or a kind's `ai` field overrides. */
const RANGED = { advance: 0.6, caution: 0.6, watch: 0.5, flank: 0.35, order: 3, dashes: true };
const MELEE = { ...RANGED, advance: 0.9, caution: 0.45, flank: 0, order: 5 };
/** The default distance to fight from, as a share of the weapon's range. */
const USUAL_RANGE = 0.4;

/** The weapon that a unit came with, even while its sidearm is in hand. */
export function mainWeapon({ content }: Stage, { kind, weapon, sidearm }: Unit): string {
  const isSidearm = itemOf(content, weapon.item)!.weapon === content.kinds[kind]!.sidearm;
  return (sidearm && isSidearm ? sidearm : weapon).item;
}

/** A kind's `ai` weights apply only while the unit has that kind's usual weapon. */
export function roleOf(stage: Stage, unit: Unit): Role {
  const { name, projectile, range, ai } = weaponNamed(stage.content, mainWeapon(stage, unit));
  const kind = stage.content.kinds[unit.kind]!;
  return {
    range: USUAL_RANGE * range,
    ...(projectile === 'blow' ? MELEE : RANGED),
    ...ai,
    ...(name === kind.weapon && kind.ai),
  };
}

/** Whom it may have cause to walk right up to: with a blade, or an ability that works by touch or round its user. */
export function touchTargets(stage: Stage, state: State, unit: Unit): { foes: boolean; friends: boolean } {
  const { content } = stage;
  const close = abilitiesOf(stage, state, unit)
    .map((name) => content.abilities[name]!)
    .filter(({ touch, aim, radius }) => touch || (aim === 'self' && radius > 0));
  const hasBlade = [unit.weapon, unit.sidearm].some(
    (held) => held && weaponNamed(content, held.item).projectile === 'blow',
  );
  return {
    foes: hasBlade || close.some((ability) => isHostile(content, ability)),
    friends: close.some((ability) => !isHostile(content, ability)),
  };
}

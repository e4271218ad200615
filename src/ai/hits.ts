// What hits on an opponent would be worth.
import type { Modifier } from '../content/schema/modifiers.ts';
import type { Point } from '../geometry/point.ts';
import { isSurprised } from '../rules/passives/conditions.ts';
import { attackFacts, modifierApplies, modifiersBetween } from '../rules/passives/modifiers.ts';
import { withStats } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Part } from '../shot/mark.ts';
import type { AttackChange } from '../shot/modified.ts';
import type { Stance } from '../world/measures.ts';
import { harmFromStatuses } from './ground.ts';
import { woundBy, type Gun } from './gunnery.ts';
import type { Loadout } from './loadouts.ts';
import { mayFire, passiveWorth, theirPassives, type HeldPassive } from './passives.ts';
import { threatFrom, type Foe } from './position.ts';
import type { Actor } from './squad.ts';
import { lossesTo, meanWound, modifiedWound, MOST_ATTACKS, type Wound } from './worth.ts';

/** What hits on one part of one opponent would do, by their number. */
export interface Hits {
  readonly wound: Wound;
  /** What changes the chance of each attack, and the points that each miss is worth. */
  readonly changes: readonly AttackChange[];
  readonly miss: number;
  /** Points of its life, and how much less dangerous it is. */
  readonly worth: readonly number[];
  readonly relief: readonly number[];
}

/** The share of a foe's threat to the shooter that goes with the statuses that a hit sets. It matters for those who must run. */
function slowing({ situation, position, friend }: Actor, foe: Foe, statuses: Unit['statuses']): number {
  if (statuses.length === 0 || !(foe.threat.gun.melee || foe.threat.progress > 0)) return 0;
  const struck = withStats(situation.stage.content, {
    ...foe.unit,
    statuses: [...foe.unit.statuses, ...statuses],
  });
  const [before, after] = [foe.threat, threatFrom(situation, position.lines, struck)].map(
    (threat) => threat.on(friend.victim, friend.unit.at).standing + threat.progress,
  );
  return before! > 0 ? Math.max(0, 1 - after! / before!) : 0;
}

/** The least share of a later hit's damage that a first one is counted for, as it clears the way. */
const OPENING = 0.5;

/** What bears on the first hit and on later ones, when its target is hurt. */
interface Bearing {
  readonly first: readonly Modifier[];
  readonly later: readonly Modifier[];
  readonly passives: readonly HeldPassive[];
}

function hitsWith(
  actor: Actor,
  index: number,
  gun: Gun,
  plain: Wound,
  part: Part,
  bearing: Bearing,
): Hits | undefined {
  const [foe, health] = [actor.position.foes[index]!, actor.squad.health[index]!];
  const [first, wound] = [modifiedWound(plain, bearing.first), modifiedWound(plain, bearing.later)];
  const passives = passiveWorth(actor.situation.stage.content, bearing.passives, part, first.critical);
  const statuses = passives.statuses.filter(
    ({ name }) => !foe.unit.statuses.some((held) => held.name === name),
  );
  const slowed = slowing(actor, foe, statuses);
  const extra = passives.damage + harmFromStatuses(actor.situation, { statuses });
  if (part === 'legs' && slowed === 0 && extra === 0) return undefined;
  const opening = Math.max(meanWound(first), OPENING * meanWound(wound)) - meanWound(wound);
  const most = Math.min(MOST_ATTACKS, Math.floor(actor.ap / gun.weapon.ap));
  const danger = actor.squad.danger[index]!;
  const life =
    passives.kill === 0
      ? foe.life
      : (left: number): number => foe.life(left) + (left > 0 ? passives.kill : 0);
  return {
    wound,
    changes: bearing.first,
    miss: passives.miss,
    worth: lossesTo(health, life, wound, most, extra + opening).map(
      (loss, hits) => loss + hits * passives.hit,
    ),
    relief: lossesTo(health, foe.danger, wound, most, opening).map((gone, hits) =>
      hits === 0 ? 0 : Math.min(danger, gone + (danger - gone) * slowed),
    ),
  };
}

/** Without modifiers. */
export function plainWound(gun: Gun, target: Unit, part: Part, shielded: boolean): Wound {
  const { name, at, stance, armour, shield } = target;
  const wound = woundBy(gun, { name, at, stance, armour: armour + (shielded ? shield : 0) }, part);
  return isSurprised(target) && part !== 'head' ? { ...wound, critical: 1 } : wound;
}

/** Conditions may ask where an attack is made from and what its plain chance is. Undefined for one that is of no use. */
export type HitsFrom = (at: Point, stance: Stance, chance: number) => Hits | undefined;

export function hitsOn(
  actor: Actor,
  loadout: Loadout,
  index: number,
  part: Part,
  shielded: boolean,
): HitsFrom {
  const [{ stage }, { known, foes }] = [actor.situation, actor.position];
  const target = foes[index]!.unit;
  const plain = plainWound(loadout.gun, target, part, shielded);
  const modifiers = modifiersBetween(stage, loadout.unit, target).map(({ modifier }) => modifier);
  const passives = [
    ...loadout.passives,
    ...actor.situation.keep(`passives ${target.name}`, () => theirPassives(stage, known, target)),
  ];
  if (!modifiers.some((one) => one.if) && !passives.some(({ ability, isTheirs }) => isTheirs || ability.if)) {
    const hits = hitsWith(actor, index, loadout.gun, plain, part, {
      first: modifiers,
      later: modifiers,
      passives,
    });
    return () => hits;
  }
  const hurt = { ...target, health: Math.min(target.health, target.maxHealth - 1) };
  const tables = new Map<string, Hits | undefined>();
  // One copy is moved from place to place, as copying a unit for each took a tenth of the AI's time.
  const attacker = { ...loadout.unit };
  return (at, stance, chance) => {
    [attacker.at, attacker.stance] = [at, stance];
    const facts = attackFacts(attacker, target, chance);
    let key = '';
    const noted = (holds: boolean): boolean => ((key += holds ? 'y' : 'n'), holds);
    const [first, later] = [target, hurt].map((one) =>
      modifiers.filter((modifier) => noted(modifierApplies(stage, known, modifier, attacker, one, facts))),
    );
    const firing = passives.filter((passive) =>
      noted(mayFire(stage, known, passive, attacker, target, facts)),
    );
    if (!tables.has(key))
      tables.set(
        key,
        hitsWith(actor, index, loadout.gun, plain, part, { first: first!, later: later!, passives: firing }),
      );
    return tables.get(key);
  };
}

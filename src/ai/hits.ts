// What hits on an opponent would be worth.
import { isSurprised } from '../rules/actions/aiming.ts';
import { withStats } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Part } from '../shot/mark.ts';
import { harmFromStatuses } from './ground.ts';
import { woundBy } from './gunnery.ts';
import type { Loadout } from './loadouts.ts';
import { threatFrom, type Foe } from './position.ts';
import type { Actor } from './squad.ts';
import { lossesTo, MOST_ATTACKS, type Wound } from './worth.ts';

/** What hits on one part of one opponent would do, by their number. */
export interface Hits {
  readonly wound: Wound;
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

export function hitsOn(
  actor: Actor,
  loadout: Loadout,
  index: number,
  part: Part,
  shielded: boolean,
): Hits | undefined {
  const [foe, health] = [actor.position.foes[index]!, actor.squad.health[index]!];
  const passives = loadout.passives[part];
  const statuses = passives.statuses.filter(
    ({ name }) => !foe.unit.statuses.some((held) => held.name === name),
  );
  const [slowed, once] = [
    slowing(actor, foe, statuses),
    passives.damage + harmFromStatuses(actor.situation, { statuses }),
  ];
  if (part === 'legs' && slowed === 0 && once === 0) return undefined;
  const { name, at, stance, armour, shield } = foe.unit;
  const plain = woundBy(loadout.gun, { name, at, stance, armour: armour + (shielded ? shield : 0) }, part);
  const wound = isSurprised(foe.unit) && part !== 'head' ? { ...plain, critical: 1 } : plain;
  const most = Math.min(MOST_ATTACKS, Math.floor(actor.ap / loadout.gun.weapon.ap));
  const danger = actor.squad.danger[index]!;
  return {
    wound,
    worth: lossesTo(health, foe.life, wound, most, once),
    relief: lossesTo(health, foe.danger, wound, most).map((gone, hits) =>
      hits === 0 ? 0 : Math.min(danger, gone + (danger - gone) * slowed),
    ),
  };
}

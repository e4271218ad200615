// What the rest of the unit's side can deal and may suffer. Only an elite considers it.
import { distance } from '../geometry/point.ts';
import { whyUnloaded } from '../rules/actions/gear.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Foe } from './foes.ts';
import { estimate, gunOf } from './gunnery.ts';
import { threatFrom } from './threat.ts';

/** Each has one entry for each foe. */
export interface Squad {
  /** The damage that friends who have yet to act can be expected to add this turn. */
  readonly support: readonly number[];
  /** The most that the foe could do next turn to another of the squad, instead of attacking this unit. */
  readonly elsewhere: readonly number[];
}

/** The nearest friends that are planned with. */
const SQUADMATES = 4;
/** Discounts the threat to a friend who has not acted yet, and will probably find a safer place. */
const YET_TO_MOVE = 0.5;

function damageTo(stage: Stage, known: Knowledge, friend: Unit, foe: Foe): number {
  if (foe.trace !== 'visible' || whyUnloaded(stage, known, friend)) return 0;
  const gun = gunOf(stage, known, friend);
  const line = foe.outlook(friend.at);
  if (!line) return 0;
  const walk = gun.melee ? Math.max(0, line.metres - gun.weapon.range) : 0;
  const attacks = Math.max(0, Math.floor((friend.ap - walk * friend.pace) / gun.weapon.ap));
  const { hit, damage } = estimate(
    gun,
    foe.unit,
    gun.melee ? 0 : line.metres,
    line.near[foe.unit.stance],
    line.soak,
  );
  return attacks * hit * damage;
}

export function squadOf(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  friends: readonly Unit[],
  foes: readonly Foe[],
): Squad {
  const near = friends
    .toSorted((a, b) => distance(a.at, unit.at) - distance(b.at, unit.at))
    .slice(0, SQUADMATES);
  return {
    support: foes.map((foe) => near.reduce((sum, friend) => sum + damageTo(stage, known, friend, foe), 0)),
    elsewhere: foes.map((foe) =>
      Math.max(
        0,
        ...near.map((friend) => threatFrom(foe, friend) * (friend.ap === friend.maxAp ? YET_TO_MOVE : 1)),
      ),
    ),
  };
}

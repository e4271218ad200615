import type { Point } from '../geometry/point.ts';
import type { NoShot } from '../shot/outcome.ts';
import { isOnMap } from '../world/world.ts';
import { type Aim, isMelee, oddsFor, tableFor } from './aiming.ts';
import { weaponOf } from './stats.ts';
import type { CommandOf, Refusal } from './commands.ts';
import { fire } from './fire.ts';
import { whyUnloaded } from './gear.ts';
import { answerFromOverwatch } from './overwatch.ts';
import { lookAround } from './perception.ts';
import type { Planned } from './play.ts';
import type { Stage } from './stage.ts';
import { type State, targetsOf, teamOf } from './state.ts';
import type { Unit } from './unit.ts';

export function attackAp(stage: Stage, unit: Unit, { aim = 0 }: Aim = {}): number {
  return weaponOf(stage, unit).ap + aim;
}

export function refusalFor({ reason, hitList }: NoShot): Refusal {
  const worst = hitList.toSorted((a, b) => b.cover - a.cover)[0];
  return { reason, by: reason === 'covered' ? worst?.name : undefined };
}

function planShot(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit | Point,
  { aim = 0, part = 'body' }: Aim,
): Planned {
  if (isMelee(stage, unit) && (aim > 0 || part !== 'body' || !('name' in target)))
    return { reason: 'wrong-weapon' };
  const odds = oddsFor(stage, state, unit, target, { aim, part });
  if (!odds.possible) return refusalFor(odds);
  return (
    whyUnloaded(stage, state, unit) ?? {
      ap: attackAp(stage, unit, { aim }),
      victims: 'name' in target ? [target.name] : [],
      run: (play) => {
        const table = tableFor(stage, state, unit, target, { aim, part });
        if (table.possible) fire(play, unit.name, target, table, { aim, part });
        lookAround(play);
        // The answer comes after the attack, which is therefore always made at the odds that were shown.
        answerFromOverwatch(play, unit.name);
      },
    }
  );
}

export function planAttack(stage: Stage, state: State, unit: Unit, order: CommandOf<'attack'>): Planned {
  const target = targetsOf(state, teamOf(unit)).find((other) => other.name === order.target);
  return target ? planShot(stage, state, unit, target, order) : { reason: 'no-target' };
}

export function planFireAt(
  stage: Stage,
  state: State,
  unit: Unit,
  { at, aim }: CommandOf<'fire-at'>,
): Planned {
  if (!isOnMap(stage.world(state), at)) return { reason: 'no-sight' };
  return planShot(stage, state, unit, { x: at.x, y: at.y }, { aim });
}

import type { Point } from '../../geometry/point.ts';
import type { Part } from '../../shot/mark.ts';
import type { NoShot, OutcomeTable } from '../../shot/outcome.ts';
import { isOnMap } from '../../world/world.ts';
import { attackable } from '../objectives/targets.ts';
import { runReactions } from '../passives/reactions.ts';
import { lookAround } from '../perception/perception.ts';
import type { MapCommandOf, Refusal } from '../state/commands.ts';
import type { Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { playingSideOf, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';
import { isMelee, oddsFor, tableFor, type Aim } from './aiming.ts';
import { fire } from './fire.ts';
import { whyUnloaded } from './gear.ts';
import { answerFromOverwatch } from './overwatch.ts';

/** What a called shot adds to the cost of an attack. */
export const PART_AP: Readonly<Record<Part, number>> = { body: 0, legs: 0, head: 2 };

export function attackAp(stage: Stage, unit: Unit, { aim = 0, part = 'body' }: Aim = {}): number {
  return weaponOf(stage, unit).ap + aim + PART_AP[part];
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
  let table: OutcomeTable | NoShot | undefined;
  return (
    whyUnloaded(stage, state, unit) ?? {
      ap: attackAp(stage, unit, { aim, part }),
      isAttack: true,
      run: (draft) => {
        table ??= tableFor(stage, state, unit, target, { aim, part });
        if (table.possible) fire(draft, unit.name, target, table, { aim, part });
        runReactions(draft);
        lookAround(draft);
        // Overwatch fires after the attack, so the attack is always made at the odds that were shown.
        answerFromOverwatch(draft, unit.name);
      },
    }
  );
}

export function planAttack(stage: Stage, state: State, unit: Unit, command: MapCommandOf<'attack'>): Planned {
  const target = attackable(stage, state, playingSideOf(unit)).find((other) => other.name === command.target);
  return target ? planShot(stage, state, unit, target, command) : { reason: 'no-target' };
}

export function planFireAt(
  stage: Stage,
  state: State,
  unit: Unit,
  { at, aim }: MapCommandOf<'fire-at'>,
): Planned {
  if (!isOnMap(stage.world(state), at)) return { reason: 'no-sight' };
  return planShot(stage, state, unit, { x: at.x, y: at.y }, { aim });
}

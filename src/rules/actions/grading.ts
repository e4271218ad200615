// Which piece of the bar each outcome of an attack is in.
import { burstAbilityOf } from '../../content/content.ts';
import type { Point } from '../../geometry/point.ts';
import { gradeByDamage, type Grading } from '../../shot/bar.ts';
import type { Shape } from '../../world/shape.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';
import { roundOf } from './aiming.ts';
import { toughnessOf, wearFrom } from './harm.ts';

/** A shot at a spot is a `kill` when it sets something off, and otherwise `nothing`. */
export function gradingOf(stage: Stage, state: State, unit: Unit, target: Unit | Point): Grading {
  if ('name' in target) return gradeByDamage(target.health, weaponOf(stage, unit).damage);
  const round = roundOf(stage, unit);
  const bursts = ({ shape, damage }: { shape: Shape; damage: number }): boolean =>
    burstAbilityOf(stage.content, shape.material) !== undefined &&
    damage > 0 &&
    damage + (state.wear[shape.id] ?? 0) >= toughnessOf(shape);
  return (outcome) => (wearFrom(outcome, round).some(bursts) ? 'kill' : 'nothing');
}

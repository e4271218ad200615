// What a shot may do to cover.
import { burstAbilityOf } from '../../content/content.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { OutcomeTable } from '../../shot/outcome.ts';
import { withBursts } from '../effects/effects.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { roundOf } from './aiming.ts';
import { wearFrom } from './fire.ts';
import type { Result } from './use.ts';

/** The kegs that a shot may set off: where each is, the chance, and all that follows. */
export function burstsIn(stage: Stage, state: State, unit: Unit, table: OutcomeTable): Result[] {
  const round = roundOf(stage, unit);
  const found = new Map<number, Result>();
  for (const outcome of table.outcomes) {
    for (const { shape, damage } of wearFrom(outcome, round)) {
      if (burstAbilityOf(stage.content, shape.material) === undefined) continue;
      const { chance = 0, changes = withBursts(stage, state, [{ type: 'wear', shape: shape.id, damage }]) } =
        found.get(shape.id) ?? {};
      if (changes.length > 1)
        found.set(shape.id, { at: centreOf(shape.outline), chance: chance + outcome.chance, changes });
    }
  }
  return [...found.values()];
}

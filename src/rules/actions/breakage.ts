// What a shot may do to cover.
import { recordOf } from '../../content/content.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { OutcomeTable } from '../../shot/outcome.ts';
import type { Shape } from '../../world/shape.ts';
import type { Change } from '../effects/change.ts';
import { withBursts } from '../effects/effects.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import type { LandingSpot } from '../effects/scatter.ts';
import { roundOf } from './aiming.ts';
import { wearFrom } from './fire.ts';

/** The kegs that a shot may set off: where each is, the chance, and all that follows. */
export function burstsIn(
  stage: Stage,
  state: State,
  unit: Unit,
  table: OutcomeTable,
): (LandingSpot & { readonly shape: Shape; readonly changes: readonly Change[] })[] {
  const found = new Map<number, ReturnType<typeof burstsIn>[number]>();
  for (const outcome of table.outcomes) {
    for (const { shape, damage } of wearFrom(outcome, roundOf(stage, unit))) {
      if (recordOf(stage.content.materials, shape.material)?.bursts === undefined) continue;
      const { chance = 0, changes = withBursts(stage, state, [{ type: 'wear', shape: shape.id, damage }]) } =
        found.get(shape.id) ?? {};
      if (changes.length > 1)
        found.set(shape.id, { shape, at: centreOf(shape.outline), chance: chance + outcome.chance, changes });
    }
  }
  return [...found.values()];
}

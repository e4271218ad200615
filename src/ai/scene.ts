import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import { unitNamed, type State } from '../rules/state/state.ts';
import { isUp } from '../rules/state/unit.ts';

/**
 * A digest of what a plan rests on: who is up and where, the side's own health and AP that it got back, and the number of zones. `after` is a
 * command that is taken to go as meant.
 */
export function sceneOf(state: State, side: Knowledge['side'], after?: UnitCommand): number {
  let digest = 0;
  const add = (...figures: number[]): void => {
    for (const figure of figures) digest = (Math.imul(digest, 31) + Math.round(figure * 64)) | 0;
  };
  add(state.round, state.tick);
  for (const unit of state.units) {
    if (unit.side !== side) continue;
    const { x, y } = after?.type === 'move' && after.unit === unit.name ? after.route.at(-1)! : unit.at;
    add(x, y, unit.health, unit.uses);
  }
  // The order of sightings means nothing, and a set-up's trial moves people without bringing them up to date.
  const others = state.sightings[side].map(({ unit }) => unitNamed(state, unit.name) ?? unit).filter(isUp);
  let sum = 0;
  for (const { at } of others) sum += Math.round(at.x * 64) * 31 + Math.round(at.y * 64) * 1021;
  add(sum, others.length, state.zones.length);
  return digest;
}

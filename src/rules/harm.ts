import { centreOf } from '../geometry/outline.ts';
import type { Shape } from '../world/shape.ts';
import { emitChange } from './perception.ts';
import type { Play } from './play.ts';
import { isUp } from './unit.ts';

/** Cover breaks when it has soaked this many times its `soak` in all. */
const SOAKS_TO_BREAK = 3;

export function toughnessOf(shape: Shape): number {
  if (shape.kind !== 'cover') return Infinity;
  return shape.brittle ? 0 : shape.soak * SOAKS_TO_BREAK;
}

/** `by` names the ability, status or zone that did it, unless it was an attack. */
export function wound(
  play: Play,
  name: string,
  damage: number,
  { by, critical = false }: { readonly by?: string; readonly critical?: boolean } = {},
): void {
  const before = play.unit(name);
  if (!isUp(before)) return;
  const health = Math.max(0, before.health - damage);
  play.update(
    name,
    health > 0 ? { health } : { health, ap: 0, watching: false, statuses: [], walk: undefined },
  );
  play.emit({ type: 'hurt', unit: name, damage, critical, by });
  if (health === 0) play.emit({ type: 'fell', unit: name });
}

export function wearDown(play: Play, id: number, damage: number): void {
  const { terrain, wear } = play.state;
  const shape = play.stage.shape(play.state, id);
  if (!shape || damage <= 0 || toughnessOf(shape) === Infinity || terrain.broken.includes(id)) return;
  const worn = (wear[id] ?? 0) + damage;
  play.set({ wear: { ...wear, [id]: worn } });
  if (worn < toughnessOf(shape)) return;

  const isRaised = terrain.raisedCover.some((cover) => cover.id === id);
  const gone = isRaised
    ? { raisedCover: terrain.raisedCover.filter((cover) => cover.id !== id) }
    : { broken: [...terrain.broken, id] };
  play.set({ terrain: { ...terrain, ...gone } });
  const at = centreOf(shape.outline);
  emitChange(play, { type: 'broke', name: shape.name, material: shape.material, at }, shape);
}

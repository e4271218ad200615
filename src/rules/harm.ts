import { centreOf } from '../geometry/outline.ts';
import type { Shape } from '../world/shape.ts';
import { alertWitnesses } from './alarm.ts';
import type { Impact } from './events.ts';
import { emitChange } from './perception.ts';
import type { Play } from './play.ts';
import { isUp } from './unit.ts';

/** Cover breaks when it has soaked this many times its `soak` in all. Glass goes at the first blow. */
const SOAKS_TO_BREAK = 3;

export function toughnessOf(shape: Shape): number {
  if (shape.kind !== 'cover') return Infinity;
  return shape.material === 'glass' ? 0 : shape.soak * SOAKS_TO_BREAK;
}

export function wound(
  play: Play,
  name: string,
  damage: number,
  by: 'attack' | 'blast',
  critical = false,
): void {
  const before = play.unit(name);
  if (!isUp(before)) return;
  const health = Math.max(0, before.health - damage);
  play.update(
    name,
    health > 0 ? { health } : { health, ap: 0, watching: false, hobbled: false, walk: undefined },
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

  const isWard = terrain.wards.some((ward) => ward.id === id);
  const gone = isWard
    ? { wards: terrain.wards.filter((ward) => ward.id !== id) }
    : { broken: [...terrain.broken, id] };
  play.set({ terrain: { ...terrain, ...gone } });
  const at = centreOf(shape.outline);
  emitChange(play, { type: 'broke', name: shape.name, material: shape.material, at }, shape);
}

/** Carries out a fate that was fixed when the attack left, wherever its victim has got to since. */
export function land(play: Play, impact: Impact): void {
  const { unit, target, victim, struck, through } = impact;
  play.emit({ type: 'landed', unit, impact });
  for (const { shape, damage } of struck ? [...through, struck] : through) wearDown(play, shape, damage);
  if (victim !== undefined) {
    if (impact.end === 'target' && impact.part === 'legs') play.update(victim, { hobbled: true });
    wound(play, victim, impact.damage, 'attack', impact.critical);
  }
  for (const name of new Set([target, victim])) {
    if (name !== undefined) alertWitnesses(play, play.unit(name), play.unit(unit));
  }
}

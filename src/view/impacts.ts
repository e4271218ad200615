import { type Point3, direction, moved } from '../geometry/point.ts';
import type { Impact } from '../rules/events.ts';
import type { Flight } from '../shot/shot.ts';
import type { Material } from '../world/shape.ts';
import type { Effects } from './effects.ts';
import type { Place } from './pen.ts';
import { onScreen } from './scale.ts';

const BITS: Readonly<Record<Material, string>> = {
  wood: 'splinter',
  sandbag: 'dust',
  metal: 'spark',
  hedge: 'leaf',
  glass: 'shard',
};

/** What flies off a thing that is struck, by what it is made of. */
export function chip(
  effects: Effects,
  material: Material | undefined,
  at: Point3,
  { from, to }: Flight,
  start: number,
): void {
  const back = moved(
    { x: 0, y: 0 },
    direction(from, to),
    material === 'glass' || material === 'hedge' ? 1.5 : -1.2,
  );
  effects.burst(
    material ? BITS[material] : 'dust',
    material ? 7 : 3,
    at,
    start,
    back,
    material === 'hedge' ? 2.5 : 9,
  );
  if (material !== 'glass' && material !== 'hedge') effects.flipbook('dust', 4, at, start, 320);
}

export function shatter(effects: Effects, material: Material | undefined, at: Place, start: number): void {
  effects.burst(material ? BITS[material] : 'spark', 18, { ...at, z: 0.8 }, start);
}

/** `at` is where the flight ended, which for a hit is wherever the victim has got to. */
export function strike(effects: Effects, impact: Impact, at: Point3, start: number): void {
  const { flight, victim, struck, deflected, weapon } = impact;
  const onward = moved({ x: 0, y: 0 }, direction(flight.from, flight.to), 1.6);
  if (victim !== undefined) return effects.burst('blood', impact.critical ? 10 : 5, at, start, onward);
  if (weapon === 'sword' || weapon === 'fangs') return;
  if (deflected) return effects.burst('spark', 10, at, start, { x: -onward.y * 2, y: onward.x * 2 }, 3);
  chip(effects, struck?.material, at, flight, start);
  if (weapon !== 'bow' || struck?.material === 'glass' || struck?.material === 'metal') return;
  const [a, b] = [onScreen(flight.from), onScreen(flight.to)];
  effects.keep('arrow', at, Math.atan2(b.y - a.y, b.x - a.x) + (b.x > a.x ? 0.3 : -0.3), 0.8);
}

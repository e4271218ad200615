import { type Point, type Point3, direction, moved } from '../geometry/point.ts';
import type { EventOf, Impact } from '../rules/state/events.ts';
import type { Flight } from '../shot/outcome.ts';
import { COLOUR } from './colours.ts';
import type { Effects } from './effects.ts';
import { angleOnScreen } from './scale.ts';
import type { Content } from '../content/content.ts';
import type { Material } from '../content/schema/materials.ts';
import { materialAtEnd, materialOf } from './materials.ts';

/** Metres a second squared, for what drops and for what floats down. */
const GRAVITY = { heavy: 9, light: 2.5 } as const;

/** A velocity in metres a second, the way that a flight went. */
function along({ from, to }: Flight, speed: number): Point {
  return moved({ x: 0, y: 0 }, direction(from, to), speed);
}

function chip(effects: Effects, material: Material, at: Point3, velocity: Point, start: number): void {
  const { bits, light, dust } = material.look;
  effects.burst(bits, 8, at, start, velocity, light ? GRAVITY.light : GRAVITY.heavy);
  if (dust) effects.flipbook('dust', 4, at, start, 360);
}

/** A shot that goes through carries bits out of the far side. */
export function pierce(
  effects: Effects,
  material: Material,
  at: Point3,
  flight: Flight,
  start: number,
): void {
  chip(effects, material, at, along(flight, 3), start);
}

export function shatter(effects: Effects, content: Content, broke: EventOf<'broke'>, start: number): void {
  const { bits, light } = materialOf(content, broke).look;
  effects.burst(bits, 20, { ...broke.at, z: 0.8 }, start, undefined, light ? GRAVITY.light : GRAVITY.heavy);
}

/** `at` is where the flight ended, which for a hit is wherever the victim has got to. */
export function strike(effects: Effects, content: Content, impact: Impact, at: Point3, start: number): void {
  const { flight, victim, deflected, critical, weapon } = impact;
  const { projectile } = content.weapons[weapon]!;
  const onward = along(flight, 2);
  const angle = angleOnScreen(flight.from, flight.to);
  if (projectile === 'bolt') {
    effects.flipbook('fizzle', 4, at, start, 300);
    effects.flash(moved(at, onward, -0.1), 3.5, COLOUR.magic, start, 400);
  }
  if (victim !== undefined) {
    effects.flipbook('hit', 3, at, start, critical ? 240 : 150);
    return effects.burst('blood', critical ? 12 : 6, at, start, onward);
  }
  if (deflected) {
    const side = Math.random() < 0.5 ? 1 : -1;
    effects.flipbook('hit', 3, at, start, 150);
    effects.flipbook('glance', 4, at, start, 260, angle + side * 2.2);
    effects.flash(moved(at, onward, -0.1), 2.5, COLOUR.flame, start, 200);
    return effects.burst('spark', 10, at, start, along(flight, -1.5), GRAVITY.light);
  }
  const material = materialAtEnd(content, impact);
  if (!material) return;
  chip(effects, material, at, along(flight, material.look.yields ? 1.5 : -1.2), start);
  if (projectile === 'arrow' && material.look.holds)
    effects.keep('stuck-arrow', at, angle + (flight.to.x > flight.from.x ? 0.3 : -0.3), start);
}

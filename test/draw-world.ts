// Shapes, people and shots for tests of sight and shots, and seeded random maps of them.
import { ellipse, polygon, polyline } from '../src/geometry/outline.ts';
import { rollsFrom } from '../src/rules/state/dice.ts';
import { markOn } from '../src/shot/mark.ts';
import { buildWorld, isFree } from '../src/world/world.ts';
import { WALL } from './wall.ts';

/** `SCALE=100 npx vitest run` tries a hundred times as many random cases. */
const SCALE = Number(process.env.SCALE ?? 1);
export const BOUNDS = { left: -4, top: -4, right: 20, bottom: 20 };

export const at = (x, y) => ({ x, y });
export const box = (x, y, width, height) =>
  polygon([at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)]);
export const wall = (outline, more = {}) => ({ ...WALL, outline, ...more });
export const cover = (outline, more = {}) =>
  wall(outline, { kind: 'cover', name: 'cover', height: 1, ...more });
export const person = (name, place, stance = 'standing') => ({ name, at: place, stance, armour: 0 });

/** The world, and its shapes as the oracle takes them. */
export function mapOf(drawn) {
  const shapes = drawn.map((shape, id) => ({ ...shape, id }));
  return { shapes, world: buildWorld(BOUNDS, shapes) };
}

export const ROUND = { damage: 24, soakScale: 1, woundScale: 1, critical: 0.08 };

/** A rifle shot at skill 50. */
export function shotAt(shooter, target, { part = 'body', ...more } = {}) {
  return {
    shooter,
    mark: markOn(target, part),
    spread: 0.018,
    range: 40,
    round: ROUND,
    bystanders: [],
    ...more,
  };
}

export class Chance {
  constructor(seed) {
    this.roll = rollsFrom(seed);
  }

  between(low, high) {
    return low + (high - low) * this.roll();
  }

  pick(choices) {
    return choices[Math.floor(this.roll() * choices.length)];
  }

  place() {
    return at(this.between(0, 16), this.between(0, 16));
  }

  freePlace(world, propose = () => this.place()) {
    for (let tries = 0; tries < 50; tries++) {
      const place = propose();
      if (isFree(world, place)) return place;
    }
    return undefined;
  }

  /** Somewhere along a→b, and up to `aside` off it in x and y. */
  near(a, b, aside, t = this.between(0.05, 0.95)) {
    return at(
      a.x + (b.x - a.x) * t + this.between(-aside, aside),
      a.y + (b.y - a.y) * t + this.between(-aside, aside),
    );
  }

  /** One or two outlines: square, thin, a bare line, round, concave, corner to corner, or cracked. */
  outlines(centre, size = 2.5) {
    const angle = this.pick([0, Math.PI / 4, this.between(0, 7), this.between(0, 7)]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const placed = (points) =>
      points.map(([x, y]) => at(centre.x + x * cos - y * sin, centre.y + x * sin + y * cos));
    const slab = (x, y, w, h) =>
      polygon(
        placed([
          [x, y],
          [x + w, y],
          [x + w, y + h],
          [x, y + h],
        ]),
      );
    const [w, h] = [this.between(0.1, size), this.between(0.1, size)];
    const crack = this.between(0, 0.000099);
    return this.pick([
      () => [slab(0, 0, w, h)],
      () => [slab(-w, 0, 2 * w, 0.01)],
      () => [
        polyline(
          placed([
            [-w, 0],
            [0, 0],
            [w, h],
          ]),
        ),
      ],
      () => [ellipse(centre, w / 3, h / 3)],
      () => [
        polygon(
          placed([
            [0, 0],
            [w, 0],
            [w, h],
            [w * 0.8, h],
            [w * 0.8, h * 0.2],
            [w * 0.2, h * 0.2],
            [w * 0.2, h],
            [0, h],
          ]),
        ),
      ],
      () => [slab(0, 0, w, h), slab(-h, -w, h, w)],
      () => [slab(crack, 0, w, 0.2), slab(-h, 0, h, 0.2)],
    ])();
  }

  /** Tall walls, low walls, sills and lintels. */
  walls(centre, size) {
    const heights = this.pick([
      {},
      {},
      { height: this.between(0.3, 1.34) },
      { height: this.between(0.8, 1.7) },
      { elevation: this.between(1, 2.2), height: 1 },
    ]);
    return this.outlines(centre, size).map((outline) => wall(outline, heights));
  }

  obstacle(centre) {
    return cover(this.outlines(centre, 1.2)[0], {
      height: this.between(0.4, 2.2),
      elevation: this.pick([0, 0, 0, this.between(0.3, 1.5)]),
      cover: this.pick([1, 1, this.between(0.05, 0.9)]),
      soak: this.pick([Infinity, 14, 5, 1]),
      deflection: this.pick([0, 0, 0.1, 1]),
    });
  }

  stance() {
    return this.pick(['standing', 'standing', 'crouched']);
  }
}

/** Two people, with walls, obstacles and other people crowded round the line between them and beyond it. */
export function crowdedLine(seed, { walls = 3, obstacles = 2, people = 2 } = {}) {
  const chance = new Chance(seed);
  for (;;) {
    const [a, b] = [chance.place(), chance.place()];
    const spot = (aside) => chance.near(a, b, aside, chance.between(0.05, 1.3));
    const some = (most, make) => Array.from({ length: Math.floor(chance.between(0, most + 1)) }, make).flat();
    const drawn = [
      ...some(walls, () => chance.walls(spot(0.6), 1.5)),
      ...some(obstacles, () => chance.obstacle(spot(0.3))),
    ].map((shape, n) => ({ ...shape, name: `${shape.name} ${n}` }));
    const { world, shapes } = mapOf(drawn);
    const places = [a, b, ...some(people, () => chance.freePlace(world, () => spot(0.4)) ?? [])];
    const apart = (p, n) =>
      places.slice(0, n).every((q) => Math.max(Math.abs(p.x - q.x), Math.abs(p.y - q.y)) >= 0.45);
    if (!places.every((place, n) => isFree(world, place) && apart(place, n))) continue;
    const [shooter, target, ...bystanders] = places.map((place, n) =>
      person(`person ${n}`, place, chance.stance()),
    );
    const spread = chance.between(0.006, 0.05);
    const round = { ...ROUND, damage: chance.pick([10, 24]) };
    return {
      chance,
      world,
      shapes,
      shooter,
      target,
      bystanders,
      shot: shotAt(shooter, target, { spread, round, bystanders }),
    };
  }
}

/** The seeds of `count` cases, times SCALE. */
export function seeds(count) {
  return Array.from({ length: count * SCALE }, (_, n) => n + 1);
}

// The benchmarks' map: houses with doors, trees and crates, alike in every part, so that size is all that varies.
import { ellipse, rectangle } from '../../src/geometry/outline.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { isFree } from '../../src/world/world.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { WALL } from '../wall.ts';

/** Metres along a side of one plot. It shares no factor with the grid's chunks. */
const PLOT = 13;

export function town(side, seed = 1) {
  const [shapes, doors] = [[], []];
  const add = (name, outline, more = {}) =>
    shapes.push({ ...WALL, id: shapes.length, name, outline, ...more }) - 1;
  const box = (left, top, width, height) =>
    rectangle({ left, top, right: left + width, bottom: top + height });

  for (let top = 0; top + PLOT - 1 <= side; top += PLOT) {
    for (let left = 0; left + PLOT - 1 <= side; left += PLOT) {
      // Each plot has its own dice, so a larger town holds the smaller one in its corner.
      const random = rollsFrom(seed + 4099 * top + left);
      const upTo = (count) => Math.floor(random() * count);
      if (random() < 0.6) {
        const [x, y, width, height] = [left + 1 + upTo(2), top + 1 + upTo(2), 5 + upTo(4), 5 + upTo(4)];
        const door = 1 + upTo(width - 2);
        add('wall', box(x, y, width, 0.5));
        add('wall', box(x, y, 0.5, height));
        add('wall', box(x + width - 0.5, y, 0.5, height));
        add('wall', box(x, y + height - 0.5, door, 0.5));
        add('wall', box(x + door + 1, y + height - 0.5, width - door - 1, 0.5));
        doors.push({ shape: add('door', box(x + door, y + height - 0.5, 1, 0.5)), open: false });
      } else {
        for (let n = 0; n < 4; n++)
          add('tree', ellipse({ x: left + 1 + random() * 10, y: top + 1 + random() * 10 }, 0.3, 0.3));
      }
      for (let n = 0; n < 3; n++)
        add('crate', box(left + upTo(11), top + upTo(11), 1, 1), {
          kind: 'cover',
          height: 1,
          soak: 12,
          material: 'wood',
        });
    }
  }
  return {
    bounds: { left: 0, top: 0, right: side, bottom: side },
    shapes,
    doors,
    units: [],
    content: BASE_CONTENT,
  };
}

/** Gives free places at random: anywhere, or within `metres` of `near`. */
export function placesOn(world, seed) {
  const random = rollsFrom(seed);
  return (near, metres) => {
    for (;;) {
      const at = near
        ? { x: near.x + (2 * random() - 1) * metres, y: near.y + (2 * random() - 1) * metres }
        : { x: random() * world.bounds.right, y: random() * world.bounds.bottom };
      if (isFree(world, at) && (!near || Math.hypot(at.x - near.x, at.y - near.y) <= metres)) return at;
    }
  };
}

/** Guards of whom every other one patrols, and a party whose members each stay where they are. */
export function peopled(level, world, guards, party) {
  const place = placesOn(world, 7);
  const random = rollsFrom(8);
  const unit = (name, side) => {
    const at = place();
    return {
      name,
      side,
      kind: 'rifleman',
      at,
      ammo: 'ball',
      skill: 50,
      stance: 'standing',
      wait: 1,
      facing: random() * 360,
    };
  };
  const units = [
    ...Array.from({ length: party }, (_, n) => unit(`Scout ${n}`, 'party')),
    ...Array.from({ length: guards }, (_, n) => {
      const guard = unit(`Guard ${n}`, 'enemy');
      return n % 2 ? guard : { ...guard, patrol: { points: [guard.at, place(guard.at, 10)], loop: false } };
    }),
  ];
  return { ...level, units };
}

/** The level as Tiled would save it, on a layer of grass from the shipped tileset. */
export function tiledOf({ bounds: { right: side }, shapes, units }) {
  const pixels = ({ x, y }) => ({ x: x * 32, y: y * 32 });
  const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
  // A map may hold 50,000 objects, and the largest town has a few too many.
  const things = shapes.slice(0, 49_000).map(({ name, kind, outline: { box }, material }) => ({
    name,
    type: name === 'door' ? 'Door' : kind,
    ellipse: name === 'tree',
    ...pixels({ x: box.left, y: box.top }),
    width: (box.right - box.left) * 32,
    height: (box.bottom - box.top) * 32,
    properties: properties(material ? { material } : {}),
  }));
  const routes = [];
  const people = units.map(({ name, at, patrol, ...rest }) => {
    const route = patrol && routes.push({ x: 0, y: 0, polyline: patrol.points.map(pixels) });
    const walks = patrol ? [{ name: 'patrol', type: 'object', value: route }] : [];
    return { name, type: 'Unit', point: true, ...pixels(at), properties: [...properties(rest), ...walks] };
  });
  const size = { width: side, height: side };
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [{ firstgid: 1, source: 'tilesets/ground.tsj' }],
    layers: [
      {
        type: 'tilelayer',
        name: 'Grass',
        ...size,
        data: Array.from({ length: side * side }, (_, n) => 1 + (n % 3)),
      },
      {
        type: 'objectgroup',
        name: 'Town',
        objects: [...routes, ...things, ...people].map((object, n) => ({ id: n + 1, ...object })),
      },
    ],
  });
}

// What generated maps are furnished with. Lengths are metres.
import type { Box } from '../../src/geometry/box.ts';
import type { Point } from '../../src/geometry/point.ts';
import type { Shape } from '../../src/world/shape.ts';

export type Rolls = () => number;

type ShapeSpec = Pick<Shape, 'kind' | 'name' | 'elevation' | 'height' | 'material'> & {
  readonly door?: boolean;
};
export type Piece = ShapeSpec & { readonly box: Box };

/** One feature, and the ground that it takes up. */
export interface Plot {
  readonly box: Box;
  readonly pieces: readonly Piece[];
}

type Feature = (next: Rolls, corner: Point) => Plot;

/** A whole number from `least` to `most`. */
export function between(next: Rolls, least: number, most: number): number {
  return least + Math.floor(next() * (most - least + 1));
}

export function oneOf<T>(next: Rolls, choices: readonly T[]): T {
  return choices[between(next, 0, choices.length - 1)]!;
}

const wallOf = (name: string, height = 3, elevation = 0): ShapeSpec => ({
  kind: 'wall',
  name,
  elevation,
  height,
});
const coverOf = (name: string, material: string, height: number, elevation = 0): ShapeSpec => ({
  kind: 'cover',
  name,
  material,
  elevation,
  height,
});
const boxAt = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

/** A strip, which more often than not lies across the way between the squads. */
function strip(spec: ShapeSpec, thickness: number, shortest: number, longest: number): Feature {
  return (next, corner) => {
    const length = shortest === longest ? shortest : between(next, shortest, longest);
    const box = next() < 0.7 ? boxAt(corner, thickness, length) : boxAt(corner, length, thickness);
    return { box, pieces: [{ ...spec, box }] };
  };
}

const ROOM_WALL = 0.25;
const DOORS: readonly (readonly ShapeSpec[])[] = [[{ ...wallOf('door'), door: true }], []];
const WINDOW = [wallOf('sill', 0.9), coverOf('glass', 'glass', 1.1, 0.9), wallOf('lintel', 1, 2)];

/** Four walls. One has a doorway, and each of the others may have a doorway or a window. */
const room: Feature = (next, corner) => {
  const box = boxAt(corner, between(next, 4, 7), between(next, 4, 7));
  const entrance = between(next, 0, 3);
  const pieces = [0, 1, 2, 3].flatMap((side) => {
    const [from, to] = side < 2 ? [box.left, box.right] : [box.top, box.bottom];
    const near = [box.top, box.bottom - ROOM_WALL, box.left, box.right - ROOM_WALL][side]!;
    const part = (spec: ShapeSpec, start: number, end: number): Piece => ({
      ...spec,
      box:
        side < 2
          ? boxAt({ x: start, y: near }, end - start, ROOM_WALL)
          : boxAt({ x: near, y: start }, ROOM_WALL, end - start),
    });
    const gap = between(next, from + 1, to - 2);
    const filling = oneOf(next, side === entrance ? DOORS : [...DOORS, WINDOW, WINDOW, [wallOf('wall')]]);
    return [
      part(wallOf('wall'), from, gap),
      ...filling.map((spec) => part(spec, gap, gap + 1)),
      part(wallOf('wall'), gap + 1, to),
    ];
  });
  return { box, pieces };
};

const wall = strip(wallOf('wall'), 0.5, 2, 6);
const column = strip(wallOf('column'), 1, 1, 1);
const lowWall = strip(wallOf('low wall', 1.1), 0.5, 2, 4);
const tree = strip(wallOf('tree'), 0.4, 0.4, 0.4);
const crate = strip(coverOf('crate', 'wood', 1), 1, 1, 2);
const boards = strip(coverOf('boards', 'wood', 2), 0.2, 2, 3);
const drums = strip(coverOf('drums', 'metal', 1.1), 0.8, 1, 2);
const sandbags = strip(coverOf('sandbags', 'sandbag', 1), 0.6, 2, 3);
const hedge = strip(coverOf('hedge', 'hedge', 1.9), 1, 2, 5);
const water = strip({ kind: 'blocker', name: 'water', elevation: 0, height: 0 }, 2, 3, 7);

/** Village, ruins, woods, depot, marsh, and a little of everything. */
export const STYLES: readonly (readonly Feature[])[] = [
  [room, room, room, room, lowWall, crate, hedge, tree],
  [wall, wall, wall, lowWall, lowWall, column, room],
  [tree, tree, tree, hedge, hedge, lowWall, column],
  [crate, crate, drums, sandbags, sandbags, boards, wall, room],
  [water, water, tree, hedge, lowWall, sandbags],
  [room, wall, column, lowWall, tree, crate, boards, drums, sandbags, hedge, water],
];

// Seeded maps for four against four. The east half is the west half turned about the centre, squad and all.
import { BASE_CONTENT } from '../../src/content/base.ts';
import { kindsFor, resistanceOf } from '../../src/content/content.ts';
import type { Box } from '../../src/geometry/box.ts';
import { mapOutline, rectangle } from '../../src/geometry/outline.ts';
import { type Point, distance } from '../../src/geometry/point.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import type { Level, Placement } from '../../src/rules/state/level.ts';
import { regionAt } from '../../src/world/regions.ts';
import { SOLID } from '../../src/world/shape.ts';
import { buildWorld } from '../../src/world/world.ts';
import { type Piece, type Plot, type Rolls, STYLES, between, oneOf } from './pieces.ts';

const SQUAD = 4;
const KINDS = [...kindsFor(BASE_CONTENT, 'party'), ...kindsFor(BASE_CONTENT, 'enemy')];
/** Metres: the least and the most. */
const HALF_WIDTH = [11, 20] as const;
const HEIGHT = [14, 28] as const;
/** Square metres of map for each feature. */
const ROOMINESS = [9, 30] as const;
/** Metres at each end that are left clear for the squads. */
const END_ZONE = 3;

function meets(a: Box, b: Box): boolean {
  return a.left < b.right + 1 && b.left < a.right + 1 && a.top < b.bottom + 1 && b.top < a.bottom + 1;
}

function westHalf(next: Rolls, half: number, height: number): Piece[] {
  const style = oneOf(next, STYLES);
  const plots: Plot[] = [];
  for (
    let left = (half * height) / between(next, ...ROOMINESS), tries = 0;
    left > 0 && tries < 200;
    tries++
  ) {
    const corner = { x: between(next, END_ZONE, half - 1), y: between(next, 0, height - 1) };
    const plot = oneOf(next, style)(next, corner);
    const { box } = plot;
    if (box.right > half || box.bottom > height || plots.some((other) => meets(other.box, box))) continue;
    plots.push(plot);
    left--;
  }
  return plots.flatMap((plot) => plot.pieces);
}

function westSquad(next: Rolls, height: number, kinds?: readonly string[]): Placement[] {
  const squad: Placement[] = [];
  while (squad.length < SQUAD) {
    const at = { x: between(next, 0, END_ZONE - 2) + 0.625, y: between(next, 1, height - 2) + 0.625 };
    const [kind, skill] = [oneOf(next, KINDS), between(next, 4, 7) * 10];
    if (squad.some((other) => distance(other.at, at) < 1.5)) continue;
    squad.push({
      name: `West ${squad.length + 1}`,
      side: 'party',
      kind: kinds?.[squad.length] ?? kind,
      at,
      skill,
      stance: 'standing',
      wait: 0,
    });
  }
  return squad;
}

function attempt(next: Rolls, kinds?: readonly string[]): Level {
  const [half, height] = [between(next, ...HALF_WIDTH), between(next, ...HEIGHT)];
  const turned = ({ x, y }: Point): Point => ({ x: 2 * half - x, y: height - y });
  const west = westHalf(next, half, height).map(({ box, ...piece }) => ({
    ...piece,
    outline: rectangle(box),
  }));
  const pieces = [
    ...west,
    ...west.map((piece) => ({ ...piece, outline: mapOutline(piece.outline, turned) })),
  ];
  const squad = westSquad(next, height, kinds);
  return {
    content: BASE_CONTENT,
    bounds: { left: 0, top: 0, right: 2 * half, bottom: height },
    shapes: pieces.map(({ kind, name, outline, elevation, height: tall, material }, id) => ({
      ...(material ? resistanceOf(BASE_CONTENT.materials[material]) : SOLID),
      id,
      kind,
      name,
      outline,
      elevation,
      height: tall,
      material,
    })),
    doors: pieces.flatMap(({ door }, shape) => (door ? [{ shape, open: false }] : [])),
    units: [
      ...squad,
      ...squad.map((unit, n): Placement => ({
        ...unit,
        name: `East ${n + 1}`,
        side: 'enemy',
        at: turned(unit.at),
      })),
    ],
  };
}

/** Both squads are of the same `kinds`, which are drawn by lot when not given. They can always reach each other. */
export function arena(seed: number, kinds?: readonly string[]): Level {
  for (const next = rollsFrom(seed); ;) {
    const level = attempt(next, kinds);
    const doors = new Set(level.doors.map((door) => door.shape));
    const world = buildWorld(
      level.bounds,
      level.shapes.filter((shape) => !doors.has(shape.id)),
    );
    if (new Set(level.units.map((unit) => regionAt(world, unit.at))).size === 1) return level;
  }
}

// The obstacles of the firing range, which can be moved, turned and given other tags.
import { type Content, resistanceOf } from '../content/content.ts';
import { boxAround } from '../geometry/box.ts';
import { heading } from '../geometry/exact.ts';
import { centreOf, ellipse, mapOutline, rectangle } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { LoadedMap } from '../level/load-map.ts';
import { isCollisionLayer } from '../level/parts.ts';
import type { Source } from '../level/pieces.ts';
import { type Matrix, transformed } from '../tiled/placement.ts';
import { SOLID, type Shape } from '../world/shape.ts';

/** Shapes that move as one, such as the sill, glass and lintel of a window's tile. Their ids never change. */
export interface Prop {
  /** Where they began, round `home`. */
  readonly shapes: readonly Shape[];
  readonly home: Point;
  readonly at: Point;
  /** Degrees clockwise from how it began. */
  readonly turn: number;
  /** Missing for one that was added. */
  readonly source?: Source;
  /** Part of the map's painting, which cannot follow it. */
  readonly fixed?: boolean;
  /** Its tags have been changed, so the map's picture of it no longer fits. */
  readonly retagged?: boolean;
}

export type Tags = Partial<Omit<Shape, 'id' | 'name' | 'outline'>>;

/** An open door is no obstacle, and a shut one is a wall. */
export function propsOf({ level, sources, map }: LoadedMap): Prop[] {
  const open = new Set(level.doors.filter((door) => door.open).map((door) => door.shape));
  const groups = new Map<object, Shape[]>();
  for (const shape of level.shapes) {
    const owner = sources[shape.id]!.object ?? shape;
    if (!open.has(shape.id)) groups.set(owner, [...(groups.get(owner) ?? []), shape]);
  }
  return [...groups.values()].map((shapes) => {
    const source = sources[shapes[0]!.id]!;
    const home = centreOf(rectangle(boxAround(shapes.flatMap(({ outline }) => outline.points))));
    const water = !source.hasArt && shapes[0]!.kind === 'blocker';
    const traced = map.tilesets.length > 0 && isCollisionLayer(map.layers[source.layer]!);
    return { shapes, home, at: home, turn: 0, source, fixed: !source.object || water || traced };
  });
}

/** The transform from where a prop began to where it is. */
export function propTransform({ home, at, turn }: Prop): Matrix {
  const { x: cos, y: sin } = heading(turn);
  return [cos, sin, -sin, cos, at.x - cos * home.x + sin * home.y, at.y - sin * home.x - cos * home.y];
}

/** Its shapes where they now stand. */
export function shapesOfProp(prop: Prop): readonly Shape[] {
  if (prop.at === prop.home && prop.turn === 0) return prop.shapes;
  const transform = propTransform(prop);
  return prop.shapes.map((shape) => ({
    ...shape,
    outline: mapOutline(shape.outline, (point) => transformed(transform, point)),
  }));
}

/** As in a map: a material presets cover, soak and deflection, and only Cover has any of the four. */
export function withTags(content: Content, shape: Shape, tags: Tags): Shape {
  const next = { ...shape, ...(tags.material && resistanceOf(content.materials[tags.material]!)), ...tags };
  if (next.kind === 'blocker') return { ...next, ...SOLID, material: undefined, elevation: 0, height: 0 };
  const height = shape.kind === 'blocker' ? 1 : next.height;
  return { ...next, height, ...(next.kind === 'wall' && { ...SOLID, material: undefined }) };
}

/** Metres: `deep` along the line of fire, and `wide` across it. With no width it is round. */
const STOCK = {
  crate: { material: 'wood', deep: 0.9, wide: 0.9, height: 1 },
  sandbags: { material: 'sandbag', deep: 0.5, wide: 2, height: 1 },
  plate: { material: 'metal', deep: 0.15, wide: 1.2, height: 1.2 },
  hedge: { material: 'hedge', deep: 0.7, wide: 2.5, height: 1.9 },
  glass: { material: 'glass', deep: 0.1, wide: 1.5, height: 2 },
  wall: { deep: 0.3, wide: 2, height: 3 },
  pillar: { deep: 0.5, height: 3 },
} satisfies Record<string, { material?: string; deep: number; wide?: number; height: number }>;

export type StockName = keyof typeof STOCK;
export const STOCK_NAMES = Object.keys(STOCK) as StockName[];

export function stockProp(content: Content, name: StockName, id: number, at: Point, facing: Point): Prop {
  const { material, deep, wide, height } = { material: undefined, wide: undefined, ...STOCK[name] };
  const home = { x: 0, y: 0 };
  const plan = wide
    ? rectangle({ left: -deep / 2, top: -wide / 2, right: deep / 2, bottom: wide / 2 })
    : ellipse(home, deep / 2, deep / 2);
  const outline = mapOutline(plan, (point) =>
    transformed([facing.x, facing.y, -facing.y, facing.x, 0, 0], point),
  );
  const wall: Shape = { ...SOLID, id, name, kind: 'wall', outline, elevation: 0, height };
  return {
    shapes: [material ? withTags(content, wall, { kind: 'cover', material }) : wall],
    home,
    at,
    turn: 0,
  };
}

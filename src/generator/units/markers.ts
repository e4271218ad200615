// The objects that a job adds to its terrain, from places in metres.
import type { Box } from '../../geometry/box.ts';
import { heading } from '../../geometry/exact.ts';
import { type Point, direction } from '../../geometry/point.ts';
import { TILE_PIXELS } from '../pieces/palette.ts';
import type { PlainObject, PlainProperties } from '../pieces/piece.ts';
import { sortedBy } from '../random.ts';

const BEARINGS = Array.from({ length: 24 }, (_, n) => n * 15);

function inPixels({ x, y }: Point): Point {
  return { x: Math.round(x * TILE_PIXELS), y: Math.round(y * TILE_PIXELS) };
}

/** Degrees clockwise from east, to the nearest 15. */
export function bearingTo(from: Point, to: Point): number {
  const { x, y } = direction(from, to);
  return sortedBy(BEARINGS, (degrees) => -(heading(degrees).x * x + heading(degrees).y * y))[0]!;
}

export function pointObject(type: string, name: string, at: Point, properties: PlainProperties): PlainObject {
  return { name, type, ...inPixels(at), width: 0, height: 0, point: true, properties };
}

export function boxObject(type: string, name: string, box: Box, properties: PlainProperties): PlainObject {
  const size = inPixels({ x: box.right - box.left, y: box.bottom - box.top });
  return { name, type, ...inPixels({ x: box.left, y: box.top }), width: size.x, height: size.y, properties };
}

export function routeObject(name: string, from: Point, to: Point): PlainObject {
  const polyline = [{ x: 0, y: 0 }, inPixels({ x: to.x - from.x, y: to.y - from.y })];
  return { name, type: '', ...inPixels(from), width: 0, height: 0, polyline, properties: {} };
}

// Footpaths, which find their way round the pieces to the road.
import { squareAt } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { type MapCanvas, USE, onCanvas } from './canvas.ts';
import type { PartyFrame } from './frame.ts';

/** What a footpath pays for a metre: at most for rough ground, and more within a piece, through a wall or along the map's edge. */
const PATH_COST = { rough: 4, piece: 8 } as const;
/** A footpath that would cost more is not worn. */
const DEAREST_PATH = 90;
/** Of a track that leaves the map, on each side. */
const SIDE_TRACK_CHANCE = 0.6;

/** From each piece's entrance that is nearest to the road, and from both ends of each crossing. */
export function layFootpaths(canvas: MapCanvas, { length, breadth, onMap }: PartyFrame): void {
  const { corners, width, height } = canvas;
  const rough = canvas.random.noise(2.5);
  const tolls = corners.map((corner) => {
    const around = squareAt(corner, 1);
    if (canvas.has(around, USE.wall)) return Infinity;
    const isInside = !canvas.fits(around, USE.piece | USE.water | USE.row | USE.reserved);
    return 1 + PATH_COST.rough * rough(corner.x, corner.y) + (isInside ? PATH_COST.piece : 0);
  });
  const water = canvas.set.palette.terrains.reduce(
    (bits, { name }, n) => bits | (Number(name === 'water') << n),
    0,
  );
  const neighbours = ({ x, y }: Point): number[] =>
    [x > 0 && -1, x < width && 1, y > 0 && -width - 1, y < height && width + 1].flatMap((step) =>
      step === false ? [] : canvas.cornerIndex({ x, y }) + step,
    );

  const paved = canvas.set.terrainBit(canvas.set.setting.road.terrain);
  const costs = corners.map((corner, n) =>
    canvas.terrain[n]! & paved && canvas.has(squareAt(corner, 1), USE.road) ? 0 : Infinity,
  );
  const toward = new Map<number, number>();
  const queue = costs.flatMap((cost, n) => (cost === 0 ? [n] : []));
  for (const from of queue) {
    for (const to of neighbours(corners[from]!)) {
      const cost = costs[from]! + tolls[to]!;
      if (!(cost < costs[to]!) || canvas.terrain[to]! & water) continue;
      costs[to] = cost;
      toward.set(to, from);
      queue.push(to);
    }
  }

  const wear = (start: number, terrain: string): void => {
    for (let at = start; toward.has(at); at = toward.get(at)!) {
      canvas.paint(corners[at]!, terrain);
      canvas.take(squareAt(corners[at]!, 1), USE.path);
    }
  };
  const isWorn = (start: number): boolean => costs[start]! < DEAREST_PATH;
  const { random, set } = canvas;
  for (const placed of canvas.placed) {
    const starts = placed.piece.entrances
      .map((entrance) => onCanvas(placed, entrance))
      .map(({ x, y }) => canvas.cornerIndex({ x: Math.round(x), y: Math.round(y) }))
      .filter(isWorn)
      .sort((a, b) => costs[a]! - costs[b]!);
    const isCrossing = canvas.has(placed, USE.water);
    for (const start of isCrossing ? starts : starts.slice(0, 1)) wear(start, set.setting.footpath);
  }
  for (const y of [0, breadth]) {
    const start = canvas.cornerIndex(onMap({ x: random.whole(length >> 2, length - (length >> 2)), y }));
    if (random.chance(SIDE_TRACK_CHANCE) && isWorn(start)) wear(start, set.setting.road.verge);
  }
}

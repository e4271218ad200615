import { type Point, between } from '../geometry/point.ts';
import { type Reach, placeOf } from '../world/reach.ts';

/** The line round all that lies within `metres` on foot (marching squares), without a loop round each prop inside. */
export function rimOf(reach: Reach, metres: number): Point[][] {
  const { side } = reach;
  const pieces: Point[][] = [];
  const farthest = new Set<Point>();
  for (let cell = 0; cell < side * (side - 1); cell++) {
    if (cell % side === side - 1) continue;
    const corners = [cell, cell + 1, cell + side + 1, cell + side];
    const cuts = corners.flatMap((corner, n) => {
      const next = corners[(n + 1) % 4]!;
      const [here, there] = [reach.metres[corner]!, reach.metres[next]!];
      if (here <= metres === there <= metres) return [];
      const share = here + there === Infinity ? 0.5 : (metres - here) / (there - here);
      const cut = between(placeOf(reach, corner), placeOf(reach, next), share);
      if (here + there < Infinity) farthest.add(cut);
      return [cut];
    });
    if (cuts.length > 0) pieces.push(cuts.slice(0, 2));
    if (cuts.length > 2) pieces.push(cuts.slice(2));
  }
  const loops = joined(pieces).sort((a, b) => b.length - a.length);
  return loops.filter((loop, n) => n === 0 || loop.some((point) => farthest.has(point))).map(smoothed);
}

/** Rounds off the grid's steps. */
function smoothed(loop: readonly Point[]): Point[] {
  const middles = loop.slice(1).map((point, n) => between(loop[n]!, point, 0.5));
  return [...middles, middles[0]!];
}

/** Chains pieces that share an end. */
function joined(pieces: readonly Point[][]): Point[][] {
  const key = ({ x, y }: Point): string => `${x.toFixed(4)} ${y.toFixed(4)}`;
  const ends = new Map<string, Point[][]>();
  for (const piece of pieces)
    for (const end of piece) ends.set(key(end), [...(ends.get(key(end)) ?? []), piece]);
  const left = new Set(pieces);
  const loops: Point[][] = [];
  for (const first of left) {
    const loop = [first[0]!];
    for (
      let piece: Point[] | undefined = first;
      piece;
      piece = ends.get(key(loop.at(-1)!))!.find((next) => left.has(next))
    ) {
      left.delete(piece);
      loop.push(key(piece[0]!) === key(loop.at(-1)!) ? piece[1]! : piece[0]!);
    }
    loops.push(loop);
  }
  return loops;
}

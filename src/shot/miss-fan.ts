import { erf } from '../geometry/exact.ts';
import { distance } from '../geometry/point.ts';
import { BODY_HEIGHT, BODY_WIDTH } from '../world/measures.ts';
import type { Patch } from './shadow.ts';
import type { Shot } from './shot.ts';

/** A bundle of directions that miss, given by where they pass the mark, and their share of all misses. */
export interface Bundle extends Patch {
  readonly share: number;
}

// The edges of the bundles in standard deviations: outwards from the mark's edge, and about the aim height.
const OUTWARDS = [0, 0.2, 0.4, 0.65, 0.95, 1.3, 1.8, 2.5, 3.5];
const UPRIGHT = [-3.5, -2.25, -1.25, -0.5, 0.5, 1.25, 2.25, 3.5];
const OVER = [0, 0.5, 1.2, 2.5];
/** The 3% who miss at arm's length pass as if the mark's edge were this many deviations out. */
const FUMBLE_DEVIATIONS = 2.17;

/** A stretch of one axis, measured from the aim, and the share of the spread that falls in it. */
interface Band {
  readonly near: number;
  readonly far: number;
  readonly share: number;
}

function bandsOf(start: number, edges: readonly number[], deviation: number): Band[] {
  const places = edges.map((edge) => start + edge * deviation);
  const below = places.map((place) => erf(place / (deviation * Math.SQRT2)));
  return places.slice(1).map((far, n) => ({ near: places[n]!, far, share: (below[n + 1]! - below[n]!) / 2 }));
}

/** The spread outside the mark, cut into columns of bundles. The bundles of a column share a line from above. */
export function missFan({ shooter, mark, spread }: Shot): Bundle[][] {
  const half = mark.width / 2;
  const deviation = Math.max(spread * distance(shooter.at, mark.at), half / FUMBLE_DEVIATIONS);
  const tall = mark.person ? BODY_HEIGHT[mark.person.stance] : 0;
  const columns: (Patch & { share: number })[][] = [];
  let total = 0;
  const add = (left: number, right: number, bottom: number, top: number, share: number): void => {
    // A called shot that misses its part misses the whole body.
    const clears = Math.abs(left + right) >= BODY_WIDTH || bottom + top > 2 * tall || bottom + top < 0;
    if (!(clears && share > 1e-7)) return;
    columns.at(-1)!.push({ left, right, bottom, top, share });
    total += share;
  };

  const upright = bandsOf(0, UPRIGHT, deviation);
  const beside = (left: number, right: number, across: number): void => {
    columns.push([]);
    for (const { near, far, share } of upright)
      add(left, right, mark.aimHeight + near, mark.aimHeight + far, across * share);
  };
  for (const { near, far, share } of bandsOf(half, OUTWARDS, deviation)) {
    beside(near, far, share);
    beside(-far, -near, share);
  }

  const middle = (mark.top + mark.bottom) / 2;
  const across = erf(half / (deviation * Math.SQRT2));
  columns.push([]);
  for (const { near, far, share } of bandsOf(mark.top - middle, OVER, deviation)) {
    add(-half, half, middle + near, middle + far, across * share);
    add(-half, half, middle - far, middle - near, across * share);
  }

  for (const column of columns) for (const bundle of column) bundle.share /= total;
  return columns.filter((column) => column.length > 0);
}

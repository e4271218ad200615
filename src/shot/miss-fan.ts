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

/** The spread outside the mark, cut into columns of bundles. The bundles of a column share a line from above. */
export function missFan({ shooter, mark, spread }: Shot): Bundle[][] {
  const half = mark.width / 2;
  const deviation = Math.max(spread * distance(shooter.at, mark.at), half / FUMBLE_DEVIATIONS);
  const share = (from: number, to: number): number =>
    (erf(to / (deviation * Math.SQRT2)) - erf(from / (deviation * Math.SQRT2))) / 2;
  const bands = (start: number, edges: readonly number[]): [number, number][] =>
    edges.slice(1).map((edge, n) => [start + edges[n]! * deviation, start + edge * deviation]);

  const beside = bands(half, OUTWARDS).flatMap(([near, far]) =>
    [
      [near, far],
      [-far, -near],
    ].map(([left, right]) =>
      bands(0, UPRIGHT).map(([low, high]) => ({
        left: left!,
        right: right!,
        bottom: mark.aimHeight + low,
        top: mark.aimHeight + high,
        share: share(near, far) * share(low, high),
      })),
    ),
  );
  const middle = (mark.top + mark.bottom) / 2;
  const overAndUnder = bands(mark.top - middle, OVER).flatMap(([near, far]) =>
    [
      [near, far],
      [-far, -near],
    ].map(([low, high]) => ({
      left: -half,
      right: half,
      bottom: middle + low!,
      top: middle + high!,
      share: share(-half, half) * share(near, far),
    })),
  );

  // A called shot that misses its part misses the whole body.
  const tall = mark.person ? BODY_HEIGHT[mark.person.stance] : 0;
  const clears = ({ left, right, bottom, top }: Patch): boolean =>
    Math.abs(left + right) >= BODY_WIDTH || bottom + top > 2 * tall || bottom + top < 0;
  const columns = [...beside, overAndUnder].map((column) =>
    column.filter((bundle) => bundle.share > 1e-7 && clears(bundle)),
  );
  const total = columns.flat().reduce((sum, bundle) => sum + bundle.share, 0);
  return columns
    .filter((column) => column.length > 0)
    .map((column) => column.map((bundle) => ({ ...bundle, share: bundle.share / total })));
}

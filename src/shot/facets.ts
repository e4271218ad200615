import type { Mark } from './mark.ts';
import type { Patch } from './shadow.ts';

/** A piece of the mark that lies wholly in or out of every patch. */
export interface Facet {
  readonly aside: number;
  readonly z: number;
  /** Its share of the mark. */
  readonly share: number;
}

/** Cuts the mark along the patches' edges. Two crates that hide the same legs then hide them only once. */
export function facetsOf(mark: Mark, patches: readonly Patch[]): Facet[] {
  const columns = strips(
    -mark.width / 2,
    mark.width / 2,
    patches.flatMap(({ left, right }) => [left, right]),
  );
  const rows = strips(
    mark.bottom,
    mark.top,
    patches.flatMap(({ bottom, top }) => [bottom, top]),
  );
  return columns.flatMap(([aside, width]) =>
    rows.map(([z, height]) => ({ aside, z, share: width * height })),
  );
}

/** Slivers thinner than this, in metres, are only rounding. */
const THINNEST = 1e-6;

function strips(from: number, to: number, cuts: readonly number[]): [middle: number, share: number][] {
  const edges = [from];
  for (const cut of cuts.toSorted((a, b) => a - b)) {
    if (cut > edges.at(-1)! + THINNEST && cut < to - THINNEST) edges.push(cut);
  }
  return edges.map((edge, n) => {
    const next = edges[n + 1] ?? to;
    return [(edge + next) / 2, (next - edge) / (to - from)];
  });
}

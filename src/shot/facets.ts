import { insertInOrder } from '../geometry/in-order.ts';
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
  const [across, upright]: [number[], number[]] = [[], []];
  for (const { left, right, bottom, top } of patches) {
    across.push(left, right);
    upright.push(bottom, top);
  }
  const columns = strips(-mark.width / 2, mark.width / 2, across);
  const rows = strips(mark.bottom, mark.top, upright);
  const facets: Facet[] = [];
  for (const column of columns)
    for (const row of rows)
      facets.push({ aside: column.middle, z: row.middle, share: column.share * row.share });
  return facets;
}

/** Slivers thinner than this, in metres, are only rounding. */
const THINNEST = 1e-6;

function strips(from: number, to: number, cuts: readonly number[]): { middle: number; share: number }[] {
  const inside: number[] = [];
  for (const cut of cuts) if (cut > from && cut < to - THINNEST) insertInOrder(inside, cut, (a, b) => a - b);
  const edges = [from];
  for (const cut of inside) if (cut > edges.at(-1)! + THINNEST) edges.push(cut);
  return edges.map((edge, n) => {
    const next = edges[n + 1] ?? to;
    return { middle: (edge + next) / 2, share: (next - edge) / (to - from) };
  });
}

import type { Point } from '../../geometry/point.ts';

export interface MarkerGroup {
  readonly at: Point;
  /** Counted from 1. */
  readonly numbers: number[];
}

/** Places whose markers would overlap share the first one's. `size` is that of a marker, in metres. */
export function markerGroups(places: readonly Point[], size: Point): MarkerGroup[] {
  const groups: MarkerGroup[] = [];
  for (const [n, at] of places.entries()) {
    const near = groups.find(
      (group) => Math.abs(group.at.x - at.x) < size.x && Math.abs(group.at.y - at.y) < size.y,
    );
    if (near) near.numbers.push(n + 1);
    else groups.push({ at, numbers: [n + 1] });
  }
  return groups;
}

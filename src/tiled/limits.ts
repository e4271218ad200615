import type { Box } from '../geometry/box.ts';
import { MapError } from './problems.ts';

export const LIMITS = {
  /** Tiles in each direction. */
  extent: 1024,
  objects: 50_000,
  /** Of groups, and of properties within properties. */
  depth: 64,
  /** Per file, packed or unpacked. */
  bytes: 64 * 1024 * 1024,
} as const;

export const BYTE_LIMIT = `the limit of ${LIMITS.bytes / 1024 / 1024} MB per file`;

export function checkExtent(where: string, { left, top, right, bottom }: Box): void {
  if (right - left <= LIMITS.extent && bottom - top <= LIMITS.extent) return;
  throw new MapError(
    where,
    `it spans ${right - left} × ${bottom - top} tiles; the limit is ${LIMITS.extent} × ${LIMITS.extent}.`,
  );
}

export function checkDepth(where: string, what: string, depth: number): void {
  if (depth > LIMITS.depth)
    throw new MapError(where, `${what} are nested beyond the limit of ${LIMITS.depth} deep.`);
}

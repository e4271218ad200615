import type { Point } from '../geometry/point.ts';
import { rollsFrom } from '../rules/state/dice.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { Unit } from '../rules/state/unit.ts';

const ROUNDS_PER_POINT = 3;

/** A random place on the map to search when no opponent's place is known. Only in a fight to the finish. */
export function searchPoint({ level: { bounds } }: Stage, known: Knowledge, unit: Unit): Point | undefined {
  if (known.rules.sneaking) return undefined;
  const place = known.units
    .filter((other) => other.side === unit.side)
    .findIndex((other) => other.name === unit.name);
  const next = rollsFrom(
    Math.floor(known.round / ROUNDS_PER_POINT) * 2003 + place * 2 + (known.side === 'party' ? 0 : 1),
  );
  return {
    x: bounds.left + (bounds.right - bounds.left) * next(),
    y: bounds.top + (bounds.bottom - bounds.top) * next(),
  };
}

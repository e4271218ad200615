// Compares an `expect` with a step's report. Only what it mentions has to match.
import { isSameName } from '../../adventure/adventure.ts';
import type { YamlPath } from '../../level/yaml/slip.ts';

export interface Mismatch {
  /** From the `expect` to the field, as it was written. */
  readonly keys: YamlPath;
  /** Such as `units.Ada.health`. */
  readonly field: string;
  readonly expected: unknown;
  /** Null when there is nothing. */
  readonly found: unknown;
}

type Fields = Readonly<Record<string, unknown>>;
type Place = Pick<Mismatch, 'keys' | 'field'>;

/** How far a number may be out: metres, and a chance from 0 to 1. Others are exact. */
const TOLERANCE: ReadonlyMap<unknown, number> = new Map([
  ['x', 0.25],
  ['y', 0.25],
  ['chance', 0.005],
]);
const BY_NAME = new Set(['units', 'objectives', 'preview.harm']);

function inside({ keys, field }: Place, key: string | number, name = key): Place {
  return { keys: [...keys, key], field: field ? `${field}.${name}` : String(name) };
}

function inNamed(expected: object, found: readonly Fields[], place: Place): Mismatch[] {
  const entries = Array.isArray(expected)
    ? (expected as Fields[]).map(({ name, ...fields }, n) => [n, name as string, fields] as const)
    : Object.entries(expected).map(([name, fields]) => [name, name, fields as unknown] as const);
  return entries.flatMap(([key, name, fields]) => {
    const here = inside(place, key, name);
    const wanted = typeof fields === 'string' ? { status: fields } : fields;
    // Objectives may share a name, and then any of them will do.
    const tries = found
      .filter((entry) => isSameName(entry.name as string, name))
      .map((entry) => compare(wanted, entry, here));
    if (tries.length > 0) return tries.some((faults) => faults.length === 0) ? [] : tries[0]!;
    return wanted === null
      ? []
      : { ...place, keys: here.keys, expected: name, found: found.map((entry) => entry.name) };
  });
}

function isEntry(expected: unknown, entry: unknown, place: Place): boolean {
  if (typeof expected !== 'string') return compare(expected, entry, place).length === 0;
  return typeof entry === 'string'
    ? isSameName(entry, expected)
    : (entry as { text: string }).text.includes(expected);
}

function inList(expected: object, found: readonly Fields[], place: Place): Mismatch[] {
  if (Object.keys(expected).length === 0) return found.length === 0 ? [] : [{ ...place, expected, found }];
  if (BY_NAME.has(place.field)) return inNamed(expected, found, place);
  return (expected as unknown[]).flatMap((wanted, n) =>
    found.some((entry) => isEntry(wanted, entry, place))
      ? []
      : { ...place, keys: [...place.keys, n], expected: wanted, found },
  );
}

/** An item that the party lacks has a count of 0. */
function countIn(bag: object, item: string): unknown {
  return Object.entries(bag).find(([name]) => isSameName(name, item))?.[1] ?? 0;
}

function compare(expected: unknown, found: unknown, place: Place): Mismatch[] {
  if (expected && found && typeof expected === 'object') {
    if (Array.isArray(found)) return inList(expected, found as Fields[], place);
    if (place.field === 'items' && Object.keys(expected).length === 0)
      return Object.keys(found).length === 0 ? [] : [{ ...place, expected, found }];
    return Object.entries(expected).flatMap(([key, wanted]) =>
      compare(
        wanted,
        place.field === 'items' ? countIn(found, key) : (found as Fields)[key],
        inside(place, key),
      ),
    );
  }
  const isSame =
    typeof expected === 'number' && typeof found === 'number'
      ? Math.abs(expected - found) <= (TOLERANCE.get(place.keys.at(-1)) ?? 0)
      : expected === (found ?? null);
  return isSame ? [] : [{ ...place, expected, found: found ?? null }];
}

export function mismatchesOf(expected: object, report: object): Mismatch[] {
  return compare(expected, report, { keys: [], field: '' });
}

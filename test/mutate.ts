import type { Random } from '../src/generator/random.ts';

const ODD = [
  undefined,
  null,
  true,
  false,
  -1,
  0,
  1,
  0.5,
  99,
  1e8,
  1e300,
  '',
  'x',
  '__proto__',
  'constructor',
  [],
  [[]],
  [null],
  {},
];

function slotsOf(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key], ...slotsOf(inner)]);
}

/** A copy of a JSON value, in which a field or two are missing, odd, or have the value of another of their type. */
export function mutated(value: object, random: Random): object {
  const copy = JSON.parse(JSON.stringify(value));
  const slots = slotsOf(copy);
  const values = slots.map(([owner, key]) => structuredClone(owner[key]));
  for (let left = random.whole(1, 2); left > 0; left--) {
    const [owner, key] = random.pick(slots);
    const alike = values.filter((other) => typeof other === typeof owner[key]);
    owner[key] = structuredClone(random.pick(alike.length > 0 && random.chance(0.5) ? alike : ODD));
  }
  return JSON.parse(JSON.stringify(copy));
}

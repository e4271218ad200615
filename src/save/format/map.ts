// What has happened on one map. Shapes are named by id, objects by their id in Tiled, and units by name.
import * as z from 'zod/mini';
import { amount, count, flag, items, list, point, point3, side, text } from './parts.ts';
import { savedUnit } from './unit.ts';

const seen = list(z.object({ unit: savedUnit, visible: flag, tick: count }));
const sightings = z.object({ party: seen, enemy: seen });

const struck = z.object({ shape: count, name: text, damage: amount });

/** An attack that has been rolled and is still in the air. */
const projectile = z.object({
  lands: count,
  unit: text,
  weapon: text,
  abilities: list(text),
  target: z.optional(text),
  part: z.enum(['body', 'head', 'legs']),
  hit: amount,
  chance: amount,
  end: z.enum(['target', 'obstacle', 'unit', 'stray']),
  name: text,
  victim: z.optional(text),
  damage: amount,
  critical: flag,
  deflected: flag,
  through: list(struck),
  struck: z.optional(struck),
  flight: z.object({ from: point3, piercings: list(point3), to: point3 }),
});

/** What a fight can change of a map. */
const terrain = z.object({
  openDoors: list(count),
  broken: list(count),
  wear: list(z.readonly(z.tuple([count, amount]))),
  raisedCover: list(z.object({ id: count, ability: text, at: point, facing: point, side, turns: count })),
});

export const savedMap = z.object({
  name: text,
  /** Tells whether the map has been edited since. */
  digest: text,
  /** What each shape that is named below was, and where, so that it can be found on an edited map. */
  shapes: list(z.readonly(z.tuple([count, text]))),
  phase: z.enum(['exploring', 'combat', 'won', 'lost']),
  /** A fight to the finish, which never lapses into exploring. */
  pitched: flag,
  round: count,
  turn: side,
  first: side,
  quietTurns: count,
  units: list(savedUnit),
  /** Those whose `when` does not hold, as they were last. */
  absentUnits: list(savedUnit),
  sightings,
  steering: z.optional(point),
  terrain,
  /** As each side last saw it. */
  remembered: z.object({ party: terrain, enemy: terrain }),
  lockedDoors: list(count),
  absentShapes: list(count),
  zones: list(z.object({ name: text, at: point, side, turns: count, seenBy: list(side) })),
  projectiles: list(projectile),
  undo: list(z.object({ unit: savedUnit, sightings })),
  /** Triggers that have fired for good, open containers, and units whose `wounded` knot has run. */
  spent: list(text),
  /** Triggers and exits that the party stands in. */
  inside: list(text),
  absentObjects: list(text),
  loot: items,
  /** An enemy has fallen since it was last asked whether any are left. */
  clearing: flag,
});

export type SavedMap = z.infer<typeof savedMap>;
export type SavedTerrain = z.infer<typeof terrain>;

// What has happened on one map. Shapes are named by id, objects by their id in Tiled, and units by name.
import * as z from 'zod/mini';
import { amount, natural, trueOrAbsent, items, readonlyList, point, point3, side, string } from './parts.ts';
import { savedUnit } from './unit.ts';

const seen = readonlyList(z.object({ unit: savedUnit, visible: trueOrAbsent, tick: natural }));
const heard = readonlyList(
  z.object({ name: z.optional(string), at: point, tick: natural, tracks: z.optional(readonlyList(point)) }),
);
const sightings = z.object({ party: seen, enemy: seen });

/** The map's edge is a shape with an id below 0. */
const struck = z.object({ shape: z.int(), name: string, material: z.optional(string), damage: amount });

/** An attack that has been rolled and is still in the air. */
const projectile = z.object({
  lands: natural,
  unit: string,
  weapon: string,
  abilities: readonlyList(string),
  target: z.optional(string),
  part: z.enum(['body', 'head', 'legs']),
  hit: amount,
  modified: z.optional(
    z.object({
      plain: amount,
      by: readonlyList(z.object({ unit: string, section: string, name: string, changesChance: z.boolean() })),
    }),
  ),
  chance: amount,
  end: z.enum(['target', 'obstacle', 'unit', 'stray']),
  name: string,
  victim: z.optional(string),
  damage: amount,
  critical: trueOrAbsent,
  deflected: trueOrAbsent,
  through: readonlyList(struck),
  struck: z.optional(struck),
  flight: z.object({ from: point3, piercings: readonlyList(point3), to: point3 }),
});

/** What a fight can change of a map. */
const terrain = z.object({
  openDoors: readonlyList(natural),
  broken: readonlyList(natural),
  wear: readonlyList(z.readonly(z.tuple([natural, amount]))),
  raisedCover: readonlyList(
    z.object({ id: natural, ability: string, at: point, facing: point, side, turns: natural }),
  ),
});

const objectives = readonlyList(
  z.object({
    id: string,
    status: z.enum(['open', 'done', 'failed']),
    ticks: natural,
    held: natural,
    faced: trueOrAbsent,
    carrier: z.optional(string),
    dropped: z.optional(point),
  }),
);

/** What had happened to objects that have since been taken off the map, in case their ids come back. */
const removed = z.object({
  units: readonlyList(savedUnit),
  objectives,
  doors: readonlyList(z.object({ id: string, open: z.boolean(), locked: z.boolean() })),
});

export const savedMap = z.object({
  name: string,
  /** Tells whether the map has been edited since. */
  digest: string,
  /** What each shape that is named below was, and where, so that it can be found on an edited map. */
  shapes: readonlyList(z.readonly(z.tuple([natural, string]))),
  phase: z.enum(['exploring', 'combat', 'won', 'lost', 'drawn']),
  /** A fight to the finish, which never lapses into exploring. */
  pitched: trueOrAbsent,
  round: natural,
  turn: side,
  first: side,
  quietTurns: natural,
  units: readonlyList(savedUnit),
  /** Those whose `when` does not hold, as they were last. */
  absentUnits: readonlyList(savedUnit),
  /** The names of reinforcements that have yet to arrive. */
  reserves: z.optional(readonlyList(string)),
  /** In force: a crew's own, or those of the `boss` of that name. */
  clauses: z.optional(readonlyList(z.object({ name: string, side, boss: z.optional(string) }))),
  /** Pairs of someone who has a harmful status, and whoever gave it to them. */
  afflictedBy: z.optional(readonlyList(z.readonly(z.tuple([string, string])))),
  objectives: z.optional(objectives),
  sightings,
  /** The places of opponents whom each side has only heard or smelt. */
  heard: z.optional(z.object({ party: heard, enemy: heard })),
  steering: z.optional(point),
  terrain,
  /** As each side last saw it. */
  remembered: z.object({ party: terrain, enemy: terrain }),
  lockedDoors: readonlyList(natural),
  /** Those that play has opened, shut or unlocked. The others are as the map has them. */
  changedDoors: readonlyList(z.object({ shape: natural, id: z.optional(string) })),
  absentShapes: readonlyList(natural),
  /** How far each cart has been pushed, and the objects of the trains that are passing. */
  rolled: z.optional(readonlyList(z.object({ id: natural, by: point }))),
  trains: z.optional(readonlyList(string)),
  zones: readonlyList(
    z.object({
      name: string,
      at: point,
      side,
      turns: natural,
      seenBy: readonlyList(side),
      owner: z.optional(string),
    }),
  ),
  /** Lamps and bells are named by their objects. */
  unlit: z.optional(readonlyList(string)),
  cutAlarms: z.optional(readonlyList(string)),
  clues: z.optional(
    readonlyList(
      z.object({ type: z.enum(['body', 'door', 'lamp']), about: string, from: z.optional(point) }),
    ),
  ),
  /** Left out when quiet. */
  alarm: z.optional(z.enum(['searching', 'rung'])),
  contact: z.optional(point),
  projectiles: readonlyList(projectile),
  undo: readonlyList(z.object({ unit: savedUnit, sightings })),
  /** Triggers that have fired for good, open containers, and units whose `wounded` knot has run. */
  spent: readonlyList(string),
  /** Triggers and exits that the party stands in. */
  inside: readonlyList(string),
  absentObjects: readonlyList(string),
  loot: items,
  /** Those who fell out of the party's sight, and for whom it has had no reward yet. */
  unseenDead: z.optional(readonlyList(string)),
  /** An enemy has fallen since the last check of whether the map is cleared. */
  clearing: trueOrAbsent,
  /** An enemy is standing, so an edit may clear the map. */
  hasEnemies: trueOrAbsent,
  removed: z.optional(removed),
});

export type SavedMap = z.infer<typeof savedMap>;
export type RemovedObjects = z.infer<typeof removed>;
export type SavedTerrain = z.infer<typeof terrain>;

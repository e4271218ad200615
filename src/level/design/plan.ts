// A map laid out for the design checks.
import type { Point } from '../../geometry/point.ts';
import { spawnUnits } from '../../rules/state/spawn.ts';
import { NO_FEATURES, type Features } from '../../rules/state/features.ts';
import { drawnWorld } from '../../rules/state/stage.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { type Problems, inLayer, inObject, quoted } from '../../tiled/problems.ts';
import type { Shape } from '../../world/shape.ts';
import { nearestSpot } from '../../world/spots.ts';
import { type World, changedWorld } from '../../world/world.ts';
import type { LoadedMap } from '../load-map.ts';

/** A unit or a Start. */
export interface Stand {
  /** As a message names it: `the unit "Tam"`. */
  readonly title: string;
  readonly placed: Point;
  /** Where the game really puts it. */
  readonly at: Point;
}

export interface Layout {
  readonly loaded: LoadedMap;
  readonly features: Features;
  /** As the map opens, with everything that has a `when` there. */
  readonly world: World;
  /** At its most open: no door, and nothing that has a `when`. */
  readonly ways: World;
  readonly doors: ReadonlySet<number>;
  /** The ids of the shapes that have a `when`. */
  readonly fleeting: ReadonlySet<number>;
  /** `sure` is false for one that has a `when`. */
  readonly units: readonly (Stand & { readonly unit: Unit; readonly sure: boolean })[];
  /** The Starts and the party's units. A party that the game placed counts only when there is no Start. */
  readonly entrances: readonly (Stand & Pick<Unit, 'stance'>)[];
  readonly warn: (cause: string, at?: Point, where?: string) => void;
}

export function planOf(loaded: LoadedMap, problems: Problems): Layout {
  const { level, map } = loaded;
  const features = level.features ?? NO_FEATURES;
  const whole = drawnWorld(level);
  const without = (ids: readonly number[]): World =>
    changedWorld(
      whole,
      [],
      ids.map((id) => level.shapes[id]!).filter(({ ice }) => !ice),
    );
  const doors = new Set(level.doors.map(({ shape }) => shape));
  const fleeting = new Set(features.conditionals.flatMap(({ shapes }) => shapes));
  const world = without(level.doors.filter(({ open }) => open).map(({ shape }) => shape));
  const ways = without([...doors, ...fleeting]);

  const ids = new Map(features.characters.map(({ name, id }) => [name, id]));
  const conditional = new Set(features.conditionals.map(({ id }) => id));
  const units = spawnUnits(level.content, ways, level.units).map((unit, n) => ({
    title: `the ${unit.side === 'enemy' ? 'enemy' : 'unit'} ${quoted(unit.name)}`,
    placed: level.units[n]!.at,
    at: unit.at,
    unit,
    sure: !conditional.has(ids.get(unit.name) ?? ''),
  }));
  const starts = features.starts
    .filter(({ mark }) => !mark)
    .map(({ name, at }) => ({
      title: name ? `the Start ${quoted(name)}` : 'the Start',
      placed: at,
      at: nearestSpot({ world: ways, bodies: [] }, at) ?? at,
      stance: 'standing' as const,
    }));
  const party = units
    .filter(({ unit }) => unit.side === 'party' && (starts.length === 0 || ids.has(unit.name)))
    .map((member) => ({ ...member, stance: member.unit.stance }));

  const warn: Layout['warn'] = (cause, at, where = map.path) => problems.warn(where, cause, at);
  return { loaded, features, world, ways, doors, fleeting, units, entrances: [...party, ...starts], warn };
}

/** The file, layer and object that a shape came from. */
export function originOf({ loaded: { map, sources } }: Layout, shape: Shape): string {
  const { layer, object } = sources[shape.id]!;
  const where = inLayer(map.path, map.layers[layer]!.name);
  return object ? inObject(where, object) : where;
}

/** In metres, which are also Tiled's tile coordinates. */
export function placeWords({ x, y }: Point): string {
  return `${Number(x.toFixed(1))}, ${Number(y.toFixed(1))}`;
}

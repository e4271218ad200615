import { polygon } from '../geometry/outline.ts';
import { moved } from '../geometry/point.ts';
import type { Shape } from '../world/shape.ts';
import { type World, buildWorld, changedWorld } from '../world/world.ts';
import type { Content } from './content.ts';
import type { Level } from './level.ts';
import type { Terrain, Ward } from './state.ts';

/** A conjured ward, in metres. */
const WARD = { length: 2.2, thickness: 0.25, height: 1.2, soak: 26 } as const;
const WORLDS_KEPT = 8;

export function wardShape({ id, at, facing }: Pick<Ward, 'id' | 'at' | 'facing'>): Shape {
  const across = { x: -facing.y, y: facing.x };
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([along, deep]) =>
    moved(moved(at, across, (along! * WARD.length) / 2), facing, (deep! * WARD.thickness) / 2),
  );
  const { height, soak } = WARD;
  return {
    id,
    kind: 'cover',
    name: 'ward',
    outline: polygon(corners),
    elevation: 0,
    height,
    cover: 1,
    soak,
    deflection: 0,
  };
}

type Use = 'sight' | 'routes';

/** A grid, and how it differs from the level's: the shapes that it lacks, and its wards. */
interface Made {
  readonly world: World;
  readonly missing: ReadonlySet<Shape>;
  readonly conjured: ReadonlyMap<string, Shape>;
}

/** What stays the same through a game: the level, the tables, and the grids derived from them. */
export class Stage {
  readonly level: Level;
  readonly content: Content;
  readonly doors: ReadonlySet<number>;
  private readonly latest: Record<Use, Made>;
  private readonly recent = new Map<string, Made>();
  private readonly current = new WeakMap<Terrain, World>();
  private readonly passable = new WeakMap<Terrain, World>();

  constructor(level: Level, content: Content) {
    this.level = level;
    this.content = content;
    this.doors = new Set(level.doors.map((door) => door.shape));
    const world = buildWorld(level.bounds, level.shapes);
    const untouched: Made = { world, missing: new Set(), conjured: new Map() };
    this.latest = { sight: untouched, routes: untouched };
  }

  /** The map as it stands, for sight and shots. */
  world({ terrain }: { readonly terrain: Terrain }): World {
    let world = this.current.get(terrain);
    if (!world) this.current.set(terrain, (world = this.without('sight', terrain.openDoors, terrain)));
    return world;
  }

  /** The map with its unlocked doors open, for routes: a walker opens the doors in the way. */
  walkways({ terrain }: { readonly terrain: Terrain }): World {
    let world = this.passable.get(terrain);
    if (world) return world;
    const locked = new Set(terrain.lockedDoors);
    const unlocked = [...this.doors].filter((door) => !locked.has(door));
    this.passable.set(terrain, (world = this.without('routes', unlocked, terrain)));
    return world;
  }

  shape({ terrain }: { readonly terrain: Terrain }, id: number): Shape | undefined {
    const ward = terrain.wards.find((other) => other.id === id);
    return ward ? wardShape(ward) : this.level.shapes[id];
  }

  /** Made from the last map for the same use, by rewriting only the cells of the shapes that differ. */
  private without(use: Use, doors: readonly number[], { broken, absent, wards }: Terrain): World {
    const gone = [...doors, ...broken, ...absent].sort((a, b) => a - b);
    const wardKeys = wards.map(({ id, at, facing }) => JSON.stringify([id, at, facing]));
    const key = `${gone.join()};${wardKeys.join()}`;
    let made = this.recent.get(key);
    if (!made) {
      const last = this.latest[use];
      const missing = new Set(gone.map((id) => this.level.shapes[id]!));
      const conjured = new Map(
        wardKeys.map((ward, n) => [ward, last.conjured.get(ward) ?? wardShape(wards[n]!)]),
      );
      const [standing, stood] = [new Set(conjured.values()), new Set(last.conjured.values())];
      const world = changedWorld(
        last.world,
        [...except(last.missing, missing), ...except(standing, stood)],
        [...except(missing, last.missing), ...except(stood, standing)],
      );
      made = { world, missing, conjured };
    }
    this.latest[use] = made;
    this.recent.delete(key);
    this.recent.set(key, made);
    if (this.recent.size > WORLDS_KEPT) this.recent.delete(this.recent.keys().next().value!);
    return made.world;
  }
}

function except(all: ReadonlySet<Shape>, others: ReadonlySet<Shape>): Shape[] {
  return [...all].filter((shape) => !others.has(shape));
}

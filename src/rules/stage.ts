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

/** What stays the same through a game: the level, the tables, and the grids derived from them. */
export class Stage {
  readonly level: Level;
  readonly content: Content;
  readonly doors: ReadonlySet<number>;
  private readonly untouched: World;
  private readonly recent = new Map<string, World>();
  private readonly current = new WeakMap<Terrain, World>();
  private readonly passable = new WeakMap<Terrain, World>();

  constructor(level: Level, content: Content) {
    this.level = level;
    this.content = content;
    this.doors = new Set(level.doors.map((door) => door.shape));
    this.untouched = buildWorld(level.bounds, level.shapes);
  }

  /** The map as it stands, for sight and shots. */
  world({ terrain }: { readonly terrain: Terrain }): World {
    let world = this.current.get(terrain);
    if (!world) this.current.set(terrain, (world = this.without(terrain.openDoors, terrain)));
    return world;
  }

  /** The map with its unlocked doors open, for routes: a walker opens the doors in the way. */
  walkways({ terrain }: { readonly terrain: Terrain }): World {
    let world = this.passable.get(terrain);
    if (world) return world;
    const unlocked = [...this.doors].filter((door) => !terrain.lockedDoors.includes(door));
    this.passable.set(terrain, (world = this.without(unlocked, terrain)));
    return world;
  }

  shape({ terrain }: { readonly terrain: Terrain }, id: number): Shape | undefined {
    const ward = terrain.wards.find((other) => other.id === id);
    return ward ? wardShape(ward) : this.level.shapes[id];
  }

  /** Always made from the untouched map, so that a loaded game lists shapes in the same order as a played one. */
  private without(doors: readonly number[], { broken, absent, wards }: Terrain): World {
    const gone = [...doors, ...broken, ...absent].sort((a, b) => a - b);
    const key = JSON.stringify([gone, wards.map(({ id, at, facing }) => [id, at, facing])]);
    const world =
      this.recent.get(key) ??
      changedWorld(
        this.untouched,
        wards.map(wardShape),
        gone.map((id) => this.level.shapes[id]!),
      );
    this.recent.delete(key);
    this.recent.set(key, world);
    if (this.recent.size > WORLDS_KEPT) this.recent.delete(this.recent.keys().next().value!);
    return world;
  }
}

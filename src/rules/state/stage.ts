import { effectOf } from '../../content/ability-traits.ts';
import { recordOf, resistanceOf, type Content } from '../../content/content.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import type { Environment } from '../../content/schema/environments.ts';
import { polygon } from '../../geometry/outline.ts';
import { moved } from '../../geometry/point.ts';
import { shiftedShape, type Shape } from '../../world/shape.ts';
import { buildWorld, changedWorld, type Cloud, type World } from '../../world/world.ts';
import type { Level } from './level.ts';
import type { RaisedCover, State, Terrain } from './state.ts';

const WORLDS_KEPT = 8;

export function coverShape(content: Content, { id, ability, at, facing }: RaisedCover): Shape {
  const { material, length, thickness, height } = effectOf(content.abilities[ability], 'cover')!;
  const across = { x: -facing.y, y: facing.x };
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([along, deep]) => moved(moved(at, across, (along! * length) / 2), facing, (deep! * thickness) / 2));
  const resistance = resistanceOf(content.materials[material]!);
  return {
    id,
    kind: 'cover',
    name: ability,
    outline: polygon(corners),
    elevation: 0,
    height,
    material,
    ...resistance,
  };
}

type Use = 'sight' | 'routes';

/** A world, and how it differs from the level's: the shapes that it lacks, and those that it has besides. */
interface Grid {
  readonly world: World;
  readonly missing: ReadonlySet<Shape>;
  readonly added: ReadonlyMap<string, Shape>;
}

/** The map as it was drawn, with every door shut and the ice whole. */
export function drawnWorld({ bounds, shapes }: Pick<Level, 'bounds' | 'shapes'>): World {
  return buildWorld(
    bounds,
    shapes.filter(({ ice }) => !ice),
  );
}

/** What stays the same through a game: the level, and the grids derived from it. */
export class Stage {
  readonly level: Level;
  readonly content: Content;
  readonly doors: ReadonlySet<number>;
  /** The ids of those that roll. */
  readonly carts: readonly number[];
  readonly ice: readonly Shape[];
  readonly environment: Environment | undefined;
  /** The content's, by what sets them off. Those that are used are under `undefined`. */
  readonly abilities = new Map<Ability['on'], { readonly name: string; readonly ability: Ability }[]>();
  readonly drawn: World;
  private readonly latest: Record<Use, Grid>;
  private readonly recent = new Map<string, Grid>();
  private readonly current = new WeakMap<Terrain, Grid>();
  private readonly smoke = new WeakMap<State['zones'], { clouds: Cloud[]; key: string }>();
  private readonly smoky = new WeakMap<World, { key: string; world: World }>();
  private readonly passable = new WeakMap<Terrain, World>();

  constructor(level: Level) {
    this.level = level;
    this.content = level.content;
    for (const [name, ability] of Object.entries(level.content.abilities))
      this.abilities.set(ability.on, [...(this.abilities.get(ability.on) ?? []), { name, ability }]);
    this.doors = new Set(level.doors.map((door) => door.shape));
    this.carts = level.shapes.filter(({ rolls }) => rolls).map(({ id }) => id);
    this.ice = level.shapes.filter(({ ice }) => ice);
    this.environment = recordOf(level.content.environments, level.environment);
    const world = (this.drawn = drawnWorld(level));
    const untouched: Grid = { world, missing: new Set(this.ice), added: new Map() };
    this.latest = { sight: untouched, routes: untouched };
  }

  /** The map as it stands, apart from smoke. */
  grid({ terrain }: Pick<State, 'terrain'>): Grid {
    let grid = this.current.get(terrain);
    if (!grid) this.current.set(terrain, (grid = this.without('sight', terrain.openDoors, terrain)));
    return grid;
  }

  /** The map as it stands, for sight and shots. */
  world(state: Pick<State, 'terrain'> & Partial<Pick<State, 'zones'>>): World {
    const { world } = this.grid(state);
    return state.zones && state.zones.length > 0 ? this.withClouds(world, state.zones) : world;
  }

  /** The map with its unlocked doors open, for routes: a walker opens the doors in the way. */
  walkways({ terrain }: { readonly terrain: Terrain }): World {
    let world = this.passable.get(terrain);
    if (world) return world;
    const locked = new Set(terrain.lockedDoors);
    const unlocked = [...this.doors].filter((door) => !locked.has(door));
    this.passable.set(terrain, (world = this.without('routes', unlocked, terrain).world));
    return world;
  }

  /** The walkways without raised cover and trains, which pass: where it is possible to get on foot in the end. */
  lastingWays({ terrain }: { readonly terrain: Terrain }): World {
    const isLasting = terrain.raisedCover.length + terrain.trains.length === 0;
    return this.walkways({ terrain: isLasting ? terrain : { ...terrain, raisedCover: [], trains: [] } });
  }

  shape({ terrain }: { readonly terrain: Terrain }, id: number): Shape | undefined {
    const cover = terrain.raisedCover.find((other) => other.id === id);
    if (cover) return coverShape(this.content, cover);
    const cart = terrain.rolled.find((other) => other.id === id);
    return cart ? shiftedShape(this.level.shapes[id]!, cart.by) : this.level.shapes[id];
  }

  /** The same smoke gives the same object, as answers about sight are cached by the world's identity. */
  private withClouds(clear: World, zones: State['zones']): World {
    let smoke = this.smoke.get(zones);
    if (!smoke) {
      const clouds = zones.flatMap(({ name, at }) => {
        const { hides, radius } = this.content.zones[name]!;
        return hides ? [{ at, radius }] : [];
      });
      this.smoke.set(zones, (smoke = { clouds, key: JSON.stringify(clouds) }));
    }
    if (smoke.clouds.length === 0) return clear;
    let last = this.smoky.get(clear);
    if (last?.key !== smoke.key)
      this.smoky.set(clear, (last = { key: smoke.key, world: { ...clear, clouds: smoke.clouds } }));
    return last.world;
  }

  /** What stands besides the level's own shapes: each as a key that tells it from any other, and a way to make it. */
  private additions({
    raisedCover,
    rolled,
    trains,
    broken,
    absent,
  }: Terrain): (readonly [string, () => Shape])[] {
    const { content, level } = this;
    return [
      ...raisedCover.map(
        (cover) =>
          [
            JSON.stringify([cover.id, cover.ability, cover.at, cover.facing]),
            () => coverShape(content, cover),
          ] as const,
      ),
      ...rolled
        .filter(({ id }) => !broken.includes(id) && !absent.includes(id))
        .map(({ id, by }) => [JSON.stringify([id, by]), () => shiftedShape(level.shapes[id]!, by)] as const),
      ...trains.map((id) => [id, () => level.trains!.find((train) => train.id === id)!.shape] as const),
    ];
  }

  /** Made from the last map for the same use, by rewriting only the cells of the shapes that differ. */
  private without(use: Use, doors: readonly number[], terrain: Terrain): Grid {
    const { broken, absent, rolled } = terrain;
    const gone = [
      ...doors,
      ...absent,
      ...rolled.map(({ id }) => id),
      // Ice is the other way about: it is in the way only once it has broken.
      ...broken.filter((id) => !this.level.shapes[id]!.ice),
      ...this.ice.map(({ id }) => id).filter((id) => !broken.includes(id)),
    ].sort((a, b) => a - b);
    const additions = this.additions(terrain);
    const key = `${gone.join()};${additions.map(([name]) => name).join()}`;
    let made = this.recent.get(key);
    if (!made) {
      const last = this.latest[use];
      const missing = new Set(gone.map((id) => this.level.shapes[id]!));
      const added = new Map(additions.map(([name, make]) => [name, last.added.get(name) ?? make()]));
      const [standing, stood] = [new Set(added.values()), new Set(last.added.values())];
      const world = changedWorld(
        last.world,
        [...except(last.missing, missing), ...except(standing, stood)],
        [...except(missing, last.missing), ...except(stood, standing)],
      );
      made = { world, missing, added };
    }
    this.latest[use] = made;
    this.recent.delete(key);
    this.recent.set(key, made);
    if (this.recent.size > WORLDS_KEPT) this.recent.delete(this.recent.keys().next().value!);
    return made;
  }
}

function except(all: ReadonlySet<Shape>, others: ReadonlySet<Shape>): Shape[] {
  return [...all].filter((shape) => !others.has(shape));
}

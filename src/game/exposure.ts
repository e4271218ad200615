// The best chance that an enemy has of hitting someone, square by square, worked out a shot at a time.
import type { Box } from '../geometry/box.ts';
import { distance } from '../geometry/point.ts';
import { threatOf, weaponOf } from '../rules/aiming.ts';
import { type State, fighters } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { isFree } from '../world/world.ts';
import type { Session } from './session.ts';

/** Metres along the side of a square. Square 0, 0 has its corner at the origin. */
export const SQUARE = 0.5;

export interface Reading {
  readonly column: number;
  readonly row: number;
  readonly chance: number;
}

export interface Onlooker {
  readonly session: Pick<Session, 'stage' | 'shown' | 'explored'>;
  /** The selected unit is the one imagined on each square. */
  readonly orders: { readonly unit: Unit | undefined };
}

/** All that the chances depend on, as it was at one moment, and the squares that have been done for it. */
interface Sweep {
  readonly key: string;
  readonly state: State;
  readonly enemies: readonly Unit[];
  readonly subject: Unit;
  readonly done: Set<number>;
}

export class Exposure {
  /** For a designer: every enemy counts, and all the ground. Otherwise only what the party knows. */
  seesAll = false;
  private readonly onlooker: Onlooker;
  private sweep: Sweep | undefined;

  constructor(onlooker: Onlooker) {
    this.onlooker = onlooker;
  }

  enemies(): Unit[] {
    const { units, sightings } = this.onlooker.session.shown;
    const known = this.seesAll ? units : sightings.party.map(({ unit }) => unit);
    return known.filter((unit) => unit.side === 'enemy' && isUp(unit));
  }

  /** Has every square given again. */
  forget(): void {
    this.sweep = undefined;
  }

  /**
   * Gives each square in view that is new or out of date, and undefined after each shot weighed, so that the
   * caller can stop at any time. A sweep is finished before the next begins, however much people move.
   */
  *readings(view: Box): Generator<Reading | undefined> {
    if (this.sweep) yield* this.rest(this.sweep, view);
    const next = this.sweepNow();
    if (next && next.key !== this.sweep?.key) yield* this.rest((this.sweep = next), view);
  }

  private sweepNow(): Sweep | undefined {
    const { session, orders } = this.onlooker;
    const subject = orders.unit ?? fighters(session.shown, 'party')[0];
    if (!subject) return undefined;
    const enemies = this.enemies();
    // Nobody stands in the way: they will have moved, and a hidden one would cast a shadow.
    const state = { ...session.shown, units: [], sightings: { party: [], enemy: [] } };
    const arms = enemies.map(({ at, stance, arm, skill }) => [at, stance, arm.weapon, skill]);
    const key = JSON.stringify([subject.stance, arms, state.terrain, this.seesAll]);
    return { key, state, enemies, subject, done: new Set() };
  }

  private *rest({ state, enemies, subject, done }: Sweep, view: Box): Generator<Reading | undefined> {
    const { stage, explored } = this.onlooker.session;
    const world = stage.world(state);
    const { left, top, right, bottom } = world.bounds;
    const armed = enemies.map((enemy) => ({ enemy, range: weaponOf(stage, enemy).range }));
    for (
      let row = Math.floor(Math.max(top, view.top) / SQUARE);
      row * SQUARE < Math.min(bottom, view.bottom);
      row++
    ) {
      for (
        let column = Math.floor(Math.max(left, view.left) / SQUARE);
        column * SQUARE < Math.min(right, view.right);
        column++
      ) {
        const at = { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
        const square = (row * (right - left)) / SQUARE + column;
        if (done.has(square) || !(this.seesAll || explored.has(at.x, at.y))) continue;
        // The square's middle is a corner of four navigation cells. Someone may stand in any that is free.
        const spot = CORNERS.map(([x, y]) => ({ x: at.x + x, y: at.y + y })).find((place) =>
          isFree(world, place),
        );
        let chance = 0;
        for (const { enemy, range } of spot ? armed : []) {
          if (distance(enemy.at, spot!) > range) continue;
          chance = Math.max(chance, threatOf(stage, state, enemy, { ...subject, at: spot! }));
          yield undefined;
        }
        done.add(square);
        yield { column, row, chance };
      }
    }
  }
}

const CORNERS = [
  [0, 0],
  [-0.01, 0],
  [0, -0.01],
  [-0.01, -0.01],
] as const;

const known = new WeakMap<Onlooker, Exposure>();

/** The one that the overlay and its legend share. */
export function exposureOf(onlooker: Onlooker): Exposure {
  if (!known.has(onlooker)) known.set(onlooker, new Exposure(onlooker));
  return known.get(onlooker)!;
}

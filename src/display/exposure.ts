// The best chance that an enemy has of hitting someone, square by square, worked out a shot at a time.
import type { Box } from '../geometry/box.ts';
import { type Point, distance } from '../geometry/point.ts';
import { threatOf } from '../rules/actions/aiming.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { type State, fighters, opposing } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { type World, isFree } from '../world/world.ts';
import type { Session } from '../game/session.ts';

/** Metres along the side of a square. Square 0, 0 has its corner at the origin. */
export const SQUARE = 0.5;

export interface ExposureReading {
  readonly column: number;
  readonly row: number;
  readonly chance: number;
}

export interface Onlooker {
  readonly session: Pick<Session, 'stage' | 'shown' | 'explored'>;
  /** The selected unit is the one imagined on each square. */
  readonly commands: { readonly unit: Unit | undefined };
}

interface Gun {
  readonly enemy: Unit;
  readonly range: number;
  /** By square. */
  readonly chances: Map<number, number>;
}

/** One pass over the map: a snapshot of all that the chances depend on, and the squares done so far. */
interface Sweep {
  readonly key: string;
  /** The part of the key that is the same for every enemy. */
  readonly setting: string;
  readonly state: State;
  /** Keyed by all that one enemy's chances depend on, so those of an enemy who keeps still are reused. */
  readonly guns: ReadonlyMap<string, Gun>;
  readonly subject: Unit;
  readonly done: Set<number>;
}

export class ExposureMap {
  /** For a designer, who is shown every enemy and all the ground. Without it, only what the viewer knows counts. */
  trueState: (() => State) | undefined;
  /** False until a first sweep is over, while blank ground may yet turn out exposed. */
  isReady = false;
  private readonly onlooker: Onlooker;
  private sweep: Sweep | undefined;

  constructor(onlooker: Onlooker) {
    this.onlooker = onlooker;
  }

  get seesAll(): boolean {
    return this.trueState !== undefined;
  }

  enemies(): Unit[] {
    const { side, sightings } = this.onlooker.session.shown;
    const known = this.trueState?.().units ?? sightings[side].map(({ unit }) => unit);
    return known.filter((unit) => unit.side === opposing(side) && isUp(unit));
  }

  /** Makes `readings` give every square again. */
  forget(): void {
    this.sweep = undefined;
    this.isReady = false;
  }

  /**
   * Gives each square in view that is new or out of date, and undefined after each shot weighed, so that the
   * caller can stop at any time. A sweep is finished before the next begins, however much people move.
   */
  *readings(view: Box): Generator<ExposureReading | undefined> {
    if (this.sweep) yield* this.rest(this.sweep, view);
    const next = this.sweepNow();
    if (next && next.key !== this.sweep?.key) yield* this.rest((this.sweep = next), view);
    this.isReady = true;
  }

  private sweepNow(): Sweep | undefined {
    const { session, commands } = this.onlooker;
    const subject = commands.unit ?? fighters(session.shown, session.shown.side)[0];
    if (!subject) return undefined;
    // Bystanders are left out: they will have moved, and a hidden one's cover would give them away.
    const state = {
      ...(this.trueState?.() ?? session.shown),
      units: [],
      sightings: { party: [], enemy: [] },
    };
    const setting = JSON.stringify([subject.stance, state.terrain]);
    const guns = new Map(
      this.enemies().map((enemy) => {
        const key = JSON.stringify([enemy.at, enemy.stance, enemy.weapon, enemy.skill]);
        const kept = setting === this.sweep?.setting ? this.sweep.guns.get(key) : undefined;
        return [key, kept ?? { enemy, range: weaponOf(session.stage, enemy).range, chances: new Map() }];
      }),
    );
    return { key: setting + [...guns.keys()].join(), setting, state, guns, subject, done: new Set() };
  }

  private *rest({ state, guns, subject, done }: Sweep, view: Box): Generator<ExposureReading | undefined> {
    const { stage, explored } = this.onlooker.session;
    const world = stage.world(state);
    const { left, top, right, bottom } = world.bounds;
    const [firstColumn, firstRow] = [Math.max(left, view.left), Math.max(top, view.top)].map((metres) =>
      Math.floor(metres / SQUARE),
    );
    for (let row = firstRow!; row * SQUARE < Math.min(bottom, view.bottom); row++) {
      for (let column = firstColumn!; column * SQUARE < Math.min(right, view.right); column++) {
        const square = (row * (right - left)) / SQUARE + column;
        if (done.has(square)) continue;
        const middle = { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
        if (!this.seesAll && !explored.has(middle.x, middle.y)) continue;
        const at = footingAt(world, middle);
        let chance = 0;
        for (const { enemy, range, chances } of guns.values()) {
          if (!at || distance(enemy.at, at) > range) continue;
          if (!chances.has(square)) {
            chances.set(square, threatOf(stage, state, enemy, { ...subject, at }));
            yield undefined;
          }
          chance = Math.max(chance, chances.get(square)!);
        }
        done.add(square);
        yield { column, row, chance };
      }
    }
  }
}

/** A square's middle is a corner of four navigation cells, and someone may stand in any that is free. */
function footingAt(world: World, { x, y }: Point): Point | undefined {
  const steps = [0, -0.01];
  return steps.flatMap((dy) => steps.map((dx) => ({ x: x + dx, y: y + dy }))).find((at) => isFree(world, at));
}

const known = new WeakMap<Onlooker, ExposureMap>();

/** The one that the overlay and its legend share. */
export function exposureOf(onlooker: Onlooker): ExposureMap {
  if (!known.has(onlooker)) known.set(onlooker, new ExposureMap(onlooker));
  return known.get(onlooker)!;
}

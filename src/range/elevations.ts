// The geometry of the range's two diagrams: the shot from the side and from the muzzle. It has no effect on the rules.
import { boxAround, grown } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import { type Point, type Point3, between3, direction, distance, moved } from '../geometry/point.ts';
import { shotOf } from '../rules/actions/aiming.ts';
import type { Unit } from '../rules/state/unit.ts';
import { type Rectangle, edgesBetween } from '../shot/cells.ts';
import { crossingsAt } from '../shot/crossings.ts';
import { rectangleOf } from '../shot/exposure.ts';
import { rightOf } from '../shot/five-rays.ts';
import type { Obstacle } from '../shot/hit-list.ts';
import { type Occluder, occludersIn } from '../shot/occluders.ts';
import type { Shot } from '../shot/shot.ts';
import type { Flight } from '../shot/outcome.ts';
import { viewFrom } from '../shot/silhouette.ts';
import { LEAN } from '../world/measures.ts';
import { shapesAlong, shapesIn } from '../world/nearby.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { Duel } from './duel.ts';

/** Metres from the shooter towards the target, to the right of that line, and above the ground. */
export interface Offset {
  readonly along: number;
  readonly aside: number;
  readonly z: number;
}

/** The stretch of the line of fire that a shape takes up. */
export interface Cut {
  readonly shape: Shape;
  readonly near: number;
  readonly far: number;
  /** It is off the line, and stops a ray at its side or hides part of the mark. */
  readonly beside: boolean;
}

/** Something before the target's plane, as the resolver sees it, in upright strips. */
export interface Outlined {
  readonly occluder: Occluder;
  readonly along: number;
  readonly strips: Rectangle[];
}

/** The most things that are drawn from the muzzle, and the strips that the mark is shaded in. */
const MOST_DRAWN = 400;
const MARK_STRIPS = 30;

/** Metres. Something that touches the muzzle is taken to be this far from it. */
const NEAREST = 0.01;

export class Elevations {
  readonly duel: Duel;
  readonly shot: Shot;
  /** Metres to the target. */
  readonly length: number;
  readonly muzzle: Offset;
  private readonly world: World;

  constructor(duel: Duel) {
    const { stage, state, shooter, target, attack, table } = duel;
    this.duel = duel;
    this.shot = shotOf(stage, state, shooter, target, attack);
    this.length = distance(shooter.at, target.at);
    this.muzzle = this.offsetOf(table.fired.from);
    this.world = stage.world(state);
  }

  offsetOf({ x, y, z = 0 }: Point & { readonly z?: number }): Offset {
    const { shooter, target } = this.duel;
    const dot = (way: Point): number => (x - shooter.at.x) * way.x + (y - shooter.at.y) * way.y;
    return { along: dot(direction(shooter.at, target.at)), aside: dot(rightOf(shooter.at, target.at)), z };
  }

  /** Where a line from the muzzle through this point meets the target's plane. */
  onPlane({ along, aside, z }: Offset): Offset {
    const { muzzle, length } = this;
    const scale = length / Math.max(along, NEAREST);
    return {
      along: length,
      aside: muzzle.aside + (aside - muzzle.aside) * scale,
      z: muzzle.z + (z - muzzle.z) * scale,
    };
  }

  /** Where a shot passed the target's plane, or would have if nothing had stopped it. */
  passing({ to }: Flight): Offset {
    return this.onPlane(this.offsetOf(to));
  }

  /** Those between the two, and those elsewhere who are at risk. */
  get bystanders(): { unit: Unit; at: Offset; atRisk: boolean }[] {
    const { state, shooter, target, table } = this.duel;
    const risked = table.possible ? table.crossfire.map(({ name }) => name) : [];
    return state.units
      .filter((unit) => unit !== shooter && unit !== target)
      .map((unit) => ({ unit, at: this.offsetOf(unit.at), atRisk: risked.includes(unit.name) }))
      .filter(({ at, atRisk }) => atRisk || (at.along > 0 && at.along < this.length));
  }

  /** What each obstacle on the hit list hides of the mark. */
  get hidden(): { obstacle: Obstacle; strips: Rectangle[] }[] {
    const { right, bottom, top } = rectangleOf(this.shot.mark);
    const outlined = this.silhouettes(right, MARK_STRIPS);
    return this.duel.table.hitList
      .filter(({ hides }) => hides > 0)
      .map((obstacle) => ({
        obstacle,
        strips: outlined
          .filter(({ occluder: { shape, name } }) =>
            shape ? obstacle.shapes.includes(shape) : name === obstacle.person?.name,
          )
          .flatMap(({ strips }) => strips)
          .map((strip) => ({
            ...strip,
            bottom: Math.max(strip.bottom, bottom),
            top: Math.min(strip.top, top),
          }))
          .filter((strip) => strip.bottom < strip.top),
      }))
      .filter(({ strips }) => strips.length > 0);
  }

  /** Everything on the line of fire as far as `reach` metres, the walls that stop the other rays, and the hit list. */
  section(reach: number): Cut[] {
    const { fired, rays, hitList } = this.duel.table;
    const cuts = this.cutsAlong(moved(fired.from, direction(fired.from, fired.to), reach));
    for (const { wall, enter, leave } of rays.flatMap(({ stops }) => stops)) {
      if (!cuts.some(({ shape }) => shape === wall))
        cuts.push({ shape: wall, near: enter * this.length, far: leave * this.length, beside: true });
    }
    for (const { shapes, at } of hitList) {
      const { along } = this.offsetOf(at);
      if (shapes[0] && !cuts.some(({ shape }) => shapes.includes(shape)))
        cuts.push({ shape: shapes[0], near: along, far: along, beside: true });
    }
    return cuts.sort((a, b) => a.near - b.near);
  }

  /** What stands before the target's plane, the farthest first. */
  silhouettes(halfWidth: number, strips: number): Outlined[] {
    const { shot, length } = this;
    const cone = { length, halfWidth: Math.max(halfWidth, LEAN), widening: 0 };
    const shapes = shapesIn(this.world, grown(boxAround([shot.shooter.at, shot.mark.at]), cone.halfWidth));
    const { occluders } = occludersIn(
      shot,
      cone,
      [...shapes].filter(({ id }) => id >= 0),
      MOST_DRAWN,
    );
    const view = viewFrom(shot, this.duel.table.fired.from, occluders);
    const edges = edgesBetween(-halfWidth, halfWidth, [
      ...Array.from({ length: strips }, (_, n) => ((2 * n) / strips - 1) * halfWidth),
      ...view.silhouettes.flatMap(({ left, right }) => [left, right]),
    ]);
    const found = new Map<Occluder, Outlined>();
    edges.slice(1).forEach((right, n) => {
      const left = edges[n]!;
      for (const { occluder, near, bottom, top } of crossingsAt(view, (left + right) / 2)) {
        if (!found.has(occluder)) found.set(occluder, { occluder, along: near, strips: [] });
        found.get(occluder)!.strips.push({ left, right, bottom, top });
      }
    });
    return [...found.values()].sort((a, b) => b.along - a.along);
  }

  private cutsAlong(end: Point): Cut[] {
    const { from } = this.duel.table.fired;
    const to: Point3 = { ...end, z: 0 };
    const alongAt = (share: number): number => this.offsetOf(between3(from, to, share)).along;
    return [...shapesAlong(this.world, from, to)]
      .filter(({ id, kind }) => id >= 0 && kind !== 'blocker')
      .flatMap((shape) =>
        spansIn(shape.outline, from, to, SEAL).map(([enter, leave]) => ({
          shape,
          near: alongAt(enter),
          far: alongAt(leave),
          beside: false,
        })),
      );
  }
}

// The shot with its heights: cut along the line of fire, and seen from the muzzle. They decide nothing.
import { spansIn } from '../../geometry/crossing.ts';
import { type Point, type Point3, between3, direction, distance, moved } from '../../geometry/point.ts';
import { shotOf } from '../../rules/aiming.ts';
import type { Unit } from '../../rules/unit.ts';
import { rightOf } from '../../shot/five-rays.ts';
import type { Obstacle } from '../../shot/obstacle.ts';
import type { Patch } from '../../shot/shadow.ts';
import type { Flight, Shot } from '../../shot/shot.ts';
import { onMark } from '../../shot/strays.ts';
import { shapesAlong } from '../../world/nearby.ts';
import { SEAL, type Shape } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import type { Duel } from '../duel.ts';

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
  /** It is off the line, and stops a ray at its side. */
  readonly beside: boolean;
}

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

  /** What the table takes each obstacle to hide of the mark. */
  get hidden(): { obstacle: Obstacle; patch: Patch }[] {
    const { width, bottom, top } = this.shot.mark;
    return this.duel.table.hitList.flatMap((obstacle) =>
      obstacle.patches
        .map((patch) => ({
          left: Math.max(patch.left, -width / 2),
          right: Math.min(patch.right, width / 2),
          bottom: Math.max(patch.bottom, bottom),
          top: Math.min(patch.top, top),
        }))
        .filter((patch) => patch.left < patch.right && patch.bottom < patch.top)
        .map((patch) => ({ obstacle, patch })),
    );
  }

  /** Everything on the line of fire as far as `reach` metres, and the walls that stop the other rays. */
  section(reach: number): Cut[] {
    const { fired, rays } = this.duel.table;
    const cuts = this.cutsAlong(moved(fired.from, direction(fired.from, fired.to), reach));
    for (const { wall, enter, leave } of rays.flatMap(({ stops }) => stops)) {
      if (!cuts.some(({ shape }) => shape === wall))
        cuts.push({ shape: wall, near: enter * this.length, far: leave * this.length, beside: true });
    }
    return cuts.sort((a, b) => a.near - b.near);
  }

  /** The true outlines of what stands before the target's plane, in upright strips, the farthest first. */
  silhouettes(halfWidth: number, strips: number): { shape: Shape; along: number; strips: Patch[] }[] {
    const found = new Map<Shape, { shape: Shape; along: number; strips: Patch[] }>();
    const step = (2 * halfWidth) / strips;
    for (let n = 0; n < strips; n++) {
      const left = n * step - halfWidth;
      for (const { shape, near, far } of this.cutsAlong(onMark(this.shot, left + step / 2, 0))) {
        const heights = [shape.elevation, shape.elevation + shape.height].flatMap((z) =>
          [near, far].map((along) => this.onPlane({ along, aside: 0, z }).z),
        );
        if (!found.has(shape)) found.set(shape, { shape, along: near, strips: [] });
        const strip = { left, right: left + step, bottom: Math.min(...heights), top: Math.max(...heights) };
        found.get(shape)!.strips.push(strip);
      }
    }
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

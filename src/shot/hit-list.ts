// What stands in the way of a shot, as people are told of it. The chances come from the cells, not from this list.
import { outlinesTouch } from '../geometry/crossing.ts';
import { type Point, type Point3, distance } from '../geometry/point.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import { type Rectangle, middleOf } from './cells.ts';
import { type Crossing, entryOf } from './crossings.ts';
import type { WallLoss } from './exposure.ts';
import type { Gauntlet } from './gauntlet.ts';
import type { Occluder } from './occluders.ts';
import type { Person } from './person.ts';
import { type View, pointOn } from './silhouette.ts';

/** A wall, an object or a person that the shot may strike before it gets to the mark. */
export interface Obstacle {
  readonly name: string;
  readonly kind: Occluder['kind'];
  /** The pieces that it is drawn in; none for a person. */
  readonly shapes: readonly Shape[];
  readonly person?: Person;
  /** The middle of where the shot meets it. */
  readonly at: Point3;
  readonly distanceToTarget: number;
  /** The share of the mark that it hides, and the chance that a shot bound for there strikes it. */
  readonly hides: number;
  readonly density: number;
  /** The chance of clipping it wherever the shot is bound: a wall that is leaned round. */
  readonly clip: number;
  /** The chance that a shot bound for the mark strikes it, were it alone on the line. */
  readonly cover: number;
}

function joined(a: Occluder, b: Occluder): boolean {
  if (a.person || b.person) return a.person === b.person;
  return (
    a.name === b.name &&
    a.kind === b.kind &&
    a.material === b.material &&
    outlinesTouch(a.outline, b.outline, 2 * SEAL)
  );
}

/** For each occluder, the index of the first piece of the obstacle that it belongs to. */
function groupsOf(occluders: readonly Occluder[]): number[] {
  const groups = occluders.map(() => -1);
  for (const first of occluders) {
    if (groups[first.index]! >= 0) continue;
    groups[first.index] = first.index;
    const pieces = [first];
    for (const piece of pieces) {
      for (const other of occluders) {
        if (groups[other.index]! >= 0 || !joined(piece, other)) continue;
        groups[other.index] = first.index;
        pieces.push(other);
      }
    }
  }
  return groups;
}

/** Over the cells that an obstacle hides, weighted by their shares of the mark. */
class Sums {
  hides = 0;
  struck = 0;
  aside = 0;
  z = 0;
  t = 0;
  lastCell: Rectangle | undefined;
}

/** Gathers, cell by cell, what each obstacle hides. */
export class HitList {
  private readonly view: View;
  private readonly gauntlet: Gauntlet;
  private readonly occluders: readonly Occluder[];
  private readonly groups: readonly number[];
  private readonly sums: readonly Sums[];

  constructor(view: View, gauntlet: Gauntlet) {
    this.view = view;
    this.gauntlet = gauntlet;
    this.occluders = view.silhouettes.map(({ occluder }) => occluder);
    this.groups = groupsOf(this.occluders);
    this.sums = this.occluders.map(() => new Sums());
  }

  add(cell: Rectangle, hits: readonly Crossing[], share: number): void {
    const { aside, z } = middleOf(cell);
    for (const crossing of hits) {
      const sum = this.sums[this.groups[crossing.occluder.index]!]!;
      if (sum.lastCell === cell) continue;
      sum.lastCell = cell;
      sum.hides += share;
      sum.struck += share * this.gauntlet.density(crossing.occluder, crossing.near);
      sum.aside += share * aside;
      sum.z += share * z;
      sum.t += share * entryOf(this.view, crossing, z);
    }
  }

  /** Nearest the target first. */
  obstacles(target: Point, clips: readonly WallLoss[]): Obstacle[] {
    const { view, occluders, groups, sums } = this;
    const hitList: Obstacle[] = [];
    for (const { index, name, kind, person } of occluders) {
      const { hides, struck, aside, z, t } = sums[index]!;
      const clipped = clips.filter(({ wall }) => groups[wall.index] === index);
      const clip = clipped.reduce((sum, { share }) => sum + share, 0);
      if (struck + clip === 0) continue;
      const at = hides > 0 ? pointOn(view, aside / hides, z / hides, t / hides) : clipped[0]!.at;
      hitList.push({
        name,
        kind,
        shapes: person
          ? []
          : occluders.filter((piece) => groups[piece.index] === index).map(({ shape }) => shape!),
        person,
        at,
        distanceToTarget: hides > 0 ? (1 - t / hides) * view.metres : distance(at, target),
        hides: Math.min(1, hides),
        density: hides > 0 ? struck / hides : 1,
        clip,
        cover: Math.min(1, clip + (1 - clip) * struck),
      });
    }
    return hitList.sort((a, b) => a.distanceToTarget - b.distanceToTarget);
  }
}

// What misses everything on the hit list is cast on to where it lands.
import type { Span } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import { insertInOrder } from '../geometry/in-order.ts';
import { type Point3, between3, distance, distanceToSegment, moved } from '../geometry/point.ts';
import { wholeOf } from '../world/joined.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { MOST_PIERCED, soakOf } from './damage.ts';
import { rightOf } from './five-rays.ts';
import { pierces } from './gauntlet.ts';
import { type Bundle, missFan } from './miss-fan.ts';
import type { Obstacle } from './obstacle.ts';
import type { Path, Person, Shot } from './shot.ts';
import { type Solid, bodyOf, contactIn } from './solid.ts';

/** Metres that a miss flies on behind the mark before it drops. */
const OVERSHOOT = 20;

/** Where one direction ends: in a shape, in a person, or with neither on the ground. */
export interface Landing {
  readonly shape?: Shape;
  readonly person?: Person;
  readonly at: Point3;
  /** What it went through, and the points of damage that it has left. */
  readonly through: readonly Obstacle[];
  readonly left: number;
  readonly share: number;
}

export interface Miss extends Landing {
  readonly bundle: Bundle;
}

/** Something that a line crosses, seen from above, and its entry on the hit list if it has one. */
interface Crossed {
  readonly solid: Solid;
  readonly spans: readonly Span[];
  readonly shape?: Shape;
  readonly person?: Person;
  readonly listed?: Obstacle;
}

/** The point on the mark's plane that lies `aside` right of its middle and `z` above the ground. */
export function onMark({ shooter, mark }: Shot, aside: number, z: number): Point3 {
  const { x, y } = moved(mark.at, rightOf(shooter.at, mark.at), aside);
  return { x, y, z };
}

/** The hit list has had its say on its porous cover, and on the people before the mark. */
function crossedBy(world: World, shot: Shot, { fired, hitList }: Path, end: Point3): Crossed[] {
  const { from } = fired;
  const crossed: Crossed[] = [];
  for (const shape of shapesAlong(world, from, end)) {
    if (shape.kind === 'blocker') continue;
    const spans = spansIn(shape.outline, from, end, SEAL);
    if (spans.length === 0) continue;
    const entries = shape.kind === 'cover' ? hitList.filter(({ solids }) => solids.includes(shape)) : [];
    if (shape.cover < 1 && entries.length > 0) continue;
    for (const span of spans) {
      const away = ({ at }: Obstacle): number => Math.abs(distance(from, at) - span[0] * distance(from, end));
      if (entries.length > 1) entries.sort((a, b) => away(a) - away(b));
      crossed.push({ solid: shape, spans: [span], shape, person: undefined, listed: entries[0] });
    }
  }
  for (const person of shot.bystanders) {
    if (distanceToSegment(person.at, from, end) > BODY_WIDTH) continue;
    if (distance(from, person.at) < distance(from, shot.mark.at)) continue;
    const solid = bodyOf(person);
    const spans = spansIn(solid.outline, from, end, SEAL);
    crossed.push({ solid, spans, shape: undefined, person, listed: undefined });
  }
  return crossed;
}

/** For misses that pass `aside` of the mark: where one that passes at a given height may land. */
export function strayCaster(world: World, shot: Shot, path: Path, aside: number): (z: number) => Landing[] {
  const { from } = path.fired;
  const stretch = 1 + OVERSHOOT / Math.max(0.1, distance(from, shot.mark.at));
  const end = between3(from, onMark(shot, aside, 0), stretch);
  const crossed = crossedBy(world, shot, path, end);

  return (z) => {
    const to = { x: end.x, y: end.y, z: from.z + (z - from.z) * stretch };
    const grounded = to.z < 0 ? from.z / (from.z - to.z) : 1;
    const met: { thing: Crossed; t: number }[] = [];
    for (const thing of crossed) {
      const t = contactIn(thing.solid, thing.spans, from.z, to.z)?.[0] ?? Infinity;
      if (t <= grounded) insertInOrder(met, { thing, t }, nearerFirst);
    }
    const landings: Landing[] = [];
    const passed: Shape[] = [];
    let through: readonly Obstacle[] = [];
    let left = shot.round.damage;
    let flying = 1;
    for (const { thing, t } of met) {
      const { shape, person, listed } = thing;
      if (listed && through.includes(listed)) continue;
      if (listed && through.length < MOST_PIERCED && pierces(listed, shot.round, left)) {
        through = [...through, listed];
        left -= soakOf(shape!, shot.round);
        continue;
      }
      const stops = shape?.kind === 'cover' ? shape.cover : 1;
      if (shape && stops < 1) {
        if (stops === 0 || passed.includes(wholeOf(world, shape))) continue;
        passed.push(wholeOf(world, shape));
      }
      landings.push({ shape, person, at: between3(from, to, t), through, left, share: flying * stops });
      flying *= 1 - stops;
      if (flying === 0) return landings;
    }
    const at = between3(from, to, grounded);
    landings.push({ shape: undefined, person: undefined, at, through, left, share: flying });
    return landings;
  };
}

function nearerFirst(a: { t: number }, b: { t: number }): number {
  return a.t - b.t;
}

/** Cover wears piece by piece, so each piece is an end of its own; walls differ only by name. */
function endOf({ person, shape }: Landing): unknown {
  return person ?? (shape?.kind === 'cover' ? shape : shape?.name);
}

export function endAlike(a: Landing, b: Landing): boolean {
  return (
    endOf(a) === endOf(b) &&
    a.through.length === b.through.length &&
    a.through.every((thing, n) => thing === b.through[n])
  );
}

/** All misses, grouped by how they end. Their shares sum to 1. */
export function straysOf(world: World, shot: Shot, path: Path): Miss[][] {
  const groups: Miss[][] = [];
  for (const column of missFan(shot)) {
    const cast = strayCaster(world, shot, path, (column[0]!.left + column[0]!.right) / 2);
    for (const bundle of column) {
      for (const { shape, person, at, through, left, share } of cast((bundle.bottom + bundle.top) / 2)) {
        const miss = { shape, person, at, through, left, share: share * bundle.share, bundle };
        const group = groups.find((others) => endAlike(others[0]!, miss));
        if (group) group.push(miss);
        else groups.push([miss]);
      }
    }
  }
  return groups;
}

// What misses everything on the hit list is cast on to where it lands.
import type { Span } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import { type Point3, between3, distance, distanceToSegment, moved } from '../geometry/point.ts';
import { wholeOf } from '../world/joined.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { rightOf } from './five-rays.ts';
import { pierces } from './gauntlet.ts';
import { type Bundle, missFan } from './miss-fan.ts';
import type { Path, Person, Shot } from './shot.ts';
import { type Solid, bodyOf, contactIn } from './solid.ts';

/** Metres that a miss flies on behind the mark before it drops. */
const OVERSHOOT = 20;

/** Where one direction ends: in a shape, in a person, or with neither on the ground. */
export interface Landing {
  readonly shape?: Shape;
  readonly person?: Person;
  readonly at: Point3;
  readonly share: number;
}

export interface Miss extends Landing {
  readonly bundle: Bundle;
}

/** The point on the mark's plane that lies `aside` right of its middle and `z` above the ground. */
export function onMark({ shooter, mark }: Shot, aside: number, z: number): Point3 {
  return { ...moved(mark.at, rightOf(shooter.at, mark.at), aside), z };
}

/** For misses that pass `aside` of the mark: where one that passes at a given height may land. */
export function strayCaster(world: World, shot: Shot, path: Path, aside: number): (z: number) => Landing[] {
  const { from } = path.fired;
  const stretch = 1 + OVERSHOOT / Math.max(0.1, distance(from, shot.mark.at));
  const far = (z: number): Point3 => between3(from, onMark(shot, aside, z), stretch);
  const end = far(0);
  // The hit list has had its say on what a round can get through, and on the people before the mark.
  const settled = new Set(
    path.hitList.flatMap((obstacle) =>
      obstacle.kind === 'cover' && (obstacle.density < 1 || pierces(obstacle, shot.round))
        ? obstacle.solids
        : [],
    ),
  );
  const crossed: { solid: Solid; spans: Span[]; shape?: Shape; person?: Person }[] = [];
  for (const shape of shapesAlong(world, from, end)) {
    if (shape.kind === 'blocker' || settled.has(shape)) continue;
    const spans = spansIn(shape.outline, from, end, SEAL);
    if (spans.length > 0) crossed.push({ solid: shape, shape, spans });
  }
  for (const person of shot.bystanders) {
    if (distanceToSegment(person.at, from, end) > BODY_WIDTH) continue;
    if (distance(from, person.at) < distance(from, shot.mark.at)) continue;
    const solid = bodyOf(person);
    crossed.push({ solid, person, spans: spansIn(solid.outline, from, end, SEAL) });
  }

  return (z) => {
    const to = far(z);
    const grounded = to.z < 0 ? from.z / (from.z - to.z) : 1;
    const met = crossed
      .map((thing) => ({ ...thing, t: contactIn(thing.solid, thing.spans, from.z, to.z)?.[0] ?? Infinity }))
      .filter(({ t }) => t <= grounded)
      .sort((a, b) => a.t - b.t);
    const landings: Landing[] = [];
    const passed = new Set<Shape>();
    let flying = 1;
    for (const { shape, person, t } of met) {
      const stops = shape?.kind === 'cover' ? shape.cover : 1;
      if (shape && stops < 1) {
        if (stops === 0 || passed.has(wholeOf(world, shape))) continue;
        passed.add(wholeOf(world, shape));
      }
      landings.push({ shape, person, at: between3(from, to, t), share: flying * stops });
      flying *= 1 - stops;
      if (flying === 0) return landings;
    }
    return [...landings, { at: between3(from, to, grounded), share: flying }];
  };
}

/** All misses, grouped by who or what they end in. Their shares sum to 1. */
export function straysOf(world: World, shot: Shot, path: Path): Miss[][] {
  const groups = new Map<Shape | Person | string, Miss[]>();
  for (const column of missFan(shot)) {
    const cast = strayCaster(world, shot, path, (column[0]!.left + column[0]!.right) / 2);
    for (const bundle of column) {
      for (const landing of cast((bundle.bottom + bundle.top) / 2)) {
        const { shape, person } = landing;
        // Cover wears piece by piece, so each piece is an outcome of its own.
        const key = person ?? (shape?.kind === 'cover' ? shape : (shape?.name ?? ''));
        const miss = { ...landing, bundle, share: landing.share * bundle.share };
        groups.set(key, [...(groups.get(key) ?? []), miss]);
      }
    }
  }
  return [...groups.values()];
}

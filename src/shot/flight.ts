// Once the outcome is rolled, picks a straight line that ends that way. It shows the outcome and decides nothing.
import { nearestOn } from '../geometry/outline.ts';
import { type Point3, between3, clamp, distance } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import { facetsOf } from './facets.ts';
import type { Obstacle } from './obstacle.ts';
import type { Flight, Outcome, Path, Shot } from './shot.ts';
import { contactWith, firstWall } from './solid.ts';
import { type Miss, endAlike, onMark, strayCaster } from './strays.ts';
import { pickBy } from './table.ts';

/** Random lines tried at the mark, before it is searched in order. */
const TRIES = 24;
/** Metres on the mark by which a line clears the edge of something, to find the slit beside it. */
const HAIR = 1e-4;

export function flightOf(
  world: World,
  shot: Shot,
  path: Path,
  outcome: Outcome,
  random: () => number,
): Flight {
  const { from } = path.fired;
  const to = outcome.misses
    ? strayEnd(world, shot, path, outcome.misses, random)
    : aimedEnd(world, shot, path, outcome, random);
  const piercings = outcome.through.map((obstacle) => {
    const t = entry(obstacle, from, to);
    return between3(
      from,
      to,
      Math.min(1, t === Infinity ? distance(from, obstacle.at) / distance(from, to) : t),
    );
  });
  return { from, piercings, to };
}

function entry({ solids }: Obstacle, from: Point3, to: Point3): number {
  return Math.min(...solids.map((solid) => contactWith(solid, from, to)?.[0] ?? Infinity));
}

function strayEnd(
  world: World,
  shot: Shot,
  path: Path,
  misses: readonly Miss[],
  random: () => number,
): Point3 {
  const miss = pickBy(misses, ({ share }) => share, random());
  const { left, right, bottom, top } = miss.bundle;
  const cast = strayCaster(world, shot, path, left + (right - left) * random());
  const alike = cast(bottom + (top - bottom) * random()).find(
    (landing) => landing.shape === miss.shape && endAlike(landing, miss),
  );
  return (alike ?? miss).at;
}

/** Points to aim at: anywhere on the mark, then each facet of it, then the thing that is struck. */
function* aims(
  shot: Shot,
  { fired, hitList }: Path,
  end: Obstacle | undefined,
  random: () => number,
): Generator<Point3> {
  const { mark } = shot;
  if (!end || end.hides > 0) {
    for (let tries = 0; tries < TRIES; tries++)
      yield onMark(shot, (random() - 0.5) * mark.width, mark.bottom + (mark.top - mark.bottom) * random());
    const patches = hitList.flatMap((obstacle) => obstacle.patches);
    const facets = facetsOf(mark, patches);
    const edges = patches.flatMap(({ left, right }) => [left - HAIR, right + HAIR]);
    const asides = new Set([
      ...facets.map(({ aside }) => aside),
      ...edges.filter((edge) => Math.abs(edge) < mark.width / 2),
    ]);
    for (const z of new Set(facets.map((facet) => facet.z))) {
      yield { ...fired.to, z };
      for (const aside of asides) yield onMark(shot, aside, z);
    }
  }
  if (!end) return yield fired.to;
  const onLine = between3(
    fired.from,
    fired.to,
    distance(fired.from, end.at) / distance(fired.from, fired.to),
  );
  for (const { outline, elevation, height } of end.solids) {
    for (const point of [nearestOn(outline, onLine), end.at, ...outline.points]) {
      for (const z of [end.at.z, elevation + height, elevation])
        yield { ...point, z: clamp(z, elevation, elevation + height) };
    }
  }
}

/**
 * The table sees obstacles as rectangles, so now and then no real line agrees with it in every detail. The line
 * that agrees best is taken, and never one through a wall.
 */
function aimedEnd(world: World, shot: Shot, path: Path, outcome: Outcome, random: () => number): Point3 {
  const { from } = path.fired;
  const { obstacle: end, through } = outcome;
  const avoided = path.hitList.filter(
    (other) => other.kind !== 'wall' && other.density === 1 && other !== end && !through.includes(other),
  );
  let best: Point3 | undefined;
  let fewest = Infinity;
  for (const aim of aims(shot, path, end, random)) {
    const t = end ? entry(end, from, aim) : 1;
    if (t > 1) continue;
    const meets = (other: Obstacle): boolean => entry(other, from, aim) < t;
    const slips = through.filter((other) => !meets(other)).length + avoided.filter(meets).length;
    if (slips >= fewest || firstWall(world, from, aim) < t) continue;
    [best, fewest] = [between3(from, aim, t), slips];
    if (slips === 0) break;
  }
  const last = end?.at ?? path.fired.to;
  return best ?? between3(from, last, Math.min(1, firstWall(world, from, last)));
}

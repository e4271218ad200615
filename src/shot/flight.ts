// Once the outcome is rolled, picks a straight line that ends that way. It shows the outcome and decides nothing.
import { type Point3, between3 } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import { type Obstacle, chanceToStrike } from './hit-list.ts';
import type { Flight, Outcome, Path, Shot } from './shot.ts';
import { contactWith, firstWall } from './solid.ts';
import { type Miss, onMark, strayCaster } from './strays.ts';
import { pickBy } from './table.ts';

/** Lines tried before settling for the fired ray itself. */
const TRIES = 40;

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
    return t === Infinity ? obstacle.at : between3(from, to, t);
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
    ({ shape, person }) => shape === miss.shape && person === miss.person,
  );
  return (alike ?? miss).at;
}

function aimedEnd(world: World, shot: Shot, path: Path, outcome: Outcome, random: () => number): Point3 {
  const { from } = path.fired;
  const { mark } = shot;
  const end = outcome.obstacle;
  const before = path.hitList.filter((other) => !end || other.distanceToTarget > end.distanceToTarget);
  for (let tries = 0; tries < TRIES; tries++) {
    const aside = (random() - 0.5) * mark.width;
    const z = mark.bottom + (mark.top - mark.bottom) * random();
    const fits = before.every((other) =>
      outcome.through.includes(other)
        ? chanceToStrike(other, aside, z) > 0
        : chanceToStrike(other, aside, z) < 1,
    );
    if (!fits) continue;
    const aim = onMark(shot, aside, z);
    const t = end ? entry(end, from, aim) : 1;
    if (t <= 1 && t <= firstWall(world, from, aim)) return between3(from, aim, t);
  }
  const last = end?.at ?? path.fired.to;
  return between3(from, last, Math.min(1, firstWall(world, from, last)));
}

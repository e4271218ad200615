import { spansIn } from '../geometry/crossing.ts';
import { power } from '../geometry/exact.ts';
import { type Point3, between3, clamp, distance, distanceToSegment, moved } from '../geometry/point.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { baseChance } from './aim.ts';
import { crossingsOf } from './crossings.ts';
import { type Ray, rightOf } from './five-rays.ts';
import { markOn } from './mark.ts';
import { type Patch, facetsOf, heightsHidden, patchHolds, shadowOf } from './shadow.ts';
import type { Person, Shot } from './shot.ts';
import { type Solid, bodyOf, contactIn } from './solid.ts';
import { wallRisk } from './wall-risk.ts';

/** A wall, an object or a person that the shot may strike before it gets to the mark. */
export interface Obstacle {
  readonly name: string;
  readonly kind: 'wall' | 'cover' | 'person';
  readonly shape?: Shape;
  readonly person?: Person;
  readonly solids: readonly Solid[];
  /** Where the shot meets it. */
  readonly at: Point3;
  readonly distanceToTarget: number;
  /** What it hides of the mark, and the chance that a shot bound for there strikes it. */
  readonly patches: readonly Patch[];
  readonly density: number;
  /** The chance of clipping it wherever the shot is bound: a wall that is leaned round. */
  readonly clip: number;
  /** The share of the mark that it hides. */
  readonly hides: number;
  /** The chance of striking it, were it alone on the line. */
  readonly cover: number;
}

type Found = Omit<Obstacle, 'hides' | 'cover'>;

export function chanceToStrike(obstacle: Found, aside: number, z: number): number {
  const hidden = obstacle.patches.some((patch) => patchHolds(patch, aside, z));
  return hidden ? 1 - (1 - obstacle.density) * (1 - obstacle.clip) : obstacle.clip;
}

/** Everything in the way of a shot along `fired`, nearest the target first. */
export function hitListOf(world: World, shot: Shot, rays: readonly Ray[], fired: Ray): Obstacle[] {
  const { mark } = shot;
  const near = shapesAlong(world, shot.shooter.at, mark.at);
  for (const side of [-1, 1]) {
    shapesAlong(
      world,
      fired.from,
      moved(mark.at, rightOf(shot.shooter.at, mark.at), (side * mark.width) / 2),
      near,
    );
  }
  if (fired.name !== 'centre') shapesAlong(world, fired.from, fired.to, near);
  const ofKind = (kind: Shape['kind']): Shape[] => [...near].filter((shape) => shape.kind === kind);

  return [
    ...wallsOn(world, shot, rays, fired, ofKind('wall')),
    ...coverOn(world, shot, rays[0]!, fired, ofKind('cover')),
    ...peopleOn(shot, rays[0]!, fired),
  ]
    .map((found): Obstacle => {
      const hides = facetsOf(mark, found.patches)
        .filter(({ aside, z }) => found.patches.some((patch) => patchHolds(patch, aside, z)))
        .reduce((sum, facet) => Math.min(1, sum + facet.share), 0);
      return { ...found, hides, cover: 1 - (1 - hides * found.density) * (1 - found.clip) };
    })
    .filter((obstacle) => obstacle.cover > 0)
    .sort((a, b) => a.distanceToTarget - b.distanceToTarget);
}

function placed(shot: Shot, solid: Solid, ray: Ray, t: number): Pick<Found, 'at' | 'distanceToTarget'> {
  const at = between3(ray.from, ray.to, t);
  return {
    at: { ...at, z: clamp(at.z, solid.elevation, solid.elevation + solid.height) },
    distanceToTarget: (1 - t) * distance(shot.shooter.at, shot.mark.at),
  };
}

/** Sills, low walls and lintels hide their share like solid cover; the wall leaned round may be clipped. */
function wallsOn(
  world: World,
  shot: Shot,
  rays: readonly Ray[],
  fired: Ray,
  walls: readonly Shape[],
): Found[] {
  const centre = rays[0]!;
  const sideways = fired.name === 'left' || fired.name === 'right';
  const found: Found[] = [];
  const add = (next: Found): void => {
    const index = found.findIndex(
      (other) =>
        other.solids.includes(next.shape!) && Math.abs(other.distanceToTarget - next.distanceToTarget) < 1,
    );
    const same = found[index];
    if (!same) found.push(next);
    else
      found[index] = {
        ...same,
        patches: [...same.patches, ...next.patches],
        clip: 1 - (1 - same.clip) * (1 - next.clip),
      };
  };

  // The centreline's low walls count in a lean too, so that one more wall can never improve a shot.
  for (const ray of sideways ? [fired, centre] : [centre]) {
    for (const { shape, pieces, span } of crossingsOf(world, ray, walls)) {
      let patch = shadowOf(pieces, span, centre.from, ray.from, shot.mark);
      if (contactIn(shape, [span], ray.from.z, ray.to.z)) {
        if (sideways) continue;
        // Leaning over or under a wall shows only what lies beyond the aim point.
        const leaning = heightsHidden(shape, span, fired.from.z);
        if (fired.name === 'up') patch = { ...patch, top: Math.max(centre.to.z, leaning.top) };
        else patch = { ...patch, bottom: Math.min(centre.to.z, leaning.bottom) };
      }
      const place = placed(shot, shape, ray, span[0]);
      add({
        name: shape.name,
        kind: 'wall',
        shape,
        solids: pieces,
        ...place,
        patches: [patch],
        density: 1,
        clip: 0,
      });
    }
  }

  const metres = distance(shot.shooter.at, shot.mark.at);
  const risk = wallRisk(world, rays, shot.spread, metres);
  // The two sides of a gap share its risk evenly; the second is struck only by what got past the first.
  const each = risk.chance / risk.stops.length;
  risk.stops
    .toSorted((a, b) => a.enter - b.enter)
    .forEach(({ wall, at, enter }, n) => {
      const place = { at, distanceToTarget: (1 - enter) * metres };
      add({
        name: wall.name,
        kind: 'wall',
        shape: wall,
        solids: [wall],
        ...place,
        patches: [],
        density: 1,
        clip: each / (1 - n * each),
      });
    });
  return found;
}

/** Porous cover turns a shot a little, which matters more the farther the shot still has to go. */
function coverOn(world: World, shot: Shot, centre: Ray, fired: Ray, covers: readonly Shape[]): Found[] {
  return crossingsOf(world, fired, covers).map(({ shape, pieces, span }) => {
    const place = placed(shot, shape, fired, span[0]);
    const density = shape.cover <= 0 ? 0 : 1 - power(1 - shape.cover, Math.max(1, place.distanceToTarget));
    const patches = [shadowOf(pieces, span, centre.from, fired.from, shot.mark)];
    return { name: shape.name, kind: 'cover', shape, solids: pieces, ...place, patches, density, clip: 0 };
  });
}

/** A person is struck as often as the same shot aimed at them would be, where they hide the mark. */
function peopleOn(shot: Shot, centre: Ray, fired: Ray): Found[] {
  return shot.bystanders.flatMap((person): Found[] => {
    if (distanceToSegment(person.at, fired.from, fired.to) > BODY_WIDTH) return [];
    const body = bodyOf(person);
    const [span] = spansIn(body.outline, fired.from, fired.to, SEAL);
    if (!span) return [];
    const density = baseChance(markOn(person), shot.spread, distance(shot.shooter.at, person.at));
    const patches = [shadowOf([body], span, centre.from, fired.from, shot.mark)];
    const place = placed(shot, body, fired, span[0]);
    return [
      { name: person.name, kind: 'person', person, solids: [body], ...place, patches, density, clip: 0 },
    ];
  });
}

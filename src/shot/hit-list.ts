import { spansIn } from '../geometry/crossing.ts';
import { power } from '../geometry/exact.ts';
import { distance, distanceToSegment, moved } from '../geometry/point.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { baseChance } from './aim.ts';
import { crossingsOf } from './crossings.ts';
import { facetsOf } from './facets.ts';
import { type Ray, rightOf } from './five-rays.ts';
import { type Lane, laneOf, placed } from './lane.ts';
import { markOn } from './mark.ts';
import type { Found, Obstacle } from './obstacle.ts';
import { patchHolds } from './shadow.ts';
import type { Shot } from './shot.ts';
import { bodyOf } from './solid.ts';
import { wallsOn } from './walls-on-line.ts';

export type { Obstacle };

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
  const walls = ofKind('wall');
  const lane = laneOf(world, shot, fired, walls);
  const lanes = fired.name === 'centre' ? [lane] : [lane, laneOf(world, shot, rays[0]!, walls)];

  return [
    ...wallsOn(world, shot, rays, lanes),
    ...coverOn(world, lane, ofKind('cover')),
    ...peopleOn(shot, lane),
  ]
    .map((found): Obstacle => {
      const hides = facetsOf(mark, found.patches)
        .filter(({ aside, z }) => found.patches.some((patch) => patchHolds(patch, aside, z)))
        .reduce((sum, facet) => Math.min(1, sum + facet.share), 0);
      return { hides, cover: 1 - (1 - hides * found.density) * (1 - found.clip), ...found };
    })
    .filter((obstacle) => obstacle.cover > 0)
    .sort((a, b) => a.distanceToTarget - b.distanceToTarget);
}

/** Porous cover turns a shot a little, which matters more the farther the shot still has to go. */
function coverOn(world: World, lane: Lane, covers: readonly Shape[]): Found[] {
  return crossingsOf(world, lane.ray, covers).map(({ shape, pieces, span }) => {
    const place = placed(lane, shape, span[0]);
    const density = shape.cover <= 0 ? 0 : 1 - power(1 - shape.cover, Math.max(1, place.distanceToTarget));
    const patches = lane.hiddenBy(pieces, span);
    return { name: shape.name, kind: 'cover', shape, solids: pieces, ...place, patches, density, clip: 0 };
  });
}

/** A person is struck as often as the same shot aimed at them would be, where they hide the mark. */
function peopleOn(shot: Shot, lane: Lane): Found[] {
  const { from, to } = lane.ray;
  return shot.bystanders.flatMap((person): Found[] => {
    if (distanceToSegment(person.at, from, to) > BODY_WIDTH) return [];
    const body = bodyOf(person);
    const [span] = spansIn(body.outline, from, to, SEAL);
    if (!span) return [];
    const density = baseChance(markOn(person), shot.spread, distance(shot.shooter.at, person.at));
    const patches = lane.hiddenBy([body], span);
    const place = placed(lane, body, span[0]);
    return [
      { name: person.name, kind: 'person', person, solids: [body], ...place, patches, density, clip: 0 },
    ];
  });
}

// What can be seen from a place. Answers are cached by point object: a unit keeps its point until it moves, so only
// movers are checked again.
import { distance, type Point } from '../../geometry/point.ts';
import { sees } from '../../visibility/full-check.ts';
import { seesShape } from '../../visibility/shape-sight.ts';
import type { Shape } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';

/** Metres. No weapon reaches farther. */
export const SIGHT_RANGE = 40;

/** A place that is looked from. Whoever asks it many questions keeps it, and is spared finding it for each. */
export class Eye {
  readonly at: Point;
  private readonly world: World;
  private readonly answers = new WeakMap<Point | Shape, boolean>();

  constructor(world: World, at: Point) {
    this.world = world;
    this.at = at;
  }

  sees(point: Point): boolean {
    if (distance(this.at, point) > SIGHT_RANGE) return false;
    let answer = this.answers.get(point);
    if (answer === undefined) this.answers.set(point, (answer = sees(this.world, this.at, point)));
    return answer;
  }

  seesShape(shape: Shape): boolean {
    let answer = this.answers.get(shape);
    if (answer === undefined)
      this.answers.set(shape, (answer = seesShape(this.world, this.at, shape, SIGHT_RANGE)));
    return answer;
  }
}

const eyes = new WeakMap<World, WeakMap<Point, Eye>>();

export function eyeAt(world: World, at: Point): Eye {
  let inWorld = eyes.get(world);
  if (!inWorld) eyes.set(world, (inWorld = new WeakMap()));
  let eye = inWorld.get(at);
  if (!eye) inWorld.set(at, (eye = new Eye(world, at)));
  return eye;
}

export function inSight(world: World, a: Point, b: Point): boolean {
  return distance(a, b) <= SIGHT_RANGE && eyeAt(world, a).sees(b);
}

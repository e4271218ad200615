// The lines of fire on the map as it is, or as a set-up would leave it.
import { grown, squareAt, type Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { inOnlyOne } from '../rules/perception/terrain-memory.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import type { World } from '../world/world.ts';
import { outlookAfter, type Outlook } from './sightline.ts';

export interface FireLines {
  readonly world: World;
  /** Tells it from the others of one situation. */
  readonly key: string;
  readonly outlook: (from: Point) => Outlook;
}

function changesBetween(stage: Stage, before: State, after: State): Box[] {
  const [was, is] = [before.terrain, after.terrain];
  const shapes = [
    ...inOnlyOne(was.broken, is.broken),
    ...inOnlyOne(was.openDoors, is.openDoors),
    ...inOnlyOne(was.raisedCover, is.raisedCover).map(({ id }) => id),
  ].map((id) => (stage.shape(after, id) ?? stage.shape(before, id))!);
  for (const { id } of inOnlyOne(was.rolled, is.rolled))
    shapes.push(stage.shape(before, id)!, stage.shape(after, id)!);
  const clouds = inOnlyOne(before.zones, after.zones).flatMap(({ name, at }) => {
    const { hides, radius } = stage.content.zones[name]!;
    return hides ? squareAt(at, radius) : [];
  });
  return [...shapes.map(({ outline }) => grown(outline.box, BODY_WIDTH)), ...clouds];
}

export function fireLinesOf(stage: Stage, before: State, after: State): FireLines {
  const [was, changed] = [stage.world(before), changesBetween(stage, before, after)];
  const world = changed.length === 0 ? was : stage.world(after);
  const key = changed.map(({ left, top }) => `${left},${top}`).join();
  return { world, key, outlook: (from) => outlookAfter(was, world, changed, from) };
}

// Trains, carts, ice and darkness that cannot do what they were put there for, or that do too much.
import { centreOf } from '../../geometry/outline.ts';
import { cartsOf, ROLL, runsOf } from '../../rules/actions/carts.ts';
import { initialDraft } from '../../rules/start.ts';
import { Stage } from '../../rules/state/stage.ts';
import { isOnLine } from '../../rules/state/timetable.ts';
import { recordOf } from '../../content/content.ts';
import { asksForLight } from '../../content/schema/environments.ts';
import { boxesMeet, boxHolds, cornersOf, grown } from '../../geometry/box.ts';
import { quoted } from '../../tiled/problems.ts';
import { shapesIn } from '../../world/nearby.ts';
import { stopsWalking } from '../../world/shape.ts';
import { touches } from '../../geometry/crossing.ts';
import { type Layout, originOf, placeWords } from './plan.ts';

/** Metres by which something may overlap the side of a line. */
const CLEARANCE = 0.2;
const TRAIN_WIDTH = { metres: 2.4, slack: 0.65 } as const;

function checkTrains({ loaded: { level }, world, units, entrances, warn }: Layout): void {
  for (const train of level.trains ?? []) {
    const { name, outline } = train.shape;
    const [title, line] = [`the Train ${quoted(name)}`, grown(outline.box, -CLEARANCE)];
    if (!boxesMeet(outline.box, level.bounds)) warn(`${title} is beyond the map's edge.`);
    const { left, top, right, bottom } = outline.box;
    const width = Math.min(right - left, bottom - top);
    if (Math.abs(width - TRAIN_WIDTH.metres) > TRAIN_WIDTH.slack)
      warn(
        `${title} is ${Number(width.toFixed(1))} m wide, but its wagons are drawn ${TRAIN_WIDTH.metres} m wide.`,
        centreOf(outline),
      );
    if (train.every === 1)
      warn(
        `${title} comes every round, so its line is never clear. Make "every" 2 or more.`,
        centreOf(outline),
      );
    for (const { title: who, placed } of new Map(
      [...units, ...entrances].map((one) => [one.title, one]),
    ).values())
      if (isOnLine(train, placed))
        warn(`${who}, at ${placeWords(placed)}, stands on the line of ${title}.`, placed);
    const [near, , far] = cornersOf(line);
    const blocking = [...shapesIn(world, line)].find(
      (shape) =>
        shape.id >= 0 &&
        shape.kind !== 'blocker' &&
        stopsWalking(shape) &&
        (shape.outline.points.some((point) => boxHolds(line, point)) ||
          touches(shape.outline, near!, far!, 0)),
    );
    if (!blocking) continue;
    const at = centreOf(blocking.outline);
    warn(`${title} runs through the ${blocking.name} at ${placeWords(at)}. Keep its line clear.`, at);
  }
}

function checkCarts(plan: Layout): void {
  const { level } = plan.loaded;
  for (const shape of level.shapes)
    if (!shape.rolls && shape.kind === 'cover' && recordOf(level.content.materials, shape.material)?.rolls)
      plan.warn(
        'a painted tile cannot roll. Place it as an object.',
        centreOf(shape.outline),
        originOf(plan, shape),
      );
  if (!level.shapes.some(({ rolls }) => rolls)) return;
  const { stage, state } = initialDraft(new Stage(level), 0);
  for (const cart of cartsOf(stage, state))
    if (runsOf(stage, state, cart).every(({ metres }) => metres < ROLL.least))
      plan.warn(
        `this ${cart.name} has no room to roll. It goes along its long side.`,
        centreOf(cart.outline),
        originOf(plan, cart),
      );
}

function checkEnvironment({ loaded: { level }, warn }: Layout): void {
  if (asksForLight(recordOf(level.content.environments, level.environment)) && !level.darkness)
    warn(`its environment ${quoted(level.environment!)} asks who is lit, but it has no "darkness".`);
}

export function checkHazards(plan: Layout): void {
  for (const check of [checkTrains, checkCarts, checkEnvironment]) check(plan);
}

// Cover that rolls along its long side when it is pushed.
import { squareAt } from '../../geometry/box.ts';
import { touches } from '../../geometry/crossing.ts';
import { centreOf, edgeEnd, nearestOn, type Outline } from '../../geometry/outline.ts';
import { direction, distance, distanceToSegment, moved, type Point } from '../../geometry/point.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import { shapesIn } from '../../world/nearby.ts';
import { stopsWalking, type Shape } from '../../world/shape.ts';
import { inflict } from '../effects/effects.ts';
import { knockClear } from '../effects/motion.ts';
import { runReactions } from '../passives/reactions.ts';
import { makeSound } from '../perception/alarm.ts';
import type { MapCommandOf } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { FIXTURE_AP, reachesFixture } from './fixtures.ts';

/** Metres: the farthest that a cart rolls, the least that is worth a push, and between the places where it may stop. */
export const ROLL = { most: 8, least: 0.5, step: 0.25 } as const;
/** Metres over which it is heard, and by which it may scrape past something. */
const [RATTLE, SCRAPE] = [8, 0.03];

/** One of the two ways that a cart can go. */
export interface Run {
  /** A unit vector. */
  readonly way: Point;
  readonly metres: number;
  readonly hits: (at: Point) => boolean;
}

/** Where they are now. */
export function cartsOf(stage: Stage, state: State): Shape[] {
  const { broken, absent } = state.terrain;
  return stage.carts
    .filter((id) => !broken.includes(id) && !absent.includes(id))
    .map((id) => stage.shape(state, id)!);
}

function along(way: Point, from: Point, to: Point): number {
  return (to.x - from.x) * way.x + (to.y - from.y) * way.y;
}

/** That of its longest edge. */
function axisOf(outline: Outline): Point {
  const edges = outline.points.map((start, n) => [start, edgeEnd(outline, n)] as const);
  return direction(...edges.reduce((most, edge) => (distance(...edge) > distance(...most) ? edge : most)));
}

export function runsOf(stage: Stage, state: State, { id, outline }: Shape): Run[] {
  const [centre, axis] = [centreOf(outline), axisOf(outline)];
  const half = (way: Point): number => Math.max(...outline.points.map((point) => along(way, centre, point)));
  const [length, width] = [half(axis), half({ x: -axis.y, y: axis.x })];
  const others = [...shapesIn(stage.world(state), squareAt(centre, ROLL.most + length))].filter(
    (shape) => shape.id !== id && stopsWalking(shape),
  );
  return [axis, { x: 0 - axis.x, y: 0 - axis.y }].map((way) => {
    const nose = (metres: number): Point => moved(centre, way, length - width + metres);
    const isClear = (metres: number): boolean =>
      !others.some((other) => touches(other.outline, nose(metres), nose(metres), width - SCRAPE));
    let metres = 0;
    while (metres < ROLL.most && isClear(metres + ROLL.step)) metres += ROLL.step;
    const hits = (at: Point): boolean =>
      along(way, centre, at) > 0 && distanceToSegment(at, nose(0), nose(metres)) <= width + BODY_WIDTH / 2;
    return { way, metres, hits };
  });
}

/** Away from whoever pushes. One that can go no farther is hauled back, so that no cart shuts a way for good. */
export function runFrom(runs: readonly Run[], { outline }: Shape, from: Point): Run | undefined {
  return runs
    .filter(({ metres }) => metres >= ROLL.least)
    .sort((a, b) => along(b.way, from, centreOf(outline)) - along(a.way, from, centreOf(outline)))[0];
}

export function reachesCart(stage: Stage, state: State, from: Point, { outline }: Shape): boolean {
  return reachesFixture(stage, state, from, nearestOn(outline, from));
}

function roll(
  draft: MapDraft,
  pusher: Unit,
  { id, outline, rolls }: Shape,
  { way, metres, hits }: Run,
): void {
  const { terrain, units } = draft.state;
  const [before, from] = [draft.stage.lastingWays(draft.state), centreOf(outline)];
  const { by = { x: 0, y: 0 } } = terrain.rolled.find((cart) => cart.id === id) ?? {};
  const rolled = [...terrain.rolled.filter((cart) => cart.id !== id), { id, by: moved(by, way, metres) }];
  draft.set({ terrain: { ...terrain, rolled } });
  draft.emit({ type: 'rolled', unit: pusher.name, cart: id, from, to: moved(from, way, metres) }, () => true);
  makeSound(draft, moved(from, way, metres), RATTLE);
  inflict(
    draft,
    rolls!,
    units.filter(({ name, at }) => name !== pusher.name && hits(at)),
    pusher,
  );
  knockClear(draft, before);
  runReactions(draft);
}

export function planPush(
  stage: Stage,
  state: State,
  unit: Unit,
  { cart: id }: MapCommandOf<'push'>,
): Planned {
  const cart = cartsOf(stage, state).find((one) => one.id === id);
  if (!cart) return { reason: 'bad-command' };
  if (!reachesCart(stage, state, unit.at, cart)) return { reason: 'too-far' };
  const shown = runFrom(runsOf(stage, state, cart), cart, unit.at);
  if (!shown) return { reason: 'stuck' };
  return {
    ap: FIXTURE_AP,
    isAttack: true,
    run: (draft) => {
      const pusher = draft.update(unit.name, { facing: direction(unit.at, centreOf(cart.outline)) });
      // It goes the way that was shown, but meets whatever is really there.
      const run = runsOf(stage, draft.state, cart).find(({ way }) => distance(way, shown.way) === 0)!;
      if (!draft.state.terrain.broken.includes(id)) roll(draft, pusher, cart, run);
    },
  };
}

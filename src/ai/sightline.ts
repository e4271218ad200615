// A cheap estimate of a line of fire, from one ray. It only picks the positions whose real odds are worked out.
import { spanInBox, type Box, type Span } from '../geometry/box.ts';
import { spansIn, touches } from '../geometry/crossing.ts';
import { clamp, distance, type Point } from '../geometry/point.ts';
import { SIGHT_RANGE } from '../rules/perception/sight.ts';
import { LEAN_COST } from '../shot/course.ts';
import { LAYER } from '../shot/gauntlet.ts';
import { fullCheck } from '../visibility/full-check.ts';
import { isSmokeBetween } from '../visibility/smoke.ts';
import {
  BLOCK_MARGIN,
  BODY_HEIGHT,
  BODY_WIDTH,
  CELL,
  EYE_HEIGHT,
  LEAN,
  type Stance,
} from '../world/measures.ts';
import { SEAL, stopsSight, type Shape } from '../world/shape.ts';
import { codeAt, columnOf, isOnMap, rowOf, type World } from '../world/world.ts';
import { Memo } from './memo.ts';

/** The share of a body, by its stance, that shows to someone standing at the other end. */
export type Showing = Record<Stance, number>;

export interface Sightline {
  readonly metres: number;
  readonly near: Showing;
  readonly far: Showing;
  /** The highest soak of anything in the way; 0 with nothing there. */
  readonly soak: number;
}

/** The share of a body's width between two sideways offsets, in metres from its middle. */
function widthBetween(left: number, right: number): number {
  return Math.max(0, Math.min(right, BODY_WIDTH / 2) - Math.max(left, -BODY_WIDTH / 2)) / BODY_WIDTH;
}

/** A shape that lies wholly between the line's ends: the stretch that it takes up, and its metres to each side. */
interface Extent {
  readonly span: Span;
  readonly left: number;
  readonly right: number;
}

function extentOf({ outline }: Shape, from: Point, to: Point, metres: number): Extent | undefined {
  const x = (to.x - from.x) / metres;
  const y = (to.y - from.y) / metres;
  let enter = Infinity;
  let leave = -Infinity;
  let left = Infinity;
  let right = -Infinity;
  for (const point of outline.points) {
    const share = ((point.x - from.x) * x + (point.y - from.y) * y) / metres;
    const aside = (point.y - from.y) * x - (point.x - from.x) * y;
    enter = Math.min(enter, share);
    leave = Math.max(leave, share);
    left = Math.min(left, aside);
    right = Math.max(right, aside);
  }
  return enter > 0 && leave < 1 ? { span: [enter, leave], left, right } : undefined;
}

/** The share of a body's width that is lost to something `share` of the way to it, with the best lean. */
function widthLost({ left, right }: Extent, share: number): number {
  const from = (lean: number): number =>
    widthBetween(lean + (left - lean) / share, lean + (right - lean) / share);
  return Math.min(from(0), 1 - (1 - LEAN_COST) * (1 - Math.min(from(-LEAN), from(LEAN))));
}

/**
 * `share` is how far along the line from the eye the shape is left, `metres` how far it is from the body, and `width`
 * the share of the body's width that it hides.
 */
function hide(showing: Showing, shape: Shape, share: number, metres: number, width: number): void {
  const shadow = EYE_HEIGHT + (shape.height + shape.elevation - EYE_HEIGHT) / Math.max(share, 0.01);
  const density = Math.min(1, shape.cover * Math.max(1, metres * 0.7));
  const left = (shown: number, height: number): number => {
    const open = 1 - density * width * clamp(shadow / height, 0, 1);
    return density < 1 ? shown * open : Math.min(shown, open);
  };
  showing.standing = left(showing.standing, BODY_HEIGHT.standing);
  showing.crouched = left(showing.crouched, BODY_HEIGHT.crouched);
}

/** Metres, in x or y, between the cells that are looked in. Any block is wider, so none is stepped over. */
const STEP = 2 * BLOCK_MARGIN - CELL;

function spanThrough({ outline }: Shape, from: Point, to: Point): Span | undefined {
  const { box, points, closed } = outline;
  const span = spanInBox(box, from, to);
  const fillsBox = (): boolean =>
    closed &&
    points.length === 4 &&
    points.every(({ x, y }) => (x === box.left || x === box.right) && (y === box.top || y === box.bottom));
  return !span || fillsBox() ? span : spansIn(outline, from, to, SEAL)[0];
}

/** The share of a body that is taken to show when a wall stops the centre ray, but not every ray between the corners. */
const PEEKING = 0.5;

function trace(world: World, from: Point, to: Point): Sightline | undefined {
  const metres = distance(from, to);
  if (metres > SIGHT_RANGE || !isOnMap(world, from) || !isOnMap(world, to)) return undefined;
  if (isSmokeBetween(world, from, to)) return undefined;
  const line = { metres, near: { standing: 1, crouched: 1 }, far: { standing: 1, crouched: 1 }, soak: 0 };
  const met: Shape[] = [];
  let isPeeking = false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / STEP);
  for (let step = 1, last = 0; step <= steps; step++) {
    const share = (step - 0.5) / steps;
    const code = codeAt(world, columnOf(world, from.x + dx * share), rowOf(world, from.y + dy * share));
    if (code === last || code === 0) continue;
    for (const shape of world.listings.shapes((last = code))) {
      if (shape.kind === 'blocker' || shape.elevation > EYE_HEIGHT || shape.transparent) continue;
      if (met.includes(shape)) continue;
      met.push(shape);
      if (stopsSight(shape)) {
        if (touches(shape.outline, from, to, SEAL)) {
          if (!isPeeking && fullCheck(world, from, to).verdict === 'wall') return undefined;
          isPeeking = true;
          continue;
        }
        if (shape.kind !== 'cover') continue;
      }
      const extent = shape.kind === 'cover' ? extentOf(shape, from, to, metres) : undefined;
      const span = extent
        ? (spanInBox(shape.outline.box, from, to) ?? extent.span)
        : spanThrough(shape, from, to);
      if (!span) continue;
      const middle = (span[0] + span[1]) / 2;
      const far = extent ? widthLost(extent, middle) : 1;
      const near = extent ? widthLost(extent, 1 - middle) : 1;
      if (far + near === 0) continue;
      hide(line.far, shape, span[1], (1 - span[0]) * metres, far);
      hide(line.near, shape, 1 - span[0], span[1] * metres, near);
      const layers = 1 + Math.floor(((span[1] - span[0]) * metres) / LAYER);
      line.soak = Math.max(line.soak, shape.kind === 'wall' ? Infinity : shape.soak * layers);
    }
  }
  for (const showing of isPeeking ? [line.near, line.far] : []) {
    showing.standing *= PEEKING;
    showing.crouched *= PEEKING;
  }
  return line;
}

/** The line from one fixed place, its near end, to any other. Undefined through a wall. */
export type Outlook = (to: Point) => Sightline | undefined;

const outlooks = new Memo<Outlook>(120);

export function outlookFrom(world: World, from: Point): Outlook {
  return outlooks.get(world, `${from.x},${from.y}`, () => {
    const [firstX, firstY] = [world.bounds.left + CELL / 2, world.bounds.top + CELL / 2];
    const lines = new Map<number, Sightline | null>();
    return (to) => {
      // Spots lie at the centres of cells, and only those are remembered.
      const column = (to.x - firstX) / CELL;
      const row = (to.y - firstY) / CELL;
      if (!Number.isInteger(column) || !Number.isInteger(row)) return trace(world, from, to);
      const cell = row * world.columns + column;
      let line = lines.get(cell);
      if (line === undefined) lines.set(cell, (line = trace(world, from, to) ?? null));
      return line ?? undefined;
    };
  });
}

/** For a world that differs from `before` only within `changed`, so that most of its lines are known already. */
export function outlookAfter(before: World, world: World, changed: readonly Box[], from: Point): Outlook {
  const known = outlookFrom(before, from);
  if (changed.length === 0) return known;
  const lines = new Map<Point, Sightline | null>();
  return (to) => {
    if (!changed.some((box) => spanInBox(box, from, to))) return known(to);
    let line = lines.get(to);
    if (line === undefined) lines.set(to, (line = trace(world, from, to) ?? null));
    return line ?? undefined;
  };
}

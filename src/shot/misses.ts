// The spread round the mark, cut into cells and followed from the muzzle to where each lands.
import { boxAround } from '../geometry/box.ts';
import { erf } from '../geometry/exact.ts';
import { type Point, type Point3, direction, distance, moved } from '../geometry/point.ts';
import { BODY_HEIGHT, BODY_WIDTH, LEAN } from '../world/measures.ts';
import { shapesIn } from '../world/nearby.ts';
import type { World } from '../world/world.ts';
import { type Rectangle, edgesBetween, visitColumn } from './cells.ts';
import { Caster } from './crossings.ts';
import { rightOf } from './five-rays.ts';
import { Gauntlet } from './gauntlet.ts';
import { CONE_MARGIN, type Cone, occludersIn } from './occluders.ts';
import type { Shot } from './shot.ts';
import { type View, viewFrom } from './silhouette.ts';
import { type Landing, type OnLanding, Passage } from './tally.ts';

/** Metres that a miss flies on behind the mark before it drops. */
const OVERSHOOT = 20;
/** A miss also drops once it has come level with this many occluders, which bounds the work. */
const MOST_OCCLUDERS = 250;
/** Standard deviations from the mark's edge at which the spread is cut into columns. It ends at the last. */
const OUTWARDS = [0.4, 1, 1.8, 3.5];
const WIDEST = OUTWARDS.at(-1)!;
/**
 * At point-blank range, misses spread as if the mark's edge were this many standard deviations out, which is
 * a 3% miss.
 */
const FUMBLE_DEVIATIONS = 2.17;

/** A bell curve on one axis of the mark's plane, in metres. */
export interface Bell {
  readonly middle: number;
  readonly deviation: number;
}

export function shareBelow({ middle, deviation }: Bell, place: number): number {
  return (1 + erf((place - middle) / (deviation * Math.SQRT2))) / 2;
}

function deviationOf(spread: number, metres: number, width: number): number {
  return Math.max(spread * metres, width / 2 / FUMBLE_DEVIATIONS);
}

/** A cone that holds every hit and miss, from any lean, of a shot at a mark no wider than a body. */
export function missCone(spread: number, metres: number): Cone {
  const widest = LEAN + BODY_WIDTH / 2 + WIDEST * deviationOf(spread, metres, BODY_WIDTH);
  return {
    length: metres + OVERSHOOT,
    halfWidth: LEAN + CONE_MARGIN,
    widening: widest / Math.max(0.01, metres),
  };
}

/** Misses beside the mark spread about the aim, and those over and under it about its middle. */
export function bellsAt({ shooter, mark, spread }: Shot, aside: number): { across: Bell; upright: Bell } {
  const deviation = deviationOf(spread, distance(shooter.at, mark.at), mark.width);
  const beside = Math.abs(aside) > (mark.person ? BODY_WIDTH : mark.width) / 2;
  const middle = beside ? mark.aimHeight : (mark.top + mark.bottom) / 2;
  return { across: { middle: 0, deviation }, upright: { middle, deviation } };
}

/** Left of the mark, right, over and under. A called shot that misses its part misses the whole body. */
function regionsOf({ mark }: Shot, deviation: number): Rectangle[] {
  const half = (mark.person ? BODY_WIDTH : mark.width) / 2;
  const [bottom, top] = mark.person ? [0, BODY_HEIGHT[mark.person.stance]] : [mark.bottom, mark.top];
  const far = WIDEST * deviation;
  const beside = { bottom: mark.aimHeight - far, top: mark.aimHeight + far };
  return [
    { left: -half - far, right: -half, ...beside },
    { left: half, right: half + far, ...beside },
    { left: -half, right: half, bottom: top, top: mark.top + far },
    { left: -half, right: half, bottom: mark.bottom - far, top: bottom },
  ].filter((region) => region.bottom < region.top);
}

function viewOfMisses(world: World, shot: Shot, muzzle: Point3): View {
  const [from, to] = [shot.shooter.at, shot.mark.at];
  const metres = Math.max(0.01, distance(from, to));
  const cone = missCone(shot.spread, metres);
  const ends = (along: number): Point[] =>
    [-1, 1].map((side) =>
      moved(
        moved(from, direction(from, to), along),
        rightOf(from, to),
        side * (cone.halfWidth + cone.widening * along),
      ),
    );
  const shapes = shapesIn(world, boxAround([...ends(0), ...ends(cone.length)]));
  const { occluders, cutOff = cone.length } = occludersIn(shot, cone, shapes, MOST_OCCLUDERS);
  return viewFrom(shot, muzzle, occluders, Math.max(0.01, cutOff) / metres);
}

/** Cells with a smaller share of the misses are left out. */
const LEAST_SHARE = 1e-12;

/** How misses end, `chance` in all. Those with no occluder fall to the ground. */
export function missLandings(
  world: World,
  shot: Shot,
  muzzle: Point3,
  chance: number,
  onLanding?: OnLanding,
): Landing[] {
  const view = viewOfMisses(world, shot, muzzle);
  const { across } = bellsAt(shot, 0);
  const cuts = view.silhouettes.flatMap(({ left, right }) => [left, right]);
  for (const out of OUTWARDS)
    for (const side of [-1, 1]) cuts.push(side * (shot.mark.width / 2 + out * across.deviation));

  const caster = new Caster(view);
  const gauntlet = new Gauntlet(view, shot.round.damage);
  const landings: Landing[] = [];
  const start = new Passage({ view, landings, onLanding }, shot.round.damage);
  for (const region of regionsOf(shot, across.deviation)) {
    const { upright } = bellsAt(shot, (region.left + region.right) / 2);
    const edges = edgesBetween(region.left, region.right, cuts);
    const before = edges.map((edge) => shareBelow(across, edge));
    const lowest = shareBelow(upright, region.bottom);
    for (let n = 1; n < edges.length; n++) {
      const column = { left: edges[n - 1]!, right: edges[n]!, bottom: region.bottom, top: region.top };
      let below = lowest;
      visitColumn(column, caster.cast((column.left + column.right) / 2), [], (cell, hits) => {
        const next = shareBelow(upright, cell.top);
        const share = (before[n]! - before[n - 1]!) * (next - below);
        if (share > LEAST_SHARE) gauntlet.run(cell, hits, share, start);
        below = next;
      });
    }
  }
  const total = landings.reduce((sum, landing) => sum + landing.chance, 0);
  for (const landing of landings) landing.chance *= chance / total;
  return landings;
}

// The shapes that a map's roads can take. Points and boxes are in the party's frame, in metres.
import type { Box } from '../../geometry/box.ts';
import { type Point, clamp } from '../../geometry/point.ts';
import type { Random } from '../random.ts';
import type { ROAD_PLAN_NAMES } from '../setting.ts';

/** What the roads must fit round. */
export interface RoadSite {
  readonly length: number;
  readonly breadth: number;
  /** The objective's piece. */
  readonly piece: Box;
  /** The stretch of x, such as a stream's, that one road crosses, straight. Others branch off beyond it. */
  readonly straight: readonly [from: number, to: number];
  readonly random: Random;
}

export interface RoadPlan {
  /** Whether the objective's piece stands in line with the party. Otherwise the road passes beside it. */
  readonly isAhead: boolean;
  /** The waypoints of each road. The first starts at the party's edge. */
  readonly roads: (site: RoadSite) => Point[][];
}

/** From a road's middle to the objective's piece, and to the map's edge. */
export const ROAD_ROOM = { piece: 2, edge: 4 } as const;
/** The most that a road shifts between two of its waypoints, and bows out round that piece. */
const [BEND, BOW] = [5, 2.5];
/** From each end of the map to a ladder's first rung. */
const RUNG = 7;

function way(...waypoints: [x: number, y: number][]): Point[] {
  return waypoints.map(([x, y]) => ({ x, y }));
}

function middleOf({ top, bottom }: Box): number {
  return Math.round((top + bottom) / 2);
}

/** The y at which a road passes the piece, on the side with more room and then on the other. */
function sidesOf({ piece, breadth }: RoadSite): [roomy: number, tight: number] {
  const [low, high] = [piece.top - ROAD_ROOM.piece, piece.bottom + ROAD_ROOM.piece];
  return piece.top > breadth - piece.bottom ? [low, high] : [high, low];
}

/** Where a road at `y` may be after `run` metres. */
function bent({ random, breadth }: RoadSite, y: number, run: number): number {
  const most = Math.min(BEND, Math.floor(run / 2));
  const inward = y > breadth / 2 ? -1 : 1;
  const by = random.whole(most >> 1, most) * (random.chance(0.7) ? inward : -inward);
  return clamp(y + by, ROAD_ROOM.edge, breadth - ROAD_ROOM.edge);
}

/** From the party's edge to the end of the straight, which is at `y`. */
function approach(site: RoadSite, y: number): Point[] {
  const [from, to] = site.straight;
  return way([0, bent(site, y, from)], [from, y], [to, y]);
}

/** From the front of the piece, round it at `y`, to the far edge. */
function bypass(site: RoadSite, y: number): Point[] {
  const { piece, length, breadth, random } = site;
  const bowed = clamp(y + random.real(0, BOW) * Math.sign(y - middleOf(piece)), 2, breadth - 2);
  const end = bent(site, y, length - piece.right);
  return way([piece.left, y], [(piece.left + piece.right) / 2, bowed], [piece.right, y], [length + 1, end]);
}

function through(site: RoadSite): Point[][] {
  const [y] = sidesOf(site);
  return [[...approach(site, bent(site, y, site.piece.left - site.straight[1])), ...bypass(site, y)]];
}

function crossroads(site: RoadSite): Point[][] {
  const [main] = through(site);
  const { x, y } = main![2]!;
  const arms = [-1, site.breadth + 1].map((edge) => way([x, y], [x + site.random.whole(-2, 1), edge]));
  return [main!, ...arms];
}

function fork(site: RoadSite): Point[][] {
  const [stem, [roomy, tight]] = [approach(site, middleOf(site.piece)), sidesOf(site)];
  return [
    [...stem, ...bypass(site, roomy)],
    [stem.at(-1)!, ...bypass(site, tight)],
  ];
}

/** Straight, and at right angles: the way on is staggered along a lane from side to side. */
function lanes(site: RoadSite): Point[][] {
  const { piece, length, breadth, straight, random } = site;
  const [x, [y]] = [straight[1], sidesOf(site)];
  const start = clamp(middleOf(piece) + random.whole(-2, 2), ROAD_ROOM.edge, breadth - ROAD_ROOM.edge);
  return [way([0, start], [x, start], [x, y], [length + 1, y]), way([x, -1], [x, breadth + 1])];
}

function drive({ piece, length, straight }: RoadSite): Point[][] {
  const y = middleOf(piece);
  return [way([0, y], [straight[1], y], [piece.left, y]), way([piece.right + 1, y], [length + 1, y])];
}

/** A drive, with a road on each side of it that turns in at the piece's flank. */
function ladder(site: RoadSite): Point[][] {
  const { piece, length, breadth, random } = site;
  const y = middleOf(piece);
  const rungs = [RUNG, length - RUNG].filter((x) => x < piece.left - 2 || x > piece.right + 2);
  const rails = [piece.top, piece.bottom].flatMap((flank) => {
    const rail = clamp(flank + Math.sign(flank - y) * random.whole(2, 4), 3, breadth - 3);
    const door = random.whole(piece.left + 3, piece.right - 3);
    return rungs.map((x) => way([x, y], [x, rail], [door, rail], [door, flank]));
  });
  return [...drive(site), ...rails];
}

export const ROAD_PLANS: Readonly<Record<(typeof ROAD_PLAN_NAMES)[number], RoadPlan>> = {
  through: { isAhead: false, roads: through },
  crossroads: { isAhead: false, roads: crossroads },
  fork: { isAhead: true, roads: fork },
  lanes: { isAhead: false, roads: lanes },
  drive: { isAhead: true, roads: drive },
  ladder: { isAhead: true, roads: ladder },
};

// The order in which a map is laid out, from the objective's piece down to the decals.
import { type Box, squareAt } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { PieceSet } from '../pieces/library.ts';
import type { MapPiece, NamedArea } from '../pieces/piece.ts';
import { type Random, sortedBy } from '../random.ts';
import { MapCanvas, type PlacedPiece, USE, boxOfSize, boxMiddle, onCanvas } from './canvas.ts';
import { layFootpaths } from './footpaths.ts';
import { PartyFrame } from './frame.ts';
import { paintFields, paintPatches, scatterDecals } from './ground.ts';
import { placeLandmarks, placePieces } from './place-pieces.ts';
import { ROAD_PLANS, ROAD_ROOM } from './road-plans.ts';
import { layRoads, traceThrough } from './road.ts';
import { fillWithRock } from './rock.ts';
import { layRows } from './rows.ts';
import { placeAlarm, placeLamps, scatterProps } from './scatter.ts';
import { layStream } from './stream.ts';
import { buildWall, reserveWall } from './walls.ts';

export interface TerrainOptions {
  /** Whether the objective's piece is in the middle, rather than at the far end. */
  readonly central: boolean;
  /** A common piece to stand near the objective. */
  readonly alarm?: string;
}

export interface JobTerrain {
  readonly canvas: MapCanvas;
  readonly frame: PartyFrame;
  readonly area: NamedArea;
  /** On the road, at the end that the party comes from and at the other. */
  readonly near: Point;
  readonly far: Point;
}

// All in metres, and pairs are the least and the most.
const LENGTH = [34, 40] as const;
const BREADTH = [24, 28] as const;
/** Pieces are wider than they are deep, so a map that runs north is this much shorter and broader. */
const TALL_MAP = 2;
/** From the far edge to the objective's piece. */
const BEHIND = [2, 6] as const;
/** From the map's edge to each end's starting place, and the clear ground round that. */
const START = { inset: 3, clear: 2 } as const;
/** From the stream to the party's edge, to the objective's piece, and along the road before it may bend or branch. */
const STREAM_ROOM = { edge: 10, piece: 8, before: 3, after: 5 } as const;

function drawFrame({ setting }: PieceSet, main: MapPiece, random: Random): PartyFrame {
  const from = random.pick(setting.layout.from);
  const [length, breadth] = [random.whole(...LENGTH), random.whole(...BREADTH)];
  if (from === 'west' || from === 'east') return new PartyFrame(from, length, breadth);
  const least = main.width + ROAD_ROOM.piece + ROAD_ROOM.edge + 1;
  return new PartyFrame(from, length - TALL_MAP, Math.max(breadth + TALL_MAP, least));
}

/** The place of the objective's piece, in the frame. */
function drawSite(
  frame: PartyFrame,
  main: MapPiece,
  central: boolean,
  isAhead: boolean,
  random: Random,
): Box {
  const size = frame.turned(main);
  const [along, across] = [frame.length - size.width, frame.breadth - size.height];
  const x = central ? along >> 1 : along - random.whole(...BEHIND);
  if (isAhead) return boxOfSize({ x, y: (across >> 1) + random.whole(-1, 1) }, size);
  const spare = random.whole(1, Math.min(across - ROAD_ROOM.piece - ROAD_ROOM.edge, (across - 1) >> 1));
  // Doors mostly face south, so the road mostly passes there.
  return boxOfSize({ x, y: random.chance(frame.isTall ? 0.5 : 0.75) ? spare : across - spare }, size);
}

function areaOnMap(site: PlacedPiece): NamedArea {
  const { name, left, right, top, bottom } = site.piece.area!;
  const [from, to] = [onCanvas(site, { x: left, y: top }), onCanvas(site, { x: right, y: bottom })];
  return { name, left: from.x, top: from.y, right: to.x, bottom: to.y };
}

export function layOutTerrain(set: PieceSet, random: Random, { central, alarm }: TerrainOptions): JobTerrain {
  const { layout, stream, crossings } = set.setting;
  const main = random.pick(set.pieces.filter(({ area }) => area));
  const [frame, plan] = [drawFrame(set, main, random), ROAD_PLANS[layout.roads]];
  const { length, breadth, onMap } = frame;
  const { width, height } = frame.turned({ width: length, height: breadth });
  const canvas = new MapCanvas(set, random, width, height);
  const piece = drawSite(frame, main, central, plan.isAhead, random);
  const { left, top } = frame.boxOnMap(piece);
  const site = canvas.stamp(main, { x: left, y: top }, USE.piece);

  const { edge, piece: gap, before, after } = STREAM_ROOM;
  const hasStream =
    random.chance(stream) && crossings.length > 0 && !frame.isTall && piece.left - gap >= edge;
  const midway = hasStream ? random.whole(edge, piece.left - gap) : (piece.left + START.inset) >> 1;
  const straight = hasStream ? ([midway - before, midway + after] as const) : ([midway, midway] as const);
  const traces = plan.roads({ length, breadth, piece, straight, random }).map(traceThrough);
  const onRoad = (x: number): Point =>
    onMap({ x, y: sortedBy(traces.flat(), (at) => Math.abs(at.x - x))[0]!.y });
  const trace = traces.flat().map(onMap);
  const toRoad = layRoads(canvas, trace);
  if (hasStream) layStream(canvas, onRoad(midway));

  const [near, far] = [onRoad(START.inset), onRoad(length - START.inset)];
  for (const end of [near, far]) canvas.take(squareAt(end, START.clear), USE.start);
  layRows(canvas, frame, piece.left);
  placeLandmarks(canvas, trace, onRoad(straight[1]));
  const wall = reserveWall(canvas, frame, site);
  placePieces(canvas, toRoad);
  layFootpaths(canvas, frame);
  buildWall(canvas, wall);

  const area = areaOnMap(site);
  placeLamps(canvas, [near, far, ...trace]);
  if (alarm) placeAlarm(canvas, alarm, boxMiddle(area));
  fillWithRock(canvas);
  scatterProps(canvas);
  paintPatches(canvas);
  paintFields(canvas);
  scatterDecals(canvas);
  return { canvas, frame, area, near, far };
}

// Where the large things go: the objective's piece, the road past it, a stream, and other pieces on what is left.
import { grown, squareAt } from '../../geometry/box.ts';
import { type Point, clamp } from '../../geometry/point.ts';
import type { PieceSet } from '../pieces/library.ts';
import type { MapPiece, NamedArea } from '../pieces/piece.ts';
import { type Random, sortedBy } from '../random.ts';
import { ANY_USE, MapCanvas, USE, boxOfSize, boxMiddle, onCanvas } from './canvas.ts';
import { layFootpaths } from './footpaths.ts';
import { paintPatches, scatterDecals } from './ground.ts';
import { curveThrough, layRoad } from './road.ts';
import { placeAlarm, placeLamps, scatterProps } from './scatter.ts';
import { layStream } from './stream.ts';

export interface TerrainOptions {
  /** Whether the objective's piece is in the middle, rather than at the far end. */
  readonly central: boolean;
  /** A common piece to stand near the objective. */
  readonly alarm?: string;
}

export interface JobTerrain {
  readonly canvas: MapCanvas;
  readonly area: NamedArea;
  /** On the road, at the end that the party comes from and at the other. */
  readonly near: Point;
  readonly far: Point;
}

// All in metres, and pairs are the least and the most.
const WIDTH = [34, 40] as const;
const HEIGHT = [24, 28] as const;
/** From the far edge to the objective's piece. */
const BEHIND = [2, 6] as const;
/** From the road's middle to that piece, and to the map's edge. */
const ROADSIDE = 2;
const ROAD_MARGIN = 4;
/** The most that the road shifts between two of its waypoints, and bows out round that piece. */
const ROAD_BEND = 5;
const ROAD_BOW = 2.5;
/** From the map's edge to each end's starting place, and the clear ground round that. */
const START = { inset: 3, clear: 2 } as const;
/** From the stream to the party's edge, to the objective's piece, and along the road before it may bend. */
const STREAM_ROOM = { edge: 10, piece: 6, level: 3 } as const;
/** How far a piece may be put from the best place that it has. */
const LOOSENESS = 7;
/** The share of the map that pieces may cover. */
const MOST_COVERED = 0.56;

function placePieces(canvas: MapCanvas, pieces: readonly MapPiece[], road: (x: number) => number): void {
  const { random } = canvas;
  const sizeOf = ({ width, height }: Pick<MapPiece, 'width' | 'height'>): number => width * height;
  let room = canvas.placed.reduce((left, { piece }) => left - sizeOf(piece), MOST_COVERED * sizeOf(canvas));
  // Large pieces tend to go first, while there is room for them.
  for (const piece of sortedBy(pieces, (one) => -Math.sqrt(sizeOf(one)) * random.real(0.4, 1))) {
    if (sizeOf(piece) > room) continue;
    const places = canvas.tiles.filter((at) => {
      const box = boxOfSize(at, piece);
      return canvas.fits(box, ANY_USE, 1) && !canvas.has(grown(box, 1), USE.piece);
    });
    const [best] = sortedBy(places, (at) => {
      const doors = piece.entrances.length > 0 ? piece.entrances.map(({ y }) => y) : [piece.height / 2];
      const toRoad = doors.map((y) => Math.abs(at.y + y - road(at.x + piece.width / 2)));
      return Math.min(...toRoad) + random.real(0, LOOSENESS);
    });
    if (!best) continue;
    canvas.stamp(piece, best, USE.piece);
    room -= sizeOf(piece);
  }
}

export function layOutTerrain(set: PieceSet, random: Random, { central, alarm }: TerrainOptions): JobTerrain {
  const [width, height] = [random.whole(...WIDTH), random.whole(...HEIGHT)];
  const canvas = new MapCanvas(set, random, width, height);
  const fromWest = random.chance(0.5);
  /** The x that is so far from the party's edge. */
  const xAt = (metres: number): number => (fromWest ? metres : width - metres);

  const main = random.pick(set.pieces.filter(({ area }) => area));
  const front = central ? Math.floor((width - main.width) / 2) : width - main.width - random.whole(...BEHIND);
  const back = front + main.width;
  // Doors mostly face south, so the road mostly passes there.
  const passesSouth = random.chance(0.75);
  const spare = random.whole(1, height - main.height - ROADSIDE - ROAD_MARGIN);
  const top = passesSouth ? spare : height - main.height - spare;
  const site = canvas.stamp(main, { x: Math.min(xAt(front), xAt(back)), y: top }, USE.piece);

  const passing = passesSouth ? site.bottom + ROADSIDE : site.top - ROADSIDE;
  const bent = (y: number, run: number): number => {
    const most = Math.min(ROAD_BEND, Math.floor(run / 2));
    const inward = y > height / 2 ? -1 : 1;
    const by = random.whole(most >> 1, most) * (random.chance(0.7) ? inward : -inward);
    return clamp(y + by, ROAD_MARGIN, height - ROAD_MARGIN);
  };
  const { edge, piece: gap, level } = STREAM_ROOM;
  const hasStream = random.chance(set.setting.stream) && front - gap >= edge;
  const midway = hasStream ? random.whole(edge, front - gap) : Math.floor(front / 2);
  const flat = hasStream ? level : 0;
  const midwayY = bent(passing, front - midway - flat);
  const bow = random.real(0, ROAD_BOW) * (passesSouth ? 1 : -1);
  const bowed = clamp(passing + bow, ROAD_MARGIN - 1, height - ROAD_MARGIN + 1);
  const waypoints = [
    [0, bent(midwayY, midway - flat)],
    [midway - flat, midwayY],
    [midway + flat, midwayY],
    [front, passing],
    [(front + back) / 2, bowed],
    [back, passing],
    [width + 1, bent(passing, width - back)],
  ].map(([along, y]) => ({ x: along!, y: y! }));
  const course = curveThrough(waypoints);
  const road = (x: number): number => course(xAt(x));
  layRoad(canvas, road);
  if (hasStream) layStream(canvas, { x: xAt(midway), y: midwayY });

  const [near, far] = [START.inset, width - START.inset].map((along) => ({
    x: xAt(along),
    y: course(along),
  }));
  for (const end of [near!, far!]) canvas.take(squareAt(end, START.clear), USE.start);
  placePieces(
    canvas,
    set.pieces.filter((piece) => !piece.area),
    road,
  );
  layFootpaths(canvas);

  const { name, left, right, top: north, bottom } = site.piece.area!;
  const [from, to] = [onCanvas(site, { x: left, y: north }), onCanvas(site, { x: right, y: bottom })];
  const area = { name, left: from.x, top: from.y, right: to.x, bottom: to.y };
  placeLamps(canvas, road, [near!, far!]);
  if (alarm) placeAlarm(canvas, alarm, boxMiddle(area));
  scatterProps(canvas);
  paintPatches(canvas);
  scatterDecals(canvas);
  return { canvas, area, near: near!, far: far! };
}

// Where people can stand on a finished terrain, by the rules' own measure.
import { type Box, boxHolds, grown } from '../../geometry/box.ts';
import { type Point, direction, distance, moved } from '../../geometry/point.ts';
import type { Level } from '../../rules/state/level.ts';
import { regionAt, regionsOf } from '../../world/regions.ts';
import { type World, buildWorld, cellCentre, changedWorld, isFree } from '../../world/world.ts';
import { type MapCanvas, boxMiddle, onCanvas } from '../terrain/canvas.ts';

/** Every second cell of the navigation grid is a spot, each way. */
const STRIDE = 2;
/** Metres between two people, at least. */
const ELBOW_ROOM = 1.2;
/** Metres from the edge of a prop's piece to someone who shelters behind it. */
const BEHIND_COVER = 0.5;
/** Metres from a train's line to anyone, at least. */
const LINESIDE = 0.5;

/** A terrain on which the people of a job cannot be placed. Another is drawn instead. */
export class NoRoom extends Error {}

export interface GuardPost extends Point {
  /** Whether a piece marks it. Otherwise it is only behind some cover. */
  readonly marked: boolean;
}

export class FreeSpots {
  /** With the doors shut. */
  readonly world: World;
  /** Each can be walked to from every other. */
  readonly all: readonly Point[];
  /** The lines that trains run on. */
  readonly lines: readonly Box[];
  readonly #taken: Point[] = [];

  constructor({ bounds, shapes, doors, trains = [] }: Level) {
    this.lines = trains.map(({ shape }) => grown(shape.outline.box, LINESIDE));
    this.world = buildWorld(bounds, shapes);
    const ways = changedWorld(
      this.world,
      [],
      doors.map(({ shape }) => shapes[shape]!),
    );
    const [largest] = [...regionsOf(ways).sizes].reduce((a, b) => (b[1] > a[1] ? b : a), [-1, 0]);
    const all: Point[] = [];
    for (let row = STRIDE; row < ways.rows - STRIDE; row += STRIDE) {
      for (let column = STRIDE; column < ways.columns - STRIDE; column += STRIDE) {
        const at = cellCentre(ways, column, row);
        if (isFree(this.world, at) && regionAt(ways, at) === largest) all.push(at);
      }
    }
    this.all = all.filter((at) => !this.lines.some((line) => boxHolds(line, at)));
  }

  isVacant(at: Point): boolean {
    return this.#taken.every((other) => distance(other, at) >= ELBOW_ROOM);
  }

  /** The nearest vacant spot that `suits`, no farther than `within`. */
  nearest(wanted: Point, within = Infinity, suits: (at: Point) => boolean = () => true): Point | undefined {
    let best: Point | undefined;
    for (const at of this.all) {
      const metres = distance(at, wanted);
      if (metres < within && this.isVacant(at) && suits(at)) [best, within] = [at, metres];
    }
    return best;
  }

  /** As `nearest`, and it is then no longer vacant. Throws `NoRoom`. */
  take(wanted: Point, within?: number, suits?: (at: Point) => boolean): Point {
    const at = this.nearest(wanted, within, suits);
    if (!at) throw new NoRoom();
    this.#taken.push(at);
    return at;
  }

  /** The pieces' posts, and the far side of each scattered prop as seen from `threat`. */
  posts({ placed }: MapCanvas, threat: Point): GuardPost[] {
    return placed.flatMap((one) => {
      const { posts, width, height } = one.piece;
      const away = direction(threat, boxMiddle(one));
      const depth = (Math.abs(away.x) * width + Math.abs(away.y) * height) / 2 + BEHIND_COVER;
      const marked = posts.length > 0;
      if (!marked && !one.hasSolids) return [];
      const wanted = marked ? posts.map((post) => onCanvas(one, post)) : [moved(boxMiddle(one), away, depth)];
      return wanted.flatMap((place) => {
        const at = this.nearest(place, 1);
        return at ? [{ ...at, marked }] : [];
      });
    });
  }
}

import { type Box, boxAround, grown } from '../geometry/box.ts';
import { type Point, between, clamp, distance } from '../geometry/point.ts';

/** Screen pixels to a metre at each step of the zoom. Each keeps the art's pixels even, or nearly. */
const SCALES = [16, 24, 32, 48, 64, 96, 128, 192];
/** Metres of map that the first zoom shows from top to bottom, at least. */
const FIRST_HEIGHT = 14.5;
/** The share of the screen, at each edge, that the HUD may cover and the action is kept out of. */
const EDGE = { x: 0.2, y: 0.2 } as const;
/** When the camera moves by itself, it shows no more than this share of what lies beyond the map's edge. */
const VOID = { x: 0.03, y: 0.12 } as const;
/** Milliseconds in which the camera covers half of the way that is left. */
const HALF_WAY = 130;

/** What part of the map is on the screen. */
export class Camera {
  centre: Point = { x: 0, y: 0 };
  scale = 48;
  width = 1280;
  height = 720;
  bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private goal: Point | undefined;

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.scale + this.width / 2,
      y: (y - this.centre.y) * this.scale + this.height / 2,
    };
  }

  toMap({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.centre.x,
      y: (y - this.height / 2) / this.scale + this.centre.y,
    };
  }

  get view(): Box {
    return boxAround([this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height })]);
  }

  /** The first view of a map: zoomed for the window, on these places. */
  open(bounds: Box, places: readonly Point[]): void {
    this.bounds = bounds;
    this.scale = SCALES.findLast((scale) => scale * FIRST_HEIGHT <= this.height) ?? SCALES[0]!;
    const { left, top, right, bottom } = places.length > 0 ? boxAround(places) : bounds;
    this.goal = undefined;
    this.centre = this.held({ x: (left + right) / 2, y: (top + bottom) / 2 }, VOID);
    if (places[0]) this.show([places[0]]);
    this.advance(Infinity);
  }

  /** Moves the map by so many screen pixels. */
  drag(dx: number, dy: number): void {
    this.goal = undefined;
    this.moveTo({ x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale });
  }

  /** Zooms by steps, keeping the place under `about` where it is. */
  zoom(steps: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const place = this.toMap(about);
    this.scale = SCALES[clamp(SCALES.indexOf(this.scale) + steps, 0, SCALES.length - 1)]!;
    const now = this.toScreen(place);
    this.drag(about.x - now.x, about.y - now.y);
  }

  centreOn(place: Point): void {
    this.goal = this.held(place, VOID);
  }

  /** Pans just far enough to bring these places clear of the HUD. If not all fit, the last wins. */
  show(places: readonly Point[]): void {
    const reachX = ((0.5 - EDGE.x) * this.width) / this.scale;
    const reachY = ((0.5 - EDGE.y) * this.height) / this.scale;
    const from = this.goal ?? this.centre;
    let goal = from;
    for (const { x, y } of places)
      goal = { x: clamp(goal.x, x - reachX, x + reachX), y: clamp(goal.y, y - reachY, y + reachY) };
    if (distance(goal, from) > 0) this.goal = this.held(goal, VOID);
  }

  /** With an infinite `ms` it gets there at once. */
  advance(ms: number): void {
    if (!this.goal) return this.moveTo(this.centre);
    this.moveTo(between(this.centre, this.goal, 1 - HALF_WAY / (HALF_WAY + ms)));
    if (distance(this.centre, this.goal) * this.scale < 0.5) this.goal = undefined;
  }

  private moveTo(centre: Point): void {
    this.centre = this.held(centre);
  }

  /** Clamps the camera's centre, so that the map's edge comes no farther on to the screen than `edge`. */
  private held({ x, y }: Point, edge: Point = EDGE): Point {
    const { left, top, right, bottom } = grown(this.bounds, 0.5);
    const along = (value: number, from: number, to: number, reach: number): number =>
      to - from <= 2 * reach ? (from + to) / 2 : clamp(value, from + reach, to - reach);
    return {
      x: along(x, left, right, ((0.5 - edge.x) * this.width) / this.scale),
      y: along(y, top, bottom, ((0.5 - edge.y) * this.height) / this.scale),
    };
  }
}

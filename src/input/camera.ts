import { type Box, boxAround, boxesMeet, grown } from '../geometry/box.ts';
import { type Point, between, clamp, distance } from '../geometry/point.ts';
import { clearingAmong, figureAt, standingRoomIn } from './clearing.ts';
import { makeObservable } from '../game/observable.ts';

/** Screen pixels to a metre at each step of the zoom. Each keeps the art's pixels even, or nearly. */
const SCALES = [16, 24, 32, 48, 64, 96, 128, 192];
/** The first zoom shows this many metres from top to bottom, unless that would take it below the least scale. */
const FIRST = { height: 14.5, leastScale: 24 } as const;
/** The share of the screen, at each edge, that the action is kept out of. */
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
  /** The boxes on the screen that the HUD covers. */
  private panels: readonly Box[] = [];
  private layout = '';
  private free: Box | undefined;
  private goal: Point | undefined;
  /** What was last brought into view. It is kept clear of panels until the player looks elsewhere. */
  private subject: { readonly places: readonly Point[]; readonly zooms: boolean } | undefined;
  /** The zoom that the player chose, while `frame` has left it. */
  private chosenScale: number | undefined;

  constructor() {
    // What is pinned to the map must move with it, even while the game stands still.
    makeObservable(this, ['centre', 'scale', 'width', 'height']);
  }

  toScreen({ x, y }: Point, centre = this.centre): Point {
    return {
      x: (x - centre.x) * this.scale + this.width / 2,
      y: (y - centre.y) * this.scale + this.height / 2,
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

  get screen(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  /** The largest part of the screen that no panel covers. */
  get clearing(): Box {
    return this.free ?? this.screen;
  }

  /** Whether any of a box on the screen is under a panel or beyond the edge. */
  hides(box: Box): boolean {
    const beyond = box.left < 0 || box.top < 0 || box.right > this.width || box.bottom > this.height;
    return beyond || this.panels.some((panel) => boxesMeet(panel, box));
  }

  setPanels(panels: readonly Box[]): void {
    const layout = JSON.stringify([this.screen, panels]);
    if (layout === this.layout) return;
    [this.layout, this.panels] = [layout, panels];
    this.free = panels.length > 0 ? clearingAmong(this.screen, panels) : undefined;
    this.uncover();
  }

  /** The first view of a map: zoomed for the window, on these places. If not all fit, the first wins. */
  open(bounds: Box, places: readonly Point[]): void {
    this.bounds = bounds;
    const fitting = SCALES.findLast((scale) => scale * FIRST.height <= this.height) ?? 0;
    this.scale = Math.max(fitting, FIRST.leastScale);
    const { left, top, right, bottom } = places.length > 0 ? boxAround(places) : bounds;
    this.goal = this.chosenScale = undefined;
    this.centre = this.held({ x: (left + right) / 2, y: (top + bottom) / 2 }, VOID);
    this.setPanels([]);
    this.show(places.slice(0, 1));
    this.keepClear(places.toReversed());
    this.advance(Infinity);
  }

  /** Moves the map by so many screen pixels, until its edge has come into the clearing. */
  drag(dx: number, dy: number): void {
    this.goal = this.subject = undefined;
    const wanted = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
    const { left, top, right, bottom } = this.bounds;
    const corner = { x: clamp(wanted.x, left, right), y: clamp(wanted.y, top, bottom) };
    const held = this.held(wanted, EDGE);
    const limits = boxAround([this.centre, held, this.cleared(held, [corner])]);
    this.centre = {
      x: clamp(wanted.x, limits.left, limits.right),
      y: clamp(wanted.y, limits.top, limits.bottom),
    };
  }

  /** Zooms by steps, keeping the place under `about` where it is. */
  zoom(steps: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const place = this.toMap(about);
    this.scale = SCALES[clamp(SCALES.indexOf(this.scale) + steps, 0, SCALES.length - 1)]!;
    this.chosenScale = undefined;
    const now = this.toScreen(place);
    this.drag(about.x - now.x, about.y - now.y);
  }

  centreOn(place: Point): void {
    this.subject = { places: [place], zooms: false };
    this.goal = this.cleared(this.held(place, VOID), [place]);
  }

  /** Puts a place in the middle of what the panels leave free, as far as the map's edge allows. */
  centreInClearing(place: Point): void {
    this.subject = { places: [place], zooms: false };
    this.goal = this.middled([place], this.clearing);
  }

  /** Pans just far enough to bring these places well on to the screen. If not all fit, the last wins. */
  show(places: readonly Point[]): void {
    if (places.length === 0) return;
    const from = this.goal ?? this.centre;
    const [x, y] = [EDGE.x * this.width, EDGE.y * this.height];
    const goal = this.panned(from, places, {
      left: x,
      top: y,
      right: this.width - x,
      bottom: this.height - y,
    });
    if (distance(goal, from) > 0) this.goal = this.held(goal, VOID);
    this.keepClear(places);
  }

  /** Stays still unless one of these places is hidden. If not all fit, the last wins. */
  keepClear(places: readonly Point[]): void {
    this.subject = { places, zooms: false };
    this.uncover();
  }

  /** As `keepClear`, but puts them in the middle of the clearing, and zooms out if that is what it takes. */
  frame(places: readonly Point[]): void {
    this.subject = { places, zooms: true };
    this.uncover();
  }

  /** Goes back to the zoom that the player chose. */
  restoreZoom(): void {
    [this.scale, this.chosenScale] = [this.chosenScale ?? this.scale, undefined];
  }

  /** With an infinite `ms` it gets there at once. */
  advance(ms: number): void {
    const near = grown(this.bounds, Math.min(this.width, this.height) / 2 / this.scale);
    if (!this.goal && !boxesMeet(near, this.view)) this.centre = this.held(this.centre, EDGE);
    if (!this.goal) return;
    this.centre = between(this.centre, this.goal, 1 - HALF_WAY / (HALF_WAY + ms));
    if (distance(this.centre, this.goal) * this.scale < 0.5) this.goal = undefined;
  }

  private uncover(): void {
    const { places = [], zooms = false } = this.subject ?? {};
    const from = this.goal ?? this.centre;
    if (!places.some((place) => this.hides(figureAt(this.toScreen(place, from), this.scale)))) return;
    while (zooms && !this.fits(places) && this.scale > SCALES[0]!) {
      this.chosenScale ??= this.scale;
      this.scale = SCALES[SCALES.indexOf(this.scale) - 1]!;
    }
    this.goal = zooms ? this.middled(places, this.standingRoom) : this.cleared(from, places);
  }

  /** The centre that puts these places in the middle of a box on the screen, as far as the map's edge allows. */
  private middled(places: readonly Point[], room: Box): Point {
    const box = boxAround(places);
    const middle = {
      x: (box.left + box.right - (room.left + room.right - this.width) / this.scale) / 2,
      y: (box.top + box.bottom - (room.top + room.bottom - this.height) / this.scale) / 2,
    };
    return this.cleared(this.held(middle, VOID), places);
  }

  private get standingRoom(): Box {
    return standingRoomIn(this.clearing, this.scale);
  }

  private fits(places: readonly Point[]): boolean {
    const [box, room] = [boxAround(places), this.standingRoom];
    return (
      (box.right - box.left) * this.scale <= room.right - room.left &&
      (box.bottom - box.top) * this.scale <= room.bottom - room.top
    );
  }

  private cleared(centre: Point, places: readonly Point[]): Point {
    return this.panned(centre, places, this.standingRoom);
  }

  /** The nearest centre from which each place in turn is within a box on the screen. */
  private panned(centre: Point, places: readonly Point[], { left, top, right, bottom }: Box): Point {
    return places.reduce((from, place) => {
      const { x, y } = this.toScreen(place, from);
      return {
        x: from.x + (x - clamp(x, left, right)) / this.scale,
        y: from.y + (y - clamp(y, top, bottom)) / this.scale,
      };
    }, centre);
  }

  /** Clamps the camera's centre, so that the map's edge comes no farther on to the screen than `edge`. */
  private held({ x, y }: Point, edge: Point): Point {
    const { left, top, right, bottom } = grown(this.bounds, 0.5);
    const along = (value: number, from: number, to: number, reach: number): number =>
      to - from <= 2 * reach ? (from + to) / 2 : clamp(value, from + reach, to - reach);
    return {
      x: along(x, left, right, ((0.5 - edge.x) * this.width) / this.scale),
      y: along(y, top, bottom, ((0.5 - edge.y) * this.height) / this.scale),
    };
  }
}

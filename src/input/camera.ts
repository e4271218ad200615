import { makeObservable } from '../game/observable.ts';
import { boxAround, boxesMeet, boxHolds, cornersOf, grown, squareAt, type Box } from '../geometry/box.ts';
import { between, clamp, distance, toCentimetre, type Point } from '../geometry/point.ts';
import { clearingAmong, figureAt } from './clearing.ts';
import {
  centreClearing,
  centreHeld,
  centrePanned,
  centreWithin,
  fitsIn,
  standingRoom,
  VOID,
} from './framing.ts';
import { fromInset, insetOn, insetView, toInset, type Inset } from './inset.ts';

/** Screen pixels to a metre at each step of the zoom. Each keeps the art's pixels even, or nearly. */
const SCALES = [16, 24, 32, 48, 64, 96, 128, 192];
/** The first zoom shows this many metres from top to bottom, unless people would then be under 32 pixels tall. */
const FIRST = { height: 14.5, leastScale: 48 } as const;
/** Steps of the zoom by which a close-up is closer. */
const CLOSE_UP = 2;
/** The share of the screen, at each edge, that the action is kept out of. */
const EDGE = { x: 0.2, y: 0.2 } as const;
/** Milliseconds in which the camera covers half of the way that is left. */
const HALF_WAY = 130;

/** What has been brought into view. */
interface Subject {
  readonly places: readonly Point[];
  /** If they have to be moved to, they are put in the middle of the clearing. */
  readonly isFramed?: boolean;
  /** Shown as well, in an inset if need be. */
  readonly far?: Point;
  /** The camera does not move for `far`. */
  readonly isSteady?: boolean;
}

/** What part of the map is on the screen. */
export class Camera {
  centre: Point = { x: 0, y: 0 };
  scale = 48;
  width = 1280;
  height = 720;
  bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  inset: Inset | undefined;
  /** The boxes on the screen that the HUD covers. */
  private panels: readonly Box[] = [];
  private layout = '';
  private free: Box | undefined;
  private goal: Point | undefined;
  /** What was last brought into view. It is kept clear of panels until the player looks elsewhere. */
  private subject: Subject | undefined;
  /** The player's own view, during a close-up. */
  private chosen: { readonly scale: number; readonly centre: Point } | undefined;

  constructor() {
    // What is pinned to the map must move with it, even while the game stands still.
    makeObservable(this, ['centre', 'scale', 'width', 'height', 'inset']);
  }

  toScreen({ x, y }: Point, centre = this.centre): Point {
    return {
      x: (x - centre.x) * this.scale + this.width / 2,
      y: (y - centre.y) * this.scale + this.height / 2,
    };
  }

  /** Where a place is seen: in the inset if that has it, and nowhere if it is under the inset or well off the screen. */
  seenAt(place: Point): Point | undefined {
    const [{ inset, scale }, there] = [this, this.toScreen(place)];
    const inInset = inset && toInset(inset, scale, place);
    if (inInset && boxHolds(inset.box, inInset) && this.hides(squareAt(there, 0))) return inInset;
    return boxHolds(grown(this.screen, scale), there) && !(inset && boxHolds(inset.box, there))
      ? there
      : undefined;
  }

  isInInset(place: Point): boolean {
    return this.inset !== undefined && boxHolds(grown(insetView(this.inset, this.scale), -0.5), place);
  }

  /** Whether someone standing there is wholly in view, or in the inset. */
  shows(place: Point): boolean {
    return this.isInInset(place) || !this.hides(figureAt(this.toScreen(place, this.goal), this.scale));
  }

  /** The place under a pixel, be that in the inset or not. It is to the centimetre, which keeps replays and links short. */
  toMap(pixel: Point): Point {
    const { inset, scale } = this;
    return toCentimetre(
      inset && boxHolds(inset.box, pixel) ? fromInset(inset, scale, pixel) : this.under(pixel),
    );
  }

  private under({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.centre.x,
      y: (y - this.height / 2) / this.scale + this.centre.y,
    };
  }

  get view(): Box {
    return boxAround(cornersOf(this.screen).map((corner) => this.under(corner)));
  }

  /** All that has to be drawn: the view and the inset's. */
  get drawn(): Box {
    const { inset, scale, view } = this;
    return inset ? boxAround([view, insetView(inset, scale)].flatMap(cornersOf)) : view;
  }

  get screen(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  /** The largest part of the screen that no panel covers. */
  get clearing(): Box {
    return this.free ?? this.screen;
  }

  /** Whether any of a box on the screen is under a panel or the inset, or beyond the edge. */
  hides(box: Box): boolean {
    const beyond = box.left < 0 || box.top < 0 || box.right > this.width || box.bottom > this.height;
    return (
      beyond ||
      [...this.panels, ...(this.inset ? [this.inset.box] : [])].some((panel) => boxesMeet(panel, box))
    );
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
    this.goal = this.chosen = undefined;
    this.centre = centreHeld(this, { x: (left + right) / 2, y: (top + bottom) / 2 }, VOID);
    this.setPanels([]);
    this.show(places.slice(0, 1));
    this.keepClear(places.toReversed());
    this.advance(Infinity);
  }

  /** Moves the map by so many screen pixels, until its edge has come into the clearing. */
  drag(dx: number, dy: number): void {
    this.goal = this.subject = this.inset = undefined;
    const wanted = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
    const { left, top, right, bottom } = this.bounds;
    const corner = { x: clamp(wanted.x, left, right), y: clamp(wanted.y, top, bottom) };
    const held = centreHeld(this, wanted, EDGE);
    const limits = boxAround([this.centre, held, centreClearing(this, held, [corner])]);
    this.centre = {
      x: clamp(wanted.x, limits.left, limits.right),
      y: clamp(wanted.y, limits.top, limits.bottom),
    };
  }

  /** Zooms by steps, keeping the place under `about` where it is. */
  zoom(steps: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const place = this.under(about);
    this.scale = SCALES[clamp(SCALES.indexOf(this.scale) + steps, 0, SCALES.length - 1)]!;
    this.chosen = undefined;
    const now = this.toScreen(place);
    this.drag(about.x - now.x, about.y - now.y);
  }

  centreOn(place: Point): void {
    [this.subject, this.inset] = [{ places: [place] }, undefined];
    this.goal = centreClearing(this, centreHeld(this, place, VOID), [place]);
  }

  /** Puts a place in the middle of what the panels leave free, as far as the map's edge allows. */
  centreInClearing(place: Point): void {
    [this.subject, this.inset] = [{ places: [place] }, undefined];
    this.goal = centreWithin(this, [place], this.clearing);
  }

  /** Pans just far enough to bring these places well on to the screen. If not all fit, the last wins. */
  show(places: readonly Point[]): void {
    if (places.length === 0) return;
    const from = this.goal ?? this.centre;
    const [x, y] = [EDGE.x * this.width, EDGE.y * this.height];
    const goal = centrePanned(this, from, places, {
      left: x,
      top: y,
      right: this.width - x,
      bottom: this.height - y,
    });
    if (distance(goal, from) > 0) this.goal = centreHeld(this, goal, VOID);
    this.keepClear(places);
  }

  /** Stays still unless one of these places is hidden. If not all fit, the last wins. */
  keepClear(places: readonly Point[]): void {
    this.subject = { places };
    this.uncover();
  }

  /**
   * As `keepClear`, but puts them in the middle of the clearing. `far` is brought in with them if all fit, and is
   * otherwise shown in an inset. With `isSteady` it is shown there whenever it is hidden.
   */
  frame(places: readonly Point[], far?: Point, isSteady = false): void {
    this.subject = { places, far, isSteady, isFramed: true };
    this.uncover();
  }

  /** Cuts to a place, close. Without one, cuts back to the player's view. */
  closeUp(place: Point | undefined): void {
    if ((place === undefined) === (this.chosen === undefined)) return;
    const { scale, centre } = this.chosen ?? { scale: this.scale, centre: this.goal ?? this.centre };
    this.chosen = place && { scale, centre };
    this.scale = place ? SCALES[Math.min(SCALES.indexOf(scale) + CLOSE_UP, SCALES.length - 1)]! : scale;
    this.centre = place ? centreWithin(this, [place], standingRoom(this)) : centre;
    this.goal = this.subject = this.inset = undefined;
  }

  /** With an infinite `ms` it gets there at once. */
  advance(ms: number): void {
    const near = grown(this.bounds, Math.min(this.width, this.height) / 2 / this.scale);
    if (!this.goal && !boxesMeet(near, this.view)) this.centre = centreHeld(this, this.centre, EDGE);
    if (!this.goal) return;
    this.centre = between(this.centre, this.goal, 1 - HALF_WAY / (HALF_WAY + ms));
    if (distance(this.centre, this.goal) * this.scale < 0.5) this.goal = undefined;
  }

  private uncover(): void {
    const { places = [], far, isFramed, isSteady } = this.subject ?? {};
    const figureOn = (place: Point): Box => figureAt(this.toScreen(place, this.goal), this.scale);
    const isHidden = (place: Point): boolean => this.hides(figureOn(place));
    const together = far && !isSteady && fitsIn(this, [far, ...places]) ? [far, ...places] : places;
    this.inset = undefined;
    if (together.some(isHidden))
      this.goal = isFramed
        ? centreWithin(this, together, standingRoom(this))
        : centreClearing(this, this.goal ?? this.centre, together);
    if (!far || together.includes(far) || !isHidden(far)) return;
    this.inset = insetOn(far, this.toScreen(far, this.goal), this.clearing, places.map(figureOn));
    // In a narrow clearing it has to cover them, so they move into what it leaves.
    if (!places.slice(-1).some(isHidden)) return;
    const { scale, width, height, bounds, screen, panels, inset } = this;
    const clearing = clearingAmong(screen, [...panels, inset.box]);
    const lens = { scale, width, height, bounds, clearing, toScreen: this.toScreen.bind(this) };
    this.goal = centreClearing(lens, this.goal ?? this.centre, places);
  }
}

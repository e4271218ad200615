import { type Point, clamp, distance, moved } from '../geometry/point.ts';
import type { Camera } from '../input/camera.ts';
import type { Action } from '../input/keys.ts';
import { makeObservable } from '../input/observable.ts';
import { AIM_SCALE } from '../rules/aiming.ts';
import { fighters, targetsOf } from '../rules/state.ts';
import { PARTS } from '../shot/mark.ts';
import { type Button, buttonsOf } from './buttons.ts';
import { openingPlaces, placesOf } from './follow.ts';
import { Orders } from './orders.ts';
import { Pointing } from './pointing.ts';
import type { Session } from './session.ts';
import type { Wish } from '../input/wish.ts';
import type { Unit } from '../rules/unit.ts';

/** Screen pixels a second. */
const PAN_SPEED = 900;
/** The keyboard's cursor moves this many metres at a press, and this many a second when the key is held. */
const CURSOR = { step: 0.25, speed: 7, afterMs: 160 } as const;
/** Metres ahead of a walking leader that the camera looks. */
const LOOK_AHEAD = 1;
const WAYS: Partial<Record<Action, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

function after<T>(list: readonly T[], item: T): T {
  return list[(list.indexOf(item) + 1) % list.length]!;
}

export type Overlay = 'rays' | 'thinking' | 'exposure';

/** What each of the player's actions does, whether it came from a mouse, a key or a finger. */
export class Controls {
  readonly session: Session;
  readonly camera: Camera;
  readonly orders: Orders;
  readonly pointing: Pointing;
  overlays: ReadonlySet<Overlay> = new Set();
  /** Where the mouse is on the screen, while it is the mouse that points. */
  mouse: Point | undefined;
  /** Otherwise the camera cuts to where it is going. */
  glides = true;
  private lastAct: Wish['type'] | undefined;
  private readonly held = new Set<Action>();
  private heldFor = 0;
  private talking = false;

  constructor(session: Session, camera: Camera) {
    this.session = session;
    this.camera = camera;
    this.orders = new Orders(session);
    this.pointing = new Pointing(session, this.orders);
    makeObservable(this, ['overlays']);
    session.playback.listen(({ beat }) => {
      camera.show(placesOf(beat));
      if (beat.event.type !== 'turn-began' && beat.event.type !== 'combat-ended') return;
      Object.assign(this.pointing, { tool: 'auto', aim: 0, part: 'body' });
      if (beat.state.turn === beat.state.team && this.orders.unit) camera.show([this.orders.unit.at]);
    });
  }

  /** Carries out what is being pointed at. The second of two quick clicks, `again`, counts only as another attack. */
  act(again = false): void {
    const { pointing, orders } = this;
    if (this.mouse) pointing.point = this.camera.toMap(this.mouse);
    pointing.update();
    if (again && (this.lastAct !== 'attack' || pointing.wish?.type !== 'attack')) return;
    this.lastAct = pointing.wish?.type;
    if (pointing.wish) {
      orders.give(pointing.wish);
      if (!orders.refused || orders.refused.at < orders.clock) pointing.tool = 'auto';
    } else if (pointing.hovered?.side === this.session.viewer.team) this.select(pointing.hovered.name);
    if (!this.mouse && pointing.wish?.type !== 'attack') pointing.point = pointing.locked = undefined;
  }

  select(name: string): void {
    if (name !== this.orders.selected) Object.assign(this.pointing, { tool: 'auto', aim: 0, part: 'body' });
    this.orders.select(name);
    if (this.orders.unit) this.camera.show([this.orders.unit.at]);
  }

  /** Ends a hand-over, and leaves the new viewer nothing of what the last was doing. */
  takeOver(): void {
    const { session, orders, pointing, camera } = this;
    session.takeOver();
    this.release();
    this.mouse = pointing.point = pointing.locked = orders.refused = undefined;
    orders.select(session.state.leader);
    camera.open(camera.bounds, openingPlaces(session.shown));
  }

  /** Backs out of one thing. False when there was nothing to back out of. */
  cancel(): boolean {
    const { pointing, orders } = this;
    if (orders.confirming) orders.answer(false);
    else if (orders.buffer.queued) orders.buffer.clear();
    else if (pointing.tool !== 'auto') pointing.tool = 'auto';
    else if (!this.mouse && (pointing.point ?? pointing.locked) !== undefined)
      pointing.point = pointing.locked = undefined;
    else return false;
    return true;
  }

  press(action: Action): void {
    const { session, pointing, orders, camera } = this;
    const { team } = session.viewer;
    const own = session.shown.units.filter((unit) => unit.side === team);
    const way = WAYS[action];
    if (way || action.startsWith('pan-')) {
      if (this.held.size === 0) this.heldFor = 0;
      if (way && !this.steers && !this.held.has(action)) this.moveCursor(way, CURSOR.step);
      this.held.add(action);
    } else if (action.startsWith('unit-'))
      this.select(own[Number(action.slice(-1)) - 1]?.name ?? orders.selected);
    else if (action === 'next-unit')
      this.select(
        after(
          fighters(session.shown, team).map(({ name }) => name),
          orders.selected,
        ),
      );
    else if (action === 'next-target') this.nextTarget();
    else if (action === 'confirm') this.act();
    else if (action === 'end-turn') orders.give({ type: 'end-turn' });
    else if (action === 'zoom-in' || action === 'zoom-out') camera.zoom(action === 'zoom-in' ? 1 : -1);
    else if (action === 'centre') camera.centreOn(orders.unit?.at ?? camera.centre);
    else if (action === 'skip') session.skip();
    else if (action === 'rays' || action === 'thinking' || action === 'exposure') {
      const overlays = new Set(this.overlays);
      if (!overlays.delete(action)) overlays.add(action);
      this.overlays = overlays;
    } else {
      const button = orders.unit && buttonsOf(session, orders.unit).find((one) => one.action === action);
      if (button) this.push(button);
    }
  }

  /** A button of the action bar. One that has to be aimed is put away by a second push. */
  push({ action, ability, wish, refusal }: Button): void {
    const { pointing, orders } = this;
    if (wish) orders.give(wish);
    else if (action === 'aim') pointing.aim = (pointing.aim + 1) % AIM_SCALE.length;
    else if (action === 'part') pointing.part = after(PARTS, pointing.part);
    else if (ability === undefined ? pointing.tool === 'spot' : pointing.ability === ability)
      pointing.tool = 'auto';
    else if (refusal) orders.refuse(refusal);
    else {
      if (!this.mouse && pointing.hovered) pointing.point = pointing.hovered.at;
      [pointing.tool, pointing.locked] = [ability === undefined ? 'spot' : { ability }, undefined];
    }
  }

  /** A party card: the target of the ability being aimed if it can be, and otherwise the next to be selected. */
  choose(unit: Unit): void {
    const { pointing, orders } = this;
    if (!pointing.isCandidate(unit)) return this.select(unit.name);
    orders.give({ type: 'use', unit: orders.selected, ability: pointing.ability!, target: unit.name });
    pointing.tool = 'auto';
  }

  /** With no action, lets go of every key, as when the window loses focus. */
  release(action?: Action): void {
    if (action) this.held.delete(action);
    else this.held.clear();
  }

  update(ms: number): void {
    const { session, camera, pointing, orders } = this;
    this.heldFor += ms;
    const way = this.heldWay('');
    const pan = this.heldWay('pan-');
    if (pan) camera.drag((-pan.x * PAN_SPEED * ms) / 1000, (-pan.y * PAN_SPEED * ms) / 1000);
    if (way && !this.steers && this.heldFor > CURSOR.afterMs)
      this.moveCursor(way, (CURSOR.speed * ms) / 1000);
    this.steer(this.steers ? way : undefined);

    // While the player weighs a risky shot, the guard whom it is aimed at does not walk on.
    session.update(orders.confirming ? 0 : ms);
    orders.update(ms);
    const walker = session.poses.find(({ unit, moving }) => unit.name === orders.selected && moving);
    if (walker && session.shown.phase === 'exploring')
      camera.centreOn(moved(walker.at, walker.facing, LOOK_AHEAD));
    const talking = session.adventure.talk !== undefined && !session.playback.busy;
    // A conversation's window takes the lower half of the screen.
    const lowered = talking ? (0.24 * camera.height) / camera.scale : 0;
    if (talking !== this.talking && orders.unit) camera.centreOn(moved(orders.unit.at, WAYS.down!, lowered));
    this.talking = talking;
    camera.advance(this.glides ? ms : Infinity);
    if (this.mouse) pointing.point = camera.toMap(this.mouse);
    pointing.update();
  }

  /** While exploring the direction keys walk the leader, unless a place is being chosen. */
  private get steers(): boolean {
    return this.session.shown.phase === 'exploring' && this.pointing.tool === 'auto';
  }

  private heldWay(prefix: '' | 'pan-'): Point | undefined {
    const held = (name: 'up' | 'left' | 'down' | 'right'): number =>
      Number(this.held.has(`${prefix}${name}`));
    const way = { x: held('right') - held('left'), y: held('down') - held('up') };
    return way.x === 0 && way.y === 0 ? undefined : way;
  }

  private steer(way: Point | undefined): void {
    const { steering, phase } = this.session.state;
    const same =
      way && steering ? Math.sign(steering.x) === way.x && Math.sign(steering.y) === way.y : way === steering;
    if (same || phase !== 'exploring' || !this.session.ready) return;
    if (way) this.orders.buffer.clear();
    this.session.send({ type: 'steer', direction: way });
  }

  private moveCursor(way: Point, metres: number): void {
    const { pointing, orders } = this;
    const locked = pointing.locked === undefined ? undefined : pointing.hovered?.at;
    const from = locked ?? (this.mouse ? undefined : pointing.point) ?? orders.unit?.at;
    if (!from) return;
    const { left, top, right, bottom } = this.camera.bounds;
    const { x, y } = moved(from, way, metres);
    this.mouse = pointing.locked = undefined;
    pointing.exact = true;
    pointing.point = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.camera.show([pointing.point]);
  }

  private nextTarget(): void {
    const { session, pointing, orders } = this;
    const from = orders.unit?.at ?? this.camera.centre;
    const usable = session.shown.units.filter((unit) => pointing.isCandidate(unit));
    const candidates = usable.length > 0 ? usable : targetsOf(session.shown, session.shown.team);
    const targets = candidates.toSorted((a, b) => distance(from, a.at) - distance(from, b.at));
    const now = targets.findIndex(({ name }) => name === pointing.locked);
    const next = targets[(now + 1) % targets.length];
    if (!next) return orders.refuse({ reason: 'no-target' });
    this.mouse = undefined;
    [pointing.locked, pointing.point] = [next.name, next.at];
    this.camera.show([from, next.at]);
  }
}

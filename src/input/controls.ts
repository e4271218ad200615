import { makeObservable } from '../game/observable.ts';
import type { Session } from '../game/session.ts';
import { clamp, distance, moved, type Point } from '../geometry/point.ts';
import { targetsOf } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { AIM_SCALE } from '../shot/aim.ts';
import { PARTS } from '../shot/mark.ts';
import { buttonsOf, type Button } from './buttons.ts';
import type { Camera } from './camera.ts';
import { CommandQueue } from './command-queue.ts';
import { Follow, openingPlaces, placesRound } from './follow.ts';
import type { Intent } from './intent.ts';
import type { Action } from './keys.ts';
import { Pointing } from './pointing.ts';
import { SceneCamera } from './scene-camera.ts';

/** Screen pixels a second. */
const PAN_SPEED = 900;
/** The keyboard's cursor moves this many metres at a press, and this many a second when the key is held. */
const CURSOR = { step: 0.25, speed: 7, afterMs: 160 } as const;
/** Metres ahead of a walking leader that the camera looks. */
const LOOK_AHEAD = 1;
/** At a higher speed of animations, a close-up would be only a flicker. */
const FASTEST_CUT = 2;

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
  readonly commands: CommandQueue;
  readonly pointing: Pointing;
  overlays: ReadonlySet<Overlay> = new Set();
  /** The list of rounds is open. */
  pickingRounds = false;
  /** Where the mouse is on the screen, while it is the mouse that points. */
  mouse: Point | undefined;
  /** Whether the camera pans smoothly. Otherwise it jumps. */
  glides = true;
  /** Each hears the name of every action and ability that the player uses, by whatever means. */
  readonly onUse = new Set<(name: string) => void>();
  private lastAct: Intent['type'] | undefined;
  private readonly held = new Set<Action>();
  private heldFor = 0;
  private readonly sceneCamera = new SceneCamera();
  private readonly follow: Follow;

  constructor(session: Session, camera: Camera) {
    this.session = session;
    this.camera = camera;
    this.commands = new CommandQueue(session);
    this.pointing = new Pointing(session, this.commands);
    makeObservable(this, ['overlays', 'pickingRounds']);
    this.follow = new Follow(session, camera);
    session.playback.listen((playing) => {
      const { recorded } = playing;
      this.follow.witness(playing, this.mouse !== undefined);
      if (recorded.event.type !== 'turn-began' && recorded.event.type !== 'combat-ended') return;
      Object.assign(this.pointing, { tool: 'auto', aim: 0, part: 'body' });
      this.pointing.forgetTap();
      this.pickingRounds = false;
      if (recorded.state.turn === recorded.state.side && this.commands.unit)
        camera.show([this.commands.unit.at]);
    });
  }

  /** Carries out what is being pointed at. The second of two quick clicks, `again`, counts only as another attack. */
  act(again = false): void {
    const { pointing, commands } = this;
    if (this.mouse) pointing.point = this.camera.toMap(this.mouse);
    pointing.look();
    if (again && (this.lastAct !== 'attack' || pointing.intent?.type !== 'attack')) return;
    this.lastAct = pointing.intent?.type;
    if (pointing.intent) {
      this.report(pointing.intent.type === 'go' ? 'up' : pointing.intent.type);
      commands.give(pointing.intent, false, pointing.preview);
      if (!commands.refused || commands.refused.at < commands.clock) pointing.tool = 'auto';
    } else if (pointing.hovered?.side === this.session.viewer.side) this.select(pointing.hovered.name);
    if (pointing.tapped || (!this.mouse && pointing.intent?.type !== 'attack')) pointing.clear();
  }

  select(name: string): void {
    if (name !== this.commands.selected) {
      Object.assign(this.pointing, { tool: 'auto', aim: 0, part: 'body' });
      this.report('next-unit');
    }
    this.pointing.forgetTap();
    this.commands.select(name);
    if (this.commands.unit) this.camera.show([this.commands.unit.at]);
  }

  /** Ends a hand-over, and clears what the last viewer was doing. */
  takeOver(): void {
    const { session, commands, pointing, camera } = this;
    session.takeOver();
    this.release();
    pointing.clear();
    this.mouse = commands.refused = undefined;
    commands.select(session.state.leader);
    camera.open(camera.bounds, openingPlaces(session.shown));
  }

  /** Backs out of one thing. False when there was nothing to back out of. */
  cancel(): boolean {
    const { pointing, commands } = this;
    if (commands.confirming) commands.answer(false);
    else if (commands.buffer.queued) commands.buffer.clear();
    else if (pointing.tool !== 'auto') this.putAway();
    else if (!this.mouse && (pointing.point ?? pointing.locked) !== undefined) pointing.clear();
    else if (commands.plan.stage !== 'none') commands.plan.cancel();
    else return false;
    this.camera.keepClear([]);
    return true;
  }

  press(action: Action): void {
    const { session, commands, camera } = this;
    const { side } = session.viewer;
    const own = session.shown.units.filter((unit) => unit.side === side);
    const way = WAYS[action];
    this.report(action);
    if (way || action.startsWith('pan-')) {
      if (this.held.size === 0) this.heldFor = 0;
      if (way && !this.steers && !this.held.has(action)) this.moveCursor(way, CURSOR.step);
      this.held.add(action);
    } else if (action.startsWith('unit-'))
      this.select(own[Number(action.slice(-1)) - 1]?.name ?? commands.selected);
    else if (action === 'next-unit')
      this.select(
        after(
          session.squad.map(({ name }) => name),
          commands.selected,
        ),
      );
    else if (action === 'next-target') this.nextTarget();
    else if (action === 'confirm') this.act();
    else if (action === 'end-turn' && commands.canPlan) commands.plan.toggle();
    else if (action === 'end-turn') commands.give({ type: 'end-turn' });
    else if (action === 'zoom-in' || action === 'zoom-out') camera.zoom(action === 'zoom-in' ? 1 : -1);
    else if (action === 'centre') camera.centreOn(commands.unit?.at ?? camera.centre);
    else if (action === 'skip') session.skip();
    else if (action === 'rays' || action === 'thinking' || action === 'exposure') {
      const overlays = new Set(this.overlays);
      if (!overlays.delete(action)) overlays.add(action);
      this.overlays = overlays;
    } else {
      const button = commands.unit && buttonsOf(session, commands.unit).find((one) => one.action === action);
      if (button) this.push(button);
    }
  }

  /** Presses a button of the action bar. Pressing one that is being aimed cancels it. */
  push({ action, ability, intent, refusal }: Button): void {
    const { pointing, commands } = this;
    for (const name of [action, ability, intent?.type]) if (name !== undefined) this.report(name);
    if (intent) commands.give(intent);
    else if (action === 'aim') pointing.aim = (pointing.aim + 1) % AIM_SCALE.length;
    else if (action === 'ammo') this.pickingRounds = true;
    else if (action === 'part') pointing.part = after(PARTS, pointing.part);
    else if (ability === undefined ? pointing.tool === 'spot' : pointing.ability === ability) this.putAway();
    else if (refusal) commands.refuse(refusal);
    else {
      if (!this.mouse && pointing.hovered) pointing.point = pointing.hovered.at;
      pointing.forgetTap();
      [pointing.tool, pointing.locked] = [ability === undefined ? 'spot' : { ability }, undefined];
    }
  }

  /**
   * A press on a party card: targets that unit with the ability being aimed if it can, and otherwise selects it. A
   * finger's first tap only previews.
   */
  choose(unit: Unit, tapped = false): void {
    const { pointing, commands } = this;
    if (!pointing.isCandidate(unit)) return this.select(unit.name);
    if (tapped && !(pointing.tapped && pointing.locked === unit.name)) return this.lockOn(unit, true);
    commands.give({ type: 'use', unit: commands.selected, ability: pointing.ability!, target: unit.name });
    this.putAway();
  }

  /** Points at a unit wherever it is, and brings it into view with whoever is selected. */
  lockOn({ name, at }: Unit, tapped = false): void {
    this.mouse = undefined;
    Object.assign(this.pointing, { locked: name, point: at, tapped });
    const from = this.commands.unit?.at ?? at;
    // An area would not fit in the inset.
    if (this.pointing.radius > 0) this.camera.frame(placesRound(at, this.pointing.radius), from);
    else this.camera.frame([from], at);
  }

  /** With no action, lets go of every key, as when the window loses focus. */
  release(action?: Action): void {
    if (action) this.held.delete(action);
    else this.held.clear();
  }

  update(ms: number, now?: () => number): void {
    const { session, camera, pointing, commands } = this;
    this.heldFor += ms;
    const way = this.heldWay('');
    const pan = this.heldWay('pan-');
    if (pan) camera.drag((-pan.x * PAN_SPEED * ms) / 1000, (-pan.y * PAN_SPEED * ms) / 1000);
    if (way && !this.steers && this.heldFor > CURSOR.afterMs)
      this.moveCursor(way, (CURSOR.speed * ms) / 1000);
    this.steer(this.steers ? way : undefined);

    // Time stops for a plan, and for the question about a risky shot, so that the target does not walk away.
    const isStopped = commands.confirming !== undefined || commands.plan.stage === 'planning';
    session.scene.animates = this.glides;
    session.update(isStopped ? 0 : ms);
    commands.update(ms);
    const walker = session.poses.find(({ unit, moving }) => unit.name === commands.selected && moving);
    if (walker && !isStopped && !session.scene.talk && session.shown.phase === 'exploring')
      camera.centreOn(moved(walker.at, walker.facing, LOOK_AHEAD));
    this.follow.update(ms, {
      cuts: this.glides && session.speed <= FASTEST_CUT,
      isPointing: !this.mouse && pointing.point !== undefined,
    });
    this.sceneCamera.update(session, camera);
    camera.advance(this.glides ? ms : Infinity);
    if (this.mouse) pointing.point = camera.toMap(this.mouse);
    pointing.update(now);
  }

  private report(name: string): void {
    for (const listener of this.onUse) listener(name);
  }

  private putAway(): void {
    this.pointing.tool = 'auto';
    this.pointing.forgetTap();
  }

  /** While exploring the direction keys walk the leader, unless a place is being chosen. */
  private get steers(): boolean {
    const isPlanning = this.commands.plan.stage === 'planning';
    return this.session.shown.phase === 'exploring' && this.pointing.tool === 'auto' && !isPlanning;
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
    if (way) {
      this.commands.buffer.clear();
      this.commands.plan.cancel();
    }
    this.session.send({ type: 'steer', direction: way });
  }

  private moveCursor(way: Point, metres: number): void {
    const { pointing, commands } = this;
    const locked = pointing.locked === undefined ? undefined : pointing.hovered?.at;
    const from = locked ?? (this.mouse ? undefined : pointing.point) ?? commands.unit?.at;
    if (!from) return;
    const { left, top, right, bottom } = this.camera.bounds;
    const { x, y } = moved(from, way, metres);
    this.mouse = pointing.locked = undefined;
    [pointing.exact, pointing.tapped] = [true, false];
    pointing.point = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.camera.show([pointing.point]);
  }

  private nextTarget(): void {
    const { session, pointing, commands } = this;
    const from = commands.unit?.at ?? this.camera.centre;
    const usable = session.shown.units.filter((unit) => pointing.isCandidate(unit));
    const candidates = usable.length > 0 ? usable : targetsOf(session.shown, session.shown.side);
    const targets = candidates.toSorted((a, b) => distance(from, a.at) - distance(from, b.at));
    const now = targets.findIndex(({ name }) => name === pointing.locked);
    const next = targets[(now + 1) % targets.length];
    if (next) this.lockOn(next);
    else commands.refuse({ reason: 'no-target' });
  }
}

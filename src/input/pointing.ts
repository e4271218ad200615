import { knotOf } from '../adventure/travel/interact.ts';
import { effectOf } from '../content/ability-traits.ts';
import { makeObservable } from '../game/observable.ts';
import type { Session } from '../game/session.ts';
import type { Point } from '../geometry/point.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { isAffected } from '../rules/effects/scope.ts';
import { isOver, opposing } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import type { Part } from '../shot/mark.ts';
import { linksOf } from '../world/regions.ts';
import { isLunge, landingBeside } from './attack-places.ts';
import { CAPSULE, pickSprite, pickUnit, type Pickable } from './capsule.ts';
import type { CommandQueue } from './command-queue.ts';
import type { UnitIntent } from './intent.ts';
import type { Preview } from './preview.ts';
import { Previewer } from './previewer.ts';
import { thingsNear, type Shootable } from './things.ts';
import { useAt } from './usables.ts';

/** What a click does: `auto` walks, attacks or opens, by what is under the pointer. */
export type Tool = 'auto' | 'spot' | { readonly ability: string };

/** What the pointer, a finger or the keyboard's cursor is on, and what clicking there would do. */
export class Pointing {
  /** A place on the map. */
  point: Point | undefined;
  /** A unit chosen outright, which stays chosen as it moves. */
  locked: string | undefined;
  /** Whether a finger chose `point` and `locked`, so that another tap there acts. */
  tapped = false;
  /** With the modifier key, capsules are ignored. */
  exact = false;
  tool: Tool = 'auto';
  aim = 0;
  part: Part = 'body';
  hovered: Unit | undefined;
  /** The keg or lamp that is pointed at, when nobody is. */
  thing: Shootable | undefined;
  intent: UnitIntent | undefined;
  preview: Preview | undefined;

  private readonly session: Session;
  private readonly commands: CommandQueue;
  private readonly previewer = new Previewer();

  constructor(session: Session, commands: CommandQueue) {
    this.session = session;
    this.commands = commands;
    makeObservable(this, ['tool', 'aim', 'part', 'hovered', 'preview']);
    // On a large map this takes many frames' time, so it is done as the map opens and not at the first hover.
    linksOf(session.stage.walkways(session.state));
  }

  /** The name of the ability that is being aimed. */
  get ability(): string | undefined {
    return typeof this.tool === 'object' ? this.tool.ability : undefined;
  }

  /** Metres: the area of the ability that is being aimed. */
  get radius(): number {
    return this.session.stage.content.abilities[this.ability ?? '']?.radius ?? 0;
  }

  /** Whether the ability being aimed can be used on this unit. */
  isCandidate(other: Unit): boolean {
    const ability = this.session.stage.content.abilities[this.ability ?? ''];
    const { unit } = this.commands;
    if (
      !ability ||
      !unit ||
      (ability.aim !== 'unit' && !isLunge(ability)) ||
      !isAffected(ability, unit, other)
    )
      return false;
    return isUp(other) || effectOf(ability, 'heal')?.revives !== undefined;
  }

  clear(): void {
    this.point = this.locked = undefined;
    this.tapped = false;
  }

  /** A tap holds for one order of one unit, so that the next order takes two taps again. */
  forgetTap(): void {
    if (this.tapped) this.clear();
  }

  /** Finds what is pointed at, and what a click would do. */
  look(): void {
    const { unit } = this.commands;
    [this.hovered, this.thing] = this.pick();
    this.intent = unit && isUp(unit) && !isOver(this.session.shown) ? this.intentOf(unit) : undefined;
  }

  /** Also previews that. With a clock, in milliseconds, the work is spread over several calls. */
  update(now = (): number => 0): void {
    this.look();
    const { session, commands, intent, previewer } = this;
    const { unit, confirming, plan } = commands;
    const isWalking = intent?.type === 'go' && unit!.walk && plan.stage !== 'planning';
    if (confirming || !intent || !session.ready || isWalking) {
      previewer.forget();
      this.preview = confirming?.preview;
    } else this.preview = previewer.update(session, commands, intent, now);
  }

  private pick(): [Unit | undefined, Shootable | undefined] {
    const { tool, point, locked } = this;
    const { side } = this.session.viewer;
    const aiming = tool !== 'auto';
    const poses = this.session.poses.filter(({ unit }) => (aiming ? this.isCandidate(unit) : isUp(unit)));
    const units = poses.map(({ unit, at }): Pickable => {
      return {
        name: unit.name,
        at,
        stance: unit.stance,
        radius: aiming || unit.side === opposing(side) ? CAPSULE.target : CAPSULE.friend,
      };
    });
    const things = point ? this.thingsOffered(point) : [];
    const [all, held] = [[...units, ...things], (this.hovered ?? this.thing)?.name];
    const name = locked ?? (point && (this.exact ? pickSprite(point, all) : pickUnit(point, all, held)));
    return [poses.find(({ unit }) => unit.name === name)?.unit, things.find((thing) => thing.name === name)];
  }

  /** Unless a spot is being picked, only a keg is offered, and only close by: a lamp is more often walked up to. */
  private thingsOffered(point: Point): Shootable[] {
    const {
      tool,
      session,
      commands: { unit },
    } = this;
    if (typeof tool === 'object' || !unit) return [];
    if (tool === 'spot') return thingsNear(session, point, CAPSULE.target);
    return thingsNear(session, point, CAPSULE.friend).filter(
      ({ type }) => type === 'keg' && !isMelee(session.stage, unit),
    );
  }

  private intentOf(actor: Unit): Pointing['intent'] {
    const { stage, shown } = this.session;
    const { tool, point, hovered } = this;
    const unit = actor.name;
    if (typeof tool === 'object') {
      const use = { type: 'use', unit, ...tool } as const;
      const { aim } = stage.content.abilities[tool.ability]!;
      if (aim === 'self') return use;
      if (aim === 'unit') return hovered && { ...use, target: hovered.name };
      const at = (hovered && landingBeside(stage, shown, actor, hovered.at)) ?? point;
      return at && { ...use, at };
    }
    if (hovered?.side === opposing(shown.side)) {
      const called = isMelee(stage, actor) ? {} : { aim: this.aim, part: this.part };
      return { type: 'attack', unit, target: hovered.name, ...called };
    }
    if (hovered && knotOf(stage, shown, hovered.name) !== undefined)
      return { type: 'talk', unit, target: hovered.name };
    if (hovered || !point) return undefined;
    if (this.thing || tool === 'spot')
      return { type: 'fire-at', unit, at: this.thing?.at ?? point, aim: this.aim };
    return (this.exact ? undefined : useAt(this.session, actor, point)) ?? { type: 'go', unit, to: point };
  }
}

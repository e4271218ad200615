import { knotOf } from '../adventure/travel/interact.ts';
import type { Point } from '../geometry/point.ts';
import { CAPSULE, type Pickable, pickSprite, pickUnit } from './capsule.ts';
import { makeObservable } from '../game/observable.ts';
import { type Preview, previewOf } from './preview.ts';

import { type Intent, searchSteps } from './intent.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { type State, isOver, opposing } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import type { Part } from '../shot/mark.ts';
import type { CommandQueue } from './command-queue.ts';
import type { Session } from '../game/session.ts';
import { useAt } from './usables.ts';
import { isAffected } from '../rules/effects/scope.ts';
import type { Coroutine } from '../world/coroutine.ts';
import { linksOf } from '../world/regions.ts';

/** What a click does: `auto` walks, attacks or opens, by what is under the pointer. */
export type Tool = 'auto' | 'spot' | { readonly ability: string };

/** While exploring, a route's preview is kept for this many ticks. */
const STALE_TICKS = 5;
/** Milliseconds that one frame may spend on the search for a previewed route. */
const SEARCH_MS = 5;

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
  intent: (Intent & { unit: string }) | undefined;
  preview: Preview | undefined;

  private readonly session: Session;
  private readonly commands: CommandQueue;
  private previewed: { state: State; key: string; work?: Coroutine<Preview> } | undefined;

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

  /** Whether the ability being aimed can be used on this unit. */
  isCandidate(other: Unit): boolean {
    const ability = this.session.stage.content.abilities[this.ability ?? ''];
    const { unit } = this.commands;
    if (ability?.aim !== 'unit' || !unit || !isAffected(ability, unit, other)) return false;
    return isUp(other) || ability.effects.some((effect) => effect.type === 'heal' && effect.revives);
  }

  clear(): void {
    this.point = this.locked = undefined;
    this.tapped = false;
  }

  /** A tap holds for one order of one unit, so that the next order takes two taps again. */
  forgetTap(): void {
    if (this.tapped) this.clear();
  }

  /** With a clock, in milliseconds, the search for a long route is spread over several calls. */
  update(now = (): number => 0): void {
    const { state, shown, ready } = this.session;
    const { unit, confirming, plan } = this.commands;
    this.hovered = this.pick();
    this.intent = unit && isUp(unit) && !isOver(shown) ? this.intentOf(unit) : undefined;
    const { intent } = this;
    if (
      confirming ||
      !intent ||
      !ready ||
      (intent.type === 'go' && unit!.walk && plan.stage !== 'planning')
    ) {
      [this.preview, this.previewed] = [confirming, undefined];
      return;
    }
    const key = JSON.stringify([intent, plan.orders]);
    const last = this.previewed;
    const isSame = last?.key === key;
    const recent =
      state.phase === 'exploring' &&
      last?.state.phase === 'exploring' &&
      (last.work !== undefined || (intent.type === 'go' && state.tick - last.state.tick < STALE_TICKS));
    if (!isSame || !(last.state === state || recent))
      this.previewed = { state, key, work: this.previewing(intent) };
    const previewed = this.previewed!;
    if (!previewed.work) return;
    const deadline = now() + SEARCH_MS;
    let step = previewed.work.next();
    while (!step.done && now() < deadline) step = previewed.work.next();
    if (step.done) [this.preview, previewed.work] = [step.value, undefined];
    else if (!isSame || state.phase === 'combat') this.preview = undefined;
  }

  private *previewing(intent: Intent & { unit: string }): Coroutine<Preview> {
    const { stage } = this.session;
    const known = this.commands.plan.stateFor(intent);
    return previewOf(stage, known, intent, yield* searchSteps(stage, known, intent, this.commands.reach));
  }

  private pick(): Unit | undefined {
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
    const name =
      locked ??
      (point && (this.exact ? pickSprite(point, units) : pickUnit(point, units, this.hovered?.name)));
    return poses.find(({ unit }) => unit.name === name)?.unit;
  }

  private intentOf(actor: Unit): Pointing['intent'] {
    const { stage, shown } = this.session;
    const { tool, point, hovered } = this;
    const unit = actor.name;
    if (typeof tool === 'object') {
      const use = { type: 'use', unit, ...tool } as const;
      const { aim } = stage.content.abilities[tool.ability]!;
      if (aim === 'self') return use;
      return aim === 'unit' ? hovered && { ...use, target: hovered.name } : point && { ...use, at: point };
    }
    if (hovered?.side === opposing(shown.side)) {
      const called = isMelee(stage, actor) ? {} : { aim: this.aim, part: this.part };
      return { type: 'attack', unit, target: hovered.name, ...called };
    }
    if (hovered && knotOf(stage, shown, hovered.name) !== undefined)
      return { type: 'talk', unit, target: hovered.name };
    if (hovered || !point) return undefined;
    if (tool === 'spot') return { type: 'fire-at', unit, at: point, aim: this.aim };
    return (this.exact ? undefined : useAt(this.session, actor, point)) ?? { type: 'go', unit, to: point };
  }
}

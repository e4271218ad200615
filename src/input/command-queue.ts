import { makeObservable } from '../game/observable.ts';
import type { Session } from '../game/session.ts';
import { groundFor } from '../rules/actions/footing.ts';
import { metresFor } from '../rules/actions/move.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { unitNamed, type State } from '../rules/state/state.ts';
import { isBeforeTrain } from '../rules/state/timetable.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { CELL } from '../world/measures.ts';
import { reachFrom, type Reach } from '../world/reach.ts';
import { CommandBuffer, type Queued } from './command-buffer.ts';
import { GroupPlan } from './group-plan.ts';
import { isViolent, MOST_APPROACHES, stepsFor, stepsOnArrival, type Intent } from './intent.ts';
import { endangeredBy, isPreviewOf, previewOf, type Preview } from './preview.ts';
import { priceOrRefusal } from './readying.ts';
import { isSneaking } from './usables.ts';

/** Milliseconds after ending a turn in which another cannot be ended, so that a double click ends one. */
const END_TURN_GUARD = 600;

/** An order that waits for a yes or a no. */
export interface Question {
  /** What a yes gives: a risky shot, the planned order that would make one a risk, or the end of the turn. */
  readonly intent: Intent;
  /** Of the shot that risks a friend. */
  readonly preview?: Preview;
  /** Those who would be left in front of a train. */
  readonly onTheLine?: readonly string[];
}

/** Carries out the player's intents: at once, after the action under way, or after a yes to a risky shot. */
export class CommandQueue {
  readonly buffer = new CommandBuffer();
  readonly plan: GroupPlan;
  selected: string;
  confirming: Question | undefined;
  /** The last command that could not be carried out, and when. */
  refused: { readonly refusal: Refusal; readonly at: number } | undefined;
  /** Real milliseconds. */
  clock = 0;

  private readonly session: Session;
  /** Set for `END_TURN_GUARD` after the player ends a turn. */
  private turnEndedAt: number | undefined;
  private reached: { state: State; unit: string; reach: Reach } | undefined;

  constructor(session: Session) {
    this.session = session;
    this.selected = this.firstChoice;
    session.onRefusal = (refusal) => this.refuse(refusal);
    this.plan = new GroupPlan(session, (refusal) => this.refuse(refusal));
    makeObservable<CommandQueue, 'turnEndedAt'>(this, ['selected', 'confirming', 'refused', 'turnEndedAt']);
    session.playback.listen(({ recorded: { event } }) => {
      this.buffer.witness(event);
      if (event.type === 'undone' && this.isInSquad(event.unit)) this.selected = event.unit;
    });
  }

  get unit(): Unit | undefined {
    return unitNamed(this.session.shown, this.selected);
  }

  get canEndTurn(): boolean {
    const { shown, toMove, connected } = this.session;
    return toMove && connected && shown.phase === 'combat' && this.turnEndedAt === undefined;
  }

  /** Outside a fight, while there are guards to get past. */
  get canPlan(): boolean {
    const { session, plan } = this;
    return (
      session.ready &&
      session.state.phase === 'exploring' &&
      (plan.stage === 'planning' || isSneaking(session))
    );
  }

  /** How far the selected unit can walk this turn without opening a door. */
  get reach(): Reach | undefined {
    const { stage, state, ready } = this.session;
    const { unit } = this;
    if (!ready || state.phase !== 'combat' || !unit || !isUp(unit)) return undefined;
    if (this.reached?.state !== state || this.reached.unit !== unit.name) {
      const ground = { ...groundFor(stage, state, unit), world: stage.world(state) };
      this.reached = {
        state,
        unit: unit.name,
        reach: reachFrom(ground, unit.at, metresFor(unit) + 2 * CELL),
      };
    }
    return this.reached.reach;
  }

  select(name: string): void {
    if (!this.isInSquad(name)) return;
    this.selected = name;
    this.confirming = undefined;
    this.buffer.review(name, this.session.shown);
  }

  /** `seen` is the preview that the player saw, which spares working it out again. */
  give(intent: Intent, confirmed = false, seen?: Preview): void {
    const { shown, ready } = this.session;
    this.confirming = undefined;
    this.buffer.clear();
    if (!this.session.connected) return this.refuse({ reason: 'disconnected' });
    if (intent.type === 'end-turn' && !this.canEndTurn) return;
    if (!this.session.playable) return;
    if (shown.turn !== shown.side) return this.refuse({ reason: 'not-your-turn' });
    if (!confirmed && (this.asks(intent, this.plan.riskOf(intent)) || this.asksOfTrain(intent))) return;
    if (this.plan.takes(intent)) return;
    const queued = { intent, confirmed, approaches: 0 };
    if (ready) this.run(queued, seen);
    else this.buffer.hold(queued, this.selected, shown);
  }

  answer(yes: boolean): void {
    const { confirming } = this;
    this.confirming = undefined;
    if (yes && confirming) this.give(confirming.intent, true);
  }

  update(ms: number): void {
    const { stage, state, shown, ready } = this.session;
    this.clock += ms;
    if (this.turnEndedAt !== undefined && this.clock - this.turnEndedAt >= END_TURN_GUARD)
      this.turnEndedAt = undefined;
    if (!this.isInSquad(this.selected) || !this.session.playable) this.selected = this.firstChoice;
    // An order that waited out a lost connection would run on a fight that the player has not seen.
    if (!this.session.connected) this.buffer.clear();
    this.buffer.review(this.selected, shown);
    this.plan.update();
    if (!ready) return;
    if (state.phase === 'exploring' && state.leader !== this.selected)
      this.session.send({ type: 'lead', unit: this.selected });
    const intent = this.buffer.queued?.intent;
    const onTheWay =
      intent && intent.type !== 'go' && this.unit?.walk && isRefusal(priceOrRefusal(stage, state, intent));
    const next = onTheWay ? undefined : this.buffer.take(this.selected, shown);
    if (next) this.run(next);
  }

  refuse(refusal: Refusal | undefined): void {
    this.refused = refusal && { refusal, at: this.clock };
  }

  /** Whether the player is now asked about a risk, before the intent is carried out. */
  private asks(intent: Intent, preview: Preview | undefined): boolean {
    if (preview && endangeredBy(preview).length > 0) this.confirming = { intent, preview };
    return this.confirming !== undefined;
  }

  private asksOfTrain(intent: Intent): boolean {
    if (intent.type !== 'end-turn') return false;
    const { stage, state, squad } = this.session;
    const onTheLine = squad
      .map(({ name }) => unitNamed(state, name)!)
      .filter(({ ap, at }) => ap > 0 && isBeforeTrain(stage.level, state, at))
      .map(({ name }) => name);
    if (onTheLine.length > 0) this.confirming = { intent, onTheLine };
    return onTheLine.length > 0;
  }

  private isInSquad(name: string): boolean {
    return this.session.squad.some((unit) => unit.name === name);
  }

  /** The leader, unless that is an ally's. Nobody, when all of the player's own are down. */
  private get firstChoice(): string {
    const { shown, squad } = this.session;
    return this.isInSquad(shown.leader) ? shown.leader : (squad[0]?.name ?? '');
  }

  /** Checks the intent against the state as it is now, and carries out its first step. */
  private run({ intent, confirmed, approaches, planned }: Queued, seen?: Preview): void {
    const { session } = this;
    const { stage, state } = session;
    const steps = planned
      ? stepsOnArrival(stage, state, planned)
      : stepsFor(stage, state, intent, this.reach);
    const next = { intent, confirmed, approaches };
    const { walk, ready: [first] = [], command, refusal } = steps;
    if (walk && 'unit' in intent) {
      if (approaches >= MOST_APPROACHES) return this.refuse({ reason: 'too-far' });
      if (command)
        this.buffer.hold(
          { ...next, approaches: approaches + 1, planned: state.phase === 'combat' ? steps : undefined },
          this.selected,
          state,
        );
      return this.refuse(session.send({ type: 'move', unit: intent.unit, route: walk }));
    }
    if (!command) return this.refuse(refusal);
    const preview =
      'unit' in intent && isViolent(intent) && !confirmed
        ? isPreviewOf(seen, state, intent)
          ? seen
          : previewOf(stage, state, intent, steps)
        : undefined;
    if (this.asks(intent, preview)) return;
    if (first) {
      this.buffer.hold(
        { ...next, planned: planned && { ...steps, ready: steps.ready!.slice(1) } },
        this.selected,
        state,
      );
      return this.refuse(session.send(first));
    }
    if (command.type === 'end-turn') this.turnEndedAt = this.clock;
    this.refuse(session.send(command));
  }
}

import type { TurnPlan } from '../../ai/decision.ts';
import { knowledgeOf } from '../../rules/perception/knowledge.ts';
import { isOver } from '../../rules/state/state.ts';
import type { Detachment } from './detachments.ts';
import type { OnlineFight } from './fight.ts';
import type { RoomServices } from './services.ts';
import { Timers } from './timers.ts';

export interface TurnDriverOptions {
  readonly services: RoomServices;
  /** Seconds for a person's turn, or 0. */
  readonly clock: number;
  readonly isAi: (detachment: Detachment) => boolean;
  /** Called when the driver has changed the fight. */
  readonly onChange: () => void;
  readonly onError: (thrown: unknown) => void;
}

/** Moves a fight on where no player does: it plays the AI's units, and ends a turn whose time is up. */
export class TurnDriver {
  private readonly fight: OnlineFight;
  private readonly options: TurnDriverOptions;
  private readonly timers: Timers;
  /** The turn that the clock was set for. Undefined while the driver is stopped. */
  private turn: string | undefined;
  /** What was left on the clock when the driver was stopped, in milliseconds. */
  private paused: { readonly turn: string; readonly left: number } | undefined;
  private thinking = false;
  private readonly plans = new WeakMap<Detachment, TurnPlan | undefined>();

  constructor(fight: OnlineFight, options: TurnDriverOptions) {
    this.fight = fight;
    this.options = options;
    this.timers = new Timers(options.onError);
  }

  /** Milliseconds. */
  get timeLeft(): number | undefined {
    return this.timers.left('clock');
  }

  /** To be called after every change to the fight or its seats. */
  run(): void {
    const { fight, options } = this;
    if (isOver(fight.state)) return this.stop();
    if (fight.turn !== this.turn) this.timers.clear('clock');
    this.turn = fight.turn;
    const seconds = this.paused?.turn === fight.turn ? this.paused.left / 1000 : options.clock;
    if (options.clock > 0 && this.timeLeft === undefined && !fight.toMove.every(options.isAi))
      this.timers.set('clock', seconds, () => {
        fight.endTurn();
        options.onChange();
      });
    const detachment = fight.toMove.find(options.isAi);
    if (detachment && !this.thinking) this.think(detachment).catch(options.onError);
  }

  stop(): void {
    const { turn, timeLeft: left } = this;
    if (turn !== undefined && left !== undefined) this.paused = { turn, left };
    this.turn = undefined;
    this.timers.clearAll();
    this.options.services.forget(this.fight.level);
  }

  private async think(detachment: Detachment): Promise<void> {
    const { fight, options } = this;
    const { state, level } = fight;
    this.thinking = true;
    const briefing = { only: detachment.units, plan: this.plans.get(detachment) };
    const { command, plan } = await options.services.decide(
      level,
      knowledgeOf(state, detachment.side),
      briefing,
    );
    this.thinking = false;
    if (this.turn === undefined) return;
    // An ally may have acted meanwhile, or the seat's player come back.
    const holds = fight.state === state && options.isAi(detachment);
    if (holds) this.plans.set(detachment, plan);
    // A refused command ends the turn, or the same one would be given for ever.
    if (holds && fight.command(detachment, command)) fight.command(detachment, { type: 'end-turn' });
    options.onChange();
  }
}

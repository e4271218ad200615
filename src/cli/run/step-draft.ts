import { act, senderOf } from '../../adventure/act.ts';
import { type Adventure, type News, type Saying, isHalted } from '../../adventure/adventure.ts';
import type { Command } from '../../adventure/commands.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import { isRefusal } from '../../rules/apply.ts';
import { type Knowledge, knowledgeOf } from '../../rules/perception/knowledge.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import type { Stage } from '../../rules/state/stage.ts';
import type { State } from '../../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../rules/state/time.ts';
import type { StepPreview } from './preview.ts';

/** The most game time that passes in one step. */
export const MOST_SECONDS = 3600;
/** A story can lead from one conversation into another for ever. */
const MOST_CONVERSATIONS = 200;

/** What can cut a step short. */
export const INTERRUPTIONS = ['fight', 'story', 'travel', 'game-over', 'limit'] as const;
export type Interruption = (typeof INTERRUPTIONS)[number];

/** One step being played. It is apart from the game, so that a step that is refused midway changes nothing. */
export class StepDraft {
  adventure: Adventure;
  readonly sent: Command[] = [];
  readonly said: Saying[] = [];
  /** The clauses and passives that have fired. */
  readonly fired = new Set<string>();
  preview: StepPreview | undefined;
  stopped: Interruption | undefined;
  private readonly scenario: Scenario;
  private ticks = 0;
  private conversations = 0;

  constructor(scenario: Scenario, adventure: Adventure) {
    this.scenario = scenario;
    this.adventure = adventure;
  }

  get state(): State {
    return this.adventure.state;
  }

  get stage(): Stage {
    return this.scenario.stage(this.adventure.place);
  }

  /** What the side whose turn it is knows. */
  get known(): Knowledge {
    return knowledgeOf(this.state, this.state.turn);
  }

  /** Why time cannot pass, if it cannot. */
  get standstill(): Interruption | undefined {
    if (this.stopped === 'limit') return 'limit';
    if (isHalted(this.adventure)) return this.adventure.ending === undefined ? 'story' : 'game-over';
    return this.state.phase === 'exploring'
      ? undefined
      : this.state.phase === 'combat'
        ? 'fight'
        : 'game-over';
  }

  send(command: Command): Refusal | undefined {
    const before = this.adventure;
    const result = act(this.scenario, before, command, senderOf(before, command));
    if (isRefusal(result)) return result;
    this.adventure = result.adventure;
    this.sent.push(command);
    for (const { event } of result.events)
      if (event.type === 'triggered') this.fired.add((event.clause ?? event.ability)!);
    this.read(result.news, before);
    return undefined;
  }

  /** Notes what is new since `before`, and closes a conversation that has no choices left. */
  read(news: readonly News[], before?: Adventure): void {
    const { hint, talk } = this.adventure;
    if (hint && hint !== before?.hint) this.said.push({ type: 'line', text: hint });
    if (talk && talk !== before?.talk) for (const saying of talk.sayings) this.said.push(saying);
    this.said.push(...news.filter((told) => told.type !== 'fight'));
    if (!talk || talk.choices.length > 0) return;
    if (++this.conversations > MOST_CONVERSATIONS) this.stopped = 'limit';
    else this.send({ type: 'close' });
  }

  /** Lets time pass for as long as `goesOn`, and gives what stopped it sooner. */
  passTime(goesOn: () => boolean): Interruption | undefined {
    while (goesOn()) {
      if (this.ticks++ >= MOST_SECONDS * TICKS_PER_SECOND) this.stopped = 'limit';
      if (this.standstill) return this.standstill;
      this.send({ type: 'tick' });
    }
    return undefined;
  }
}

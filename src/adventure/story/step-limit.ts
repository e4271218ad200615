// Stops a story that would never reach a choice. It counts work, not time, so that a replay stops at the same step.
import type { Story } from 'inkjs/engine/Story';

/** Steps of ink between two choices. A round of a short loop takes about 15. */
const MOST_STEPS = 300_000;
/** What a call to the game counts as. */
const STEPS_PER_CALL = 20;
const MOST_CHARACTERS = 100_000;
/** Ink goes over its unfinished line, its calls and its choices again and again. This many of them count as a step. */
const ITEMS_PER_STEP = 8;
const CHARACTERS_PER_STEP = 100;

export class StepLimit {
  private steps = 0;

  countCall(): void {
    this.steps += STEPS_PER_CALL;
  }

  /** Raises an error in the story when it has gone too far. */
  countStep(story: Story): void {
    const { evaluationStack, outputStream, callStack, generatedChoices } = story.state;
    const { value } = (evaluationStack.at(-1) ?? {}) as { readonly value?: unknown };
    const characters = typeof value === 'string' ? value.length : 0;
    if (characters > MOST_CHARACTERS) story.Error(`a string has grown beyond ${MOST_CHARACTERS} characters`);
    const items = outputStream.length + callStack.depth + callStack._threads.length + generatedChoices.length;
    this.steps += 1 + Math.floor(items / ITEMS_PER_STEP + characters / CHARACTERS_PER_STEP);
    if (this.steps > MOST_STEPS) story.Error('it goes round for ever without offering a choice');
  }
}

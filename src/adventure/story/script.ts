// A compiled ink story. It keeps nothing between uses: its state lives in the adventure, as JSON.
import type { Story } from 'inkjs/engine/Story';

/** The game's functions for ink, with their parameters. `asks` ones change nothing, so ink may call them early. */
export const FUNCTIONS = {
  give: { takes: 'item, count' },
  take: { takes: 'item, count' },
  quest: { takes: 'title, step' },
  quest_done: { takes: 'title, step' },
  quest_failed: { takes: 'title, step' },
  xp: { takes: 'points' },
  open: { takes: 'door' },
  side: { takes: 'unit, side' },
  alarm: { takes: '' },
  heal: { takes: 'unit, points' },
  rest: { takes: '' },
  trade: { takes: 'items' },
  ending: { takes: 'title' },
  has: { takes: 'item', asks: true },
  passed: { takes: '', asks: true },
  is_dead: { takes: 'unit', asks: true },
  in_party: { takes: 'unit', asks: true },
  enemies_left: { takes: '', asks: true },
  was_seen: { takes: '', asks: true },
} as const;

export type Functions = Record<keyof typeof FUNCTIONS, (...values: unknown[]) => number | boolean | void>;

/** Steps of ink between two choices after which it is taken to be going round for ever. */
const MOST_STEPS = 20_000;
export const INK_ERROR = 2;

export class Script {
  /** The story as ink's compiler gave it. */
  readonly compiled: { readonly text: string };
  private readonly makeStory: (compiled: string) => Story;
  private story: Story;
  private functions: Functions | undefined;
  private steps = 0;

  constructor(compiled: string, makeStory: Script['makeStory']) {
    this.compiled = { text: compiled };
    this.makeStory = makeStory;
    this.story = this.bound();
  }

  /** Ink is left half-way through a step by an error, so it is replaced. */
  recover(): void {
    this.story = this.bound();
  }

  private bound(): Story {
    const story = this.makeStory(this.compiled.text);
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message, type) => {
      // A knot that just stops, with no -> END, has ended all the same.
      if (Number(type) === INK_ERROR && !message.includes('ran out of content')) throw new Error(message);
    };
    for (const [name, about] of Object.entries(FUNCTIONS)) {
      story.BindExternalFunctionGeneral(
        name,
        (values: unknown[]) => this.functions![name as keyof Functions](...values),
        'asks' in about,
      );
    }
    const step = story.Step.bind(story);
    story.Step = () => {
      if (++this.steps > MOST_STEPS) story.Error('it goes round for ever without offering a choice');
      step();
    };
    return story;
  }

  /** The state of a story that has not begun. Ink would otherwise seed its dice from the clock. */
  fresh(seed: number): string {
    this.steps = 0;
    this.story.ResetState();
    this.story.state.storySeed = Math.abs(seed) % 1_000_000;
    return this.story.state.ToJson();
  }

  /** The variables and visits of a state that was saved with another version of the story, without its place in it. */
  carriedOver(saved: string): string {
    const { variablesState, visitCounts, turnIndices, turnIdx, storySeed, previousRandom } = JSON.parse(
      saved,
    ) as Record<string, unknown>;
    const kept = { variablesState, visitCounts, turnIndices, turnIdx, storySeed, previousRandom };
    return JSON.stringify({ ...(JSON.parse(this.fresh(0)) as object), ...kept });
  }

  hasKnot(knot: string): boolean {
    const [first, ...stitches] = knot.split('.');
    let container = this.story.KnotContainerWithName(first!);
    for (const stitch of stitches)
      container = (container?.namedContent.get(stitch) as typeof container) ?? null;
    return container !== null;
  }

  hasVariable(name: string): boolean {
    return this.story.variablesState.GlobalVariableExistsWithName(name);
  }

  /** The story as it was saved, calling `functions`. It is good until the next use of this script. */
  resume(saved: string, functions?: Functions): Story {
    this.functions = functions;
    this.steps = 0;
    this.story.state.LoadJson(saved);
    return this.story;
  }

  /** The value of a variable, or how often a knot has been visited, in the story as last resumed. */
  valueOf(name: string): string | number | boolean {
    if (!this.hasVariable(name))
      return this.hasKnot(name) ? (this.story.state.VisitCountAtPathString(name) ?? 0) : 0;
    const value: unknown = this.story.variablesState.$(name);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? value
      : String(value);
  }
}

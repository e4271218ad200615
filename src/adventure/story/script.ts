// A compiled ink story. It keeps nothing between uses: its state lives in the adventure, as JSON.
import type { Container } from 'inkjs/engine/Container';
import type { Divert } from 'inkjs/engine/Divert';
import type { Story } from 'inkjs/engine/Story';
import type { StringValue } from 'inkjs/engine/Value';
import type { Landmark } from './landmarks.ts';
import { StepLimit } from './step-limit.ts';

/**
 * The game's functions for ink, with their parameters. `asks` ones change nothing, so ink may call them early.
 * `overridable` ones give way to whatever a story has of that name, since stories older than they are may use it.
 */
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
  alert: { takes: 'unit', overridable: true },
  follow: { takes: 'unit', overridable: true },
  stay: { takes: 'unit', overridable: true },
  hunt: { takes: 'unit, target', overridable: true },
  heal: { takes: 'unit, points' },
  rest: { takes: '' },
  trade: { takes: 'items' },
  ending: { takes: 'title' },
  picture: { takes: 'picture', overridable: true },
  epilogue: { takes: 'heading, text', overridable: true },
  camera: { takes: 'place', overridable: true },
  walk: { takes: 'unit, place', overridable: true },
  face: { takes: 'unit, place', overridable: true },
  wait: { takes: 'seconds', overridable: true },
  fade: { takes: 'way', overridable: true },
  fire: { takes: 'place', overridable: true },
  sound: { takes: 'sound', overridable: true },
  music: { takes: 'music', overridable: true },
  travel: { takes: 'map, start', overridable: true },
  prices: { takes: 'percent', overridable: true },
  quest_place: { takes: 'title, map', overridable: true },
  clause: { takes: 'clause', overridable: true },
  revoke: { takes: 'clause', overridable: true },
  boss: { takes: 'unit, clause', overridable: true },
  hide_buttons: { takes: 'buttons', overridable: true },
  show_buttons: { takes: 'buttons', overridable: true },
  has_clause: { takes: 'clause', asks: true, overridable: true },
  killed: { takes: 'side', asks: true, overridable: true },
  has: { takes: 'item', asks: true },
  passed: { takes: '', asks: true },
  is_dead: { takes: 'unit', asks: true },
  was_spared: { takes: 'unit', asks: true, overridable: true },
  in_party: { takes: 'unit', asks: true },
  enemies_left: { takes: '', asks: true },
  was_seen: { takes: '', asks: true },
} as const;

export type Functions = Record<keyof typeof FUNCTIONS, (...values: unknown[]) => number | boolean | void>;

export const INK_ERROR = 2;

/** A `when`, ready to be tested. */
export interface Condition {
  /** Throws where ink would, as on `"text" < 2`. */
  readonly holds: (story: Story) => boolean;
  /** Names that the story does not have, which count as 0. */
  readonly unknown: readonly string[];
}

export interface CompiledStory {
  /** As JSON, by which a save recognises it. */
  readonly text: string;
  readonly landmarks: readonly Landmark[];
  readonly makeStory: () => Story;
  /** Throws a SyntaxError that says what is wrong. */
  readonly condition: (text: string) => Condition;
}

/** A loop may print a space each round, and ink rereads them all at every step. It would show them as one anyway. */
function dropRepeatedSpace({ state }: Story): void {
  const { outputStream } = state;
  const isSpace = (at: number): boolean =>
    (outputStream.at(at) as StringValue | undefined)?.isInlineWhitespace === true;
  if (isSpace(-1) && isSpace(-2) && !state.inStringEvaluation) state.PopFromOutputStream(1);
}

export class Script {
  readonly compiled: CompiledStory;
  private story: Story;
  private functions: Functions | undefined;
  private limit = new StepLimit();

  constructor(compiled: CompiledStory) {
    this.compiled = compiled;
    this.story = this.bound();
  }

  /** Ink is left half-way through a step by an error, so it is replaced. */
  recover(): void {
    this.story = this.bound();
  }

  private bound(): Story {
    const story = this.compiled.makeStory();
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message, type) => {
      // A knot that just stops, with no -> END, has ended all the same.
      if (Number(type) === INK_ERROR && !message.includes('ran out of content'))
        throw new Error(message.replace(/^RUNTIME ERROR: '(.*?)' (line \d+): ([^]*)/, '$3 ($1, $2)'));
    };
    for (const [name, about] of Object.entries(FUNCTIONS)) {
      const call = (values: unknown[]): unknown => {
        this.limit.countCall();
        try {
          return this.functions![name as keyof Functions](...values);
        } catch (thrown) {
          // Ink adds the file and line.
          return story.Error((thrown as Error).message);
        }
      };
      story.BindExternalFunctionGeneral(name, call, 'asks' in about);
    }
    const step = story.Step.bind(story);
    story.Step = () => {
      this.limit.countStep(story);
      step();
      dropRepeatedSpace(story);
    };
    return story;
  }

  /** The state of a story that has not begun. Ink would otherwise seed its dice from the clock. */
  fresh(seed: number): string {
    this.limit = new StepLimit();
    this.story.ResetState();
    this.story.state.storySeed = Math.abs(seed) % 1_000_000;
    return this.story.state.ToJson();
  }

  hasVariable(name: string): boolean {
    return this.story.variablesState.GlobalVariableExistsWithName(name);
  }

  hasKnot(knot: string): boolean {
    const [first, ...stitches] = knot.split('.');
    let container = this.story.KnotContainerWithName(first!);
    for (const stitch of stitches)
      container = (container?.namedContent.get(stitch) as typeof container) ?? null;
    return container !== null;
  }

  /** Whether the step at one of ink's paths goes into a tunnel. */
  isTunnelAt(path: string): boolean {
    const found = path.split('.').reduce<unknown>((outer, name) => {
      const { content, namedContent } = (outer ?? {}) as Partial<Container>;
      return /^\d+$/.test(name) ? content?.[Number(name)] : namedContent?.get(name);
    }, this.story.mainContentContainer);
    return (found as Partial<Divert> | undefined)?.pushesToStack === true;
  }

  /** The story as it was saved, calling `functions`. It is good until the next use of this script. */
  resume(saved: string, functions?: Functions): Story {
    this.functions = functions;
    this.limit = new StepLimit();
    // Where JSON.parse gives revivers no source text, inkjs's own reader mangles "1.05", even inside a string.
    this.story.state.LoadJsonObj(JSON.parse(saved) as object);
    return this.story;
  }

  /** Whether a `when` holds in the story as last resumed. Throws when it cannot be worked out. */
  holds(when: string): boolean {
    return this.compiled.condition(when).holds(this.story);
  }
}

// From the text of ink files to a story that can be run.
import { type CompiledStory, type Condition, INK_ERROR } from '../../adventure/story/script.ts';
import { type GameCall, declareFunctions, divertsIn, gameCallsIn } from './calls.ts';
import { readCondition } from './conditions.ts';
import { keepFloats } from './floats.ts';
import { landmarksIn } from './landmarks.ts';
import { type WrittenSpeaker, speakersIn } from './speakers.ts';
import { checkTags, moveChecksIntoChoices } from './tags.ts';
import type { ReportInk } from './tree.ts';
import { FlowBase, InkParser, Story } from './inkjs.ts';

keepFloats();

/** What the story asks of the maps, and offers them. */
export interface StoryOutline {
  readonly calls: readonly GameCall[];
  readonly speakers: readonly WrittenSpeaker[];
  readonly diverts: ReadonlyMap<string, ReadonlySet<string>>;
  /** Knots and stitches by the names that a map would give, and whether a map can run each: it passes no parameters. */
  readonly knots: ReadonlyMap<string, boolean>;
  /** Variables and constants. */
  readonly variables: readonly string[];
}

/** `sources` are by the names that INCLUDE gives, the main file first. Undefined when there are errors. */
export function compileStory(
  sources: ReadonlyMap<string, string>,
  reportTo: ReportInk,
): { readonly compiled: CompiledStory; readonly outline: StoryOutline } | undefined {
  let failed = false;
  const report: ReportInk = (severity, at, cause) => {
    failed ||= severity === 'error';
    reportTo(severity, at, cause);
  };
  const onError = (message: string, type: number): void => {
    const [, file, line, cause = message] =
      /^[A-Z ]+: (?:'(.*?)' )?(?:line (\d+): )?([^]*)$/.exec(message) ?? [];
    const at = { file, line: line === undefined ? undefined : Number(line) };
    if (!message.startsWith('TODO'))
      report(type === INK_ERROR ? 'error' : 'warning', at, cause.replace(/\s+/g, ' '));
  };
  const files = {
    ResolveInkFilename: (name: string): string => name,
    LoadInkFileContents: (name: string): string => sources.get(name)!,
  };
  const parsed = new InkParser(
    `INCLUDE ${[...sources.keys()][0]}\n`,
    null,
    onError,
    null,
    files,
  ).ParseStory();
  if (failed) return undefined;
  moveChecksIntoChoices(parsed);
  checkTags(parsed, report);
  declareFunctions(parsed, report);
  parsed.countAllVisits = true;
  const story = parsed.ExportRuntime(onError);
  if (failed || !story) return undefined;

  const conditions = new Map<string, Condition>();
  const compiled: CompiledStory = {
    text: story.ToJson()!,
    landmarks: landmarksIn(parsed),
    // Unlike its JSON, the compiler's own output knows the file and line of each step.
    makeStory: () => {
      const made = new Story(story.mainContentContainer, story.listDefinitions!.lists);
      made.ResetState();
      return made;
    },
    condition: (text) => conditions.get(text) ?? conditions.set(text, readCondition(parsed, text)).get(text)!,
  };
  const flows = parsed.FindAll(FlowBase)((flow) => flow !== parsed);
  const outline = {
    calls: gameCallsIn(parsed),
    speakers: speakersIn(parsed),
    diverts: divertsIn(parsed),
    knots: new Map(flows.map((flow) => [flow.runtimePath.toString(), !flow.hasParameters])),
    variables: [...parsed.variableDeclarations.keys(), ...parsed.constants.keys()],
  };
  return { compiled, outline };
}

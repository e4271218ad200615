// The story's calls to the game's functions.
import { FUNCTIONS, type Functions } from '../../adventure/story/script.ts';
import { type InkLine, type ReportInk, inkLineOf, knotAround } from './tree.ts';
import {
  Divert,
  type Expression,
  ExternalDeclaration,
  FunctionCall,
  Identifier,
  NumberExpression,
  type ParsedStory,
  ReturnStatement,
  StringExpression,
  Weave,
  InkText,
  VariableAssignment,
  VariableReference,
  type ParsedObject,
} from './inkjs.ts';

export interface GameCall extends InkLine {
  readonly name: keyof Functions;
  /** Undefined for one that is worked out in play. */
  readonly values: readonly (string | number | boolean | undefined)[];
  readonly knot: string;
}

/** Whether the story has its own use for a name. A function that only returns, and with nothing, is a stand-in. */
function isTaken(story: ParsedStory, name: string): boolean {
  const own = story.subFlowsByName.get(name);
  if (!own) return story.FindAll(VariableAssignment)(({ variableName }) => variableName === name).length > 0;
  const body = own.content.flatMap((node) => (node instanceof Weave ? node.content : [node]));
  const isEmpty = (node: ParsedObject): boolean =>
    node instanceof InkText
      ? node.text.trim() === ''
      : node instanceof ReturnStatement && !node.returnedExpression;
  return !own.isFunction || !body.every(isEmpty);
}

/**
 * Gives each of the game's functions that is called an EXTERNAL line. Ink then takes the story's function of that name
 * for a stand-in, as a writer needs in Inky. One with another number of parameters is the writer's own, and is left so.
 */
export function declareFunctions(story: ParsedStory, report: ReportInk): void {
  const called = new Set(
    story
      .FindAll(FunctionCall)()
      .map(({ name }) => name),
  );
  const declarations = story.FindAll(ExternalDeclaration)();
  for (const [name, about] of Object.entries(FUNCTIONS)) {
    const { takes } = about;
    const parameters = takes.split(', ').filter(Boolean);
    const declared = declarations.find((one) => one.name === name);
    const own = story.subFlowsByName.get(name);
    if (declared && declared.argumentNames.length < parameters.length)
      report('warning', inkLineOf(declared), `the game's function is ${name}(${takes}).`);
    if (declared || !called.has(name) || (own?.isFunction && own.args?.length !== parameters.length))
      continue;
    if ('overridable' in about && isTaken(story, name)) continue;
    story._rootWeave!.AddContent(new ExternalDeclaration(new Identifier(name), parameters));
  }
}

function literalOf(story: ParsedStory, written: Expression): GameCall['values'][number] {
  const value = (written instanceof VariableReference && story.constants.get(written.name)) || written;
  if (value instanceof NumberExpression) return value.value;
  return value instanceof StringExpression && value.isSingleString ? value.toString() : undefined;
}

/** Of a story that has been compiled. */
export function gameCallsIn(story: ParsedStory): GameCall[] {
  return story
    .FindAll(FunctionCall)(({ name }) => Object.hasOwn(FUNCTIONS, name) && story.IsExternal(name))
    .map((call) => ({
      name: call.name as keyof Functions,
      values: call.args.map((value) => literalOf(story, value)),
      knot: knotAround(call),
      ...inkLineOf(call),
    }));
}

/** The knots and functions that each knot may go on to. Those under "" are held by variables, so any knot may. */
export function divertsIn(story: ParsedStory): Map<string, Set<string>> {
  const diverts = new Map<string, Set<string>>();
  for (const divert of story.FindAll(Divert)(({ targetContent }) => targetContent !== null)) {
    const from = knotAround(divert);
    diverts.set(from, (diverts.get(from) ?? new Set<string>()).add(knotAround(divert.targetContent!)));
  }
  return diverts;
}

// A `when` is read by ink's own parser, and worked out with ink's own operators.
import type { Condition } from '../../adventure/story/script.ts';
import {
  BinaryExpression,
  type Expression,
  FloatValue,
  FunctionCall,
  Identifier,
  type InkObject,
  InkParser,
  IntValue,
  List,
  ListValue,
  NativeFunctionCall,
  NumberExpression,
  type ParsedStory,
  InkPath,
  type Story,
  StringExpression,
  UnaryExpression,
  Value,
  VariableReference,
} from './inkjs.ts';

type Term = (story: Story) => InkObject;

const MOST_CHARACTERS = 1000;
const TOKEN = /"[^"]*"|“[^”]*”|'[^']*'|[\p{L}\d_.]+|[<>=!]=|[=\s]/gu;
const KEYWORD = /^(and|or|not|true|false)$/i;

/** Also takes what ink would refuse but can mean only one thing: NOT, a single =, other quotation marks. */
function inInkSpelling(token: string): string {
  if (KEYWORD.test(token)) return ` ${token.toLowerCase()} `;
  if (/^[“']/.test(token)) return `"${token.slice(1, -1)}"`;
  return token === '=' ? '==' : token.trim() || ' ';
}

/** inkjs takes some milliseconds to list the letters of names, and would do so again for each condition. */
class ConditionParser extends InkParser {
  private static letters: InkParser['identifierCharSet'] | undefined;

  override get identifierCharSet(): InkParser['identifierCharSet'] {
    return (ConditionParser.letters ??= super.identifierCharSet);
  }
}

function parse(text: string): Expression {
  if (text.length > MOST_CHARACTERS) throw new SyntaxError('it is too long');
  const parser: InkParser = new ConditionParser(text.replace(TOKEN, inInkSpelling), null, () => unexpected());
  const unexpected = (): never => {
    const rest = parser.remainingString.trim();
    throw new SyntaxError(rest ? `${rest} is out of place` : 'it ends too soon');
  };
  const expression = parser.Expression();
  return expression && parser.endOfInput ? expression : unexpected();
}

function operation(name: string, operands: readonly Term[]): Term {
  const operator = NativeFunctionCall.CallWithName(name);
  if (operator.numberOfParameters !== operands.length)
    throw new SyntaxError(`${name} takes ${operator.numberOfParameters}, not ${operands.length}`);
  return (story) => {
    // Ink's stack is what tells a list where its items come from.
    for (const value of operands.map((operand) => operand(story))) story.state.PushEvaluationStack(value);
    return operator.Call(story.state.PopEvaluationStack(operands.length))!;
  };
}

/** Throws a SyntaxError that says what is wrong. `parsed` must have been compiled. */
export function readCondition(parsed: ParsedStory, text: string): Condition {
  const unknown: string[] = [];
  const named = (name: string): Term => {
    const constant = parsed.constants.get(name);
    if (constant) return termOf(constant);
    const steps = name.split('.');
    if (parsed.variableDeclarations.get(name)?.isGlobalDeclaration || isListItem(steps))
      return (story) => story.variablesState.GetVariableWithName(name)!;
    const counted = new InkPath(steps.map((step) => new Identifier(step))).ResolveFromContext(parsed);
    if (!counted) unknown.push(name);
    return ({ state }) =>
      new IntValue(counted ? state.VisitCountForContainer(counted.containerForCounting) : 0);
  };
  const isListItem = ([first, second]: readonly string[]): boolean =>
    Boolean(second ? parsed.ResolveListItem(first!, second) : parsed.ResolveListItem(null, first!));
  const termOf = (node: Expression): Term => {
    if (node instanceof NumberExpression)
      return () => (node.isFloat() ? new FloatValue(Number(node.value)) : Value.Create(node.value)!);
    if (node instanceof StringExpression && node.isSingleString) return () => Value.Create(node.toString())!;
    if (node instanceof VariableReference) return named(node.name);
    if (node instanceof UnaryExpression)
      return operation(node.nativeNameForOp, [termOf(node.innerExpression)]);
    if (node instanceof BinaryExpression) {
      const [name, left] = [node.NativeNameForOp(node.opName), node.leftExpression];
      if (name === '?' && left instanceof UnaryExpression && left.nativeNameForOp === '!')
        throw new SyntaxError('"not" would take only the name after it. Write not (A ? B)');
      return operation(name, [left, node.rightExpression].map(termOf));
    }
    // One name in brackets is a list to ink's parser, whatever it names.
    if (node instanceof List) {
      const [first = () => new ListValue(), ...rest] = (node.itemIdentifierList ?? []).map(({ name }) =>
        named(name),
      );
      return rest.reduce((all, item) => operation('+', [all, item]), first);
    }
    if (node instanceof FunctionCall && NativeFunctionCall.CallExistsWithName(node.name))
      return operation(node.name, node.args.map(termOf));
    throw new SyntaxError(
      `it cannot use ${node instanceof FunctionCall ? `${node.name}()` : String(node)}. Set a variable in the story, and test that`,
    );
  };
  const term = termOf(parse(text));
  return { unknown, holds: (story) => story.IsTruthy(term(story)) };
}

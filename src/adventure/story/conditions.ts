// The little language of `when`: names, numbers and text, compared and joined as in ink.
import type { Condition } from '../../rules/state/features.ts';

type Value = string | number | boolean;

const TOKEN = /"[^"]*"|“[^”]*”|'[^']*'|-?\d+(?:\.\d+)?|[\p{L}_][\p{L}\d_.]*|[<>=!]=|&&|\|\||\S/gu;
const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
  ['=', '=='],
]);
/** Loosest first. */
const OPERATORS = [['or'], ['and'], ['==', '!=', '<', '<=', '>', '>=']];
const WORDS = ['and', 'or', 'not', 'true', 'false'];
const MOST_TOKENS = 200;

/** Throws a SyntaxError that says what is wrong. */
export function readCondition(text: string): Condition {
  const tokens = (text.match(TOKEN) ?? []).map(
    (token) => SPELLINGS.get(token) ?? (WORDS.includes(token.toLowerCase()) ? token.toLowerCase() : token),
  );
  if (tokens.length > MOST_TOKENS) throw new SyntaxError('it is too long');
  const unexpected = (token?: string): never => {
    throw new SyntaxError(token === undefined ? 'it ends too soon' : `${token} is out of place`);
  };
  const single = (): Condition => {
    const token = tokens.shift() ?? unexpected();
    if (token === 'not') return { not: joined(2) };
    if (token === '(') {
      const inner = joined(0);
      return tokens[0] === ')' ? (tokens.shift(), inner) : unexpected(tokens[0]);
    }
    if (token === 'true' || token === 'false') return { value: token === 'true' };
    if (/^["“'].+/.test(token)) return { value: token.slice(1, -1) };
    if (/^-?\d/.test(token)) return { value: Number(token) };
    return /^[\p{L}_]/u.test(token) && !WORDS.includes(token) ? { name: token } : unexpected(token);
  };
  const joined = (level: number): Condition => {
    const operators = OPERATORS[level];
    if (!operators) return single();
    let left = joined(level + 1);
    while (operators.includes(tokens[0]!)) left = { left, op: tokens.shift()!, right: joined(level + 1) };
    return left;
  };
  const condition = joined(0);
  return tokens.length > 0 ? unexpected(tokens[0]) : condition;
}

export function namesIn(condition: Condition): string[] {
  if ('name' in condition) return [condition.name];
  if ('not' in condition) return namesIn(condition.not);
  return 'op' in condition ? [...namesIn(condition.left), ...namesIn(condition.right)] : [];
}

export function valueOf(condition: Condition, lookUp: (name: string) => Value): Value {
  if ('value' in condition) return condition.value;
  if ('name' in condition) return lookUp(condition.name);
  if ('not' in condition) return !valueOf(condition.not, lookUp);
  const [a, b] = [condition.left, condition.right].map((side) => {
    const value = valueOf(side, lookUp);
    return typeof value === 'boolean' ? Number(value) : value;
  }) as [string | number, string | number];
  const results: Record<string, Value> = {
    or: a || b,
    and: a && b,
    '==': a === b,
    '!=': a !== b,
    '<': a < b,
    '<=': a <= b,
    '>': a > b,
    '>=': a >= b,
  };
  return results[condition.op]!;
}

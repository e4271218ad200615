import fc from 'fast-check';
// This build of inkjs is a copy apart, which the game does not load or change.
import { Compiler, CompilerOptions } from 'inkjs/full';
import { expect, test } from 'vitest';
import { Tale, field, hero, load, thing } from './tale.ts';

const INK = `VAR a = true
VAR b = false
VAR n = 3
VAR zero = 0
VAR toll = "owed"
VAR blank = ""
CONST FAR = 4
LIST mood = (calm), wary, (tired)
=== seen ===
- (label) -> part
= part
-> DONE
=== unseen ===
-> DONE
`;
const { script } = (await load({ 'a.tmj': field([hero], { arrive: 'seen' }), 'a.ink': INK })).scenario;
const story = script.resume(script.fresh(1));
story.ChoosePathString('seen');
story.ContinueMaximally();

const orFault = (work) => {
  try {
    return work();
  } catch {
    return 'fault';
  }
};

function inInk(text) {
  const source = `-> seen\n${INK}=== ask ===\n{ (${text}) :\nyes\n- else:\nno\n}\n-> END`;
  return orFault(() => {
    const oracle = new Compiler(source, new CompilerOptions(null, [], true)).Compile();
    oracle.ContinueMaximally();
    oracle.ChoosePathString('ask');
    return oracle.ContinueMaximally().trim() === 'yes';
  });
}

const from = (words) => fc.constantFrom(...words.split(' '));
const operand = fc.oneof(
  { weight: 8, arbitrary: from('a b n zero FAR seen unseen seen.part seen.label true false 0 1 3 -2') },
  { weight: 1, arbitrary: from('toll blank "owed" "3" mood calm mood.wary (calm,tired)') },
);
const operator = fc.oneof(
  { weight: 5, arbitrary: from('and or && || == != < <= > >=') },
  { weight: 1, arbitrary: from('+ - * ? hasnt') },
);
const { chain } = fc.letrec((tie) => ({
  term: fc
    .tuple(
      fc.constantFrom('', '', '', 'not ', '!'),
      fc.oneof(
        { maxDepth: 2 },
        operand,
        operand,
        tie('chain').map((inner) => `(${String(inner)})`),
      ),
    )
    .map((parts) => parts.join('')),
  chain: fc
    .tuple(tie('term'), fc.array(fc.tuple(operator, tie('term')), { minLength: 1, maxLength: 3 }))
    .map((parts) => parts.flat(2).join(' ')),
}));

test('a `when` means what the same text means in ink', () => {
  const seen = new Set();
  fc.assert(
    fc.property(chain, (text) => {
      const expected = inInk(text);
      seen.add(expected);
      expect(orFault(() => script.holds(text))).toBe(expected);
    }),
    { seed: 15, numRuns: 150 },
  );
  expect(seen).toEqual(new Set([true, false, 'fault']));
});

test.each([
  ['a and not (toll == "paid" or n < 2)', true],
  ['NOT a || n = 3', true],
  ['!a', false],
  ['toll != “owed”', false],
  ["toll == 'owed'", true],
  ['n >= 4 or a == true', true],
  ['a or b and b', false],
  ['not n == 1', false],
  ['not (b) and(a)', true],
  ['n / 2.0 == 1.5', true],
  ['LIST_COUNT(mood) == 2', true],
])('the condition %s is %s', (text, holds) => {
  expect(script.holds(text)).toBe(holds);
});

const withWhen = (when) => ({
  'a.tmj': field([hero, thing('Unit', 'Hal', [5, 1], { side: 'neutral', when })]),
  'a.ink': INK,
});

test.each([
  ['a b', 'error', 'b is out of place'],
  ['(a or b', 'error', 'ends too soon'],
  ['has("coin")', 'error', 'cannot use has()'],
  ['tol == "owed"', 'warning', 'Did you mean "toll"?'],
  ['not toll == "paid"', 'warning', 'ink cannot work out'],
])('the condition %s gets the %s %s', async (when, severity, cause) => {
  expect((await load(withWhen(when))).problems).toEqual([
    { severity, message: expect.stringContaining(cause) },
  ]);
});

test('one that ink cannot work out leaves its object away, and the game goes on', async () => {
  const tale = await Tale.of(withWhen('toll < 2'));
  tale.do({ type: 'tick' });
  expect(tale.unit('Hal')).toBeUndefined();
});

test('a `when` on a member of the party is warned of, as it does nothing', async () => {
  const { problems } = await load({
    'a.tmj': field([hero, thing('Unit', 'Pal', [5, 1], { side: 'party', when: 'paid' })]),
    'a.ink': 'VAR paid = false',
  });
  expect(problems).toEqual([
    expect.objectContaining({
      severity: 'warning',
      message: expect.stringMatching(/Pal.*nothing for the party/),
    }),
  ]);
});

// Words for players belong in src/text/. This looks for them in the folders that make up the interface.
import { readFileSync, readdirSync } from 'node:fs';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';

const FOLDERS = ['ui', 'view', 'display', 'range', 'input', 'game'];
const SHOWN_ATTRIBUTES = /^(aria-(label|description|valuetext)|title|label|placeholder|alt)$/;
/** A word with a capital, two words in a row, or a word after a value, as in `${n} shots`. */
const PROSE = /(^|\s)[A-Z][a-z]+\b|[a-z]{2}[,.:]? [a-z]{2}|^[,.:]? [a-zA-Z]/;
const KEY_NAMES =
  /^(Tab|Shift|Control|Alt|Meta|Enter|Escape|Space|Delete|Backspace|Home|Equal|Minus|Period|Comma|Slash|Semicolon)$/;
const SELECTOR_CALLS = /^(matches|closest|querySelector|querySelectorAll|matchMedia)$/;

/** Strings that only look like prose, and the sentences that docs/architecture.md lists as exceptions. */
const ALLOWED = {
  'view/map/sheet-image.ts': ['map sheet '],
  'ui/authoring/bring.tsx': ['Files'],
  'game/game.ts': [', round '],
  'range/duel.ts': ['" are not two units of the level.'],
};

/** Whether strings under this node are never shown: types, comparisons, selectors and CSS classes. */
function isCode({ type, operator, name, callee }) {
  if (type === 'BinaryExpression') return operator === '===' || operator === '!==';
  if (type === 'JSXAttribute') return /^(class|d|transform)$/.test(name.name);
  if (type === 'CallExpression') return SELECTOR_CALLS.test(callee.property?.name ?? callee.name);
  return type === 'ImportDeclaration' || type === 'TSLiteralType';
}

/** Whether the value of a node's `field` goes straight to the screen. `shown` says so of the node itself. */
function isShown(node, field, shown) {
  if (node.type === 'JSXAttribute') return SHOWN_ATTRIBUTES.test(node.name.name);
  if (field === 'children') return true;
  return (
    shown && field !== 'test' && /^(JSXExpressionContainer|Conditional|Logical|Template)/.test(node.type)
  );
}

function wordsUnder(node, shown) {
  if (!node?.type || isCode(node)) return [];
  const text = node.type === 'TemplateElement' ? node.value.cooked : node.value;
  if (typeof text === 'string')
    return (shown ? /\p{L}/u.test(text) : PROSE.test(text) && !KEY_NAMES.test(text)) ? [text] : [];
  return Object.entries(node).flatMap(([field, children]) =>
    [children].flat().flatMap((child) => wordsUnder(child, isShown(node, field, shown))),
  );
}

const wordsIn = (source, lang = 'tsx') => wordsUnder(parseAst(source, { lang }), false);

test.each([
  ['<p>none</p>', ['none']],
  ['<p class="panel tip" aria-label="log" />', ['log']],
  ["<p>{open ? 'shut' : TEXT.open}</p>", ['shut']],
  ["say('Saved')", ['Saved']],
  ['say(`${count} shots`)', [' shots']],
  ["<p onClick={() => send('close')}>{key === 'Home' && TEXT.home}: {count}%</p>", []],
])('the words in %s are found', (source, words) => {
  expect(wordsIn(source)).toEqual(words);
});

test.each(FOLDERS)('%s/ takes its words from text/', (folder) => {
  const found = readdirSync(`src/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .flatMap((path) =>
      wordsIn(readFileSync(`src/${path}`, 'utf8'), path.split('.').at(-1))
        .filter((words) => !ALLOWED[path]?.includes(words))
        .map((words) => `${path}: ${JSON.stringify(words)}`),
    );
  expect(found).toEqual([]);
});

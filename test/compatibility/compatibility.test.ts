// The page's own code uses nothing that one of the oldest browsers lacks.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

const SAMPLE = 'test/fixtures/too-new.tsx: ';

/** A browser that lacks one of these ignores it, and plays the same. */
const HARMLESS = {
  scripts: ['imageSmoothingQuality', 'popover'],
  styles: [
    /^scrollbar-(color|width)/,
    /^cursor: /,
    /^-webkit-(text-size-adjust|tap-highlight-color|touch-callout)$/,
    /^:-(webkit|moz)-progress-/,
    // The build adds Safari's prefix.
    /^user-select$/,
  ],
};

test('what is too new is found in a sample, and nowhere in the scripts', () => {
  const found = tooNewInScripts();
  expect(found.filter((use) => use.startsWith(SAMPLE)).map((use) => use.slice(SAMPLE.length))).toEqual([
    'withResolvers',
    'showPopover',
    'setHTMLUnsafe',
    'any',
    'requestIdleCallback',
    'Highlight',
    'groupBy',
    'union',
    'drop',
    'toBase64',
    'popover',
  ]);
  const isHarmless = (use) => HARMLESS.scripts.includes(use.split(': ')[1]);
  expect(found.filter((use) => !use.startsWith(SAMPLE) && !isHarmless(use))).toEqual([]);
});

test.each([
  ['p { field-sizing: content }', ['field-sizing', 'field-sizing: content']],
  ['p { display: grid; word-break: auto-phrase }', ['word-break: auto-phrase']],
  ['p { --ink: light-dark(#000, #fff) }', ['light-dark()']],
  ['p { width: 2rcap }', ['rcap']],
  ['p:popover-open {}', [':popover-open']],
  ['@starting-style { p { opacity: 0 } }', ['@starting-style']],
  ['@media (prefers-reduced-transparency) {}', ['@media (prefers-reduced-transparency)']],
  ['@supports (field-sizing: content) { p { field-sizing: content } }', []],
  ['p:has(b) { width: round(2dvh, 1px); content: "light-dark(" }', []],
])('what is too new in %s is found', (css, found) => {
  expect(tooNewInStyles(css)).toEqual(found);
});

test('nothing in the style sheets is too new', () => {
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.css'),
  );
  const found = sheets.flatMap((file) =>
    tooNewInStyles(readFileSync(`src/${file}`, 'utf8'))
      .filter((use) => !HARMLESS.styles.some((harmless) => harmless.test(use)))
      .map((use) => `${file}: ${use}`),
  );
  expect(sheets).not.toEqual([]);
  expect(found).toEqual([]);
});

test('the manual names the same browsers', () => {
  const manual = readFileSync('docs/playing.md', 'utf8').toLowerCase();
  for (const oldest of Object.entries(OLDEST_BROWSERS)) expect(manual).toContain(oldest.join(' '));
});

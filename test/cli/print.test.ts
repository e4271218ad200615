import { expect, test } from 'vitest';
import { field, hero, thing } from '../adventure/tale.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
/** Sets the window's title, and clears the screen by the one-byte code. */
const CODES = '\u001B]0;title\u0007\u009B2J';
const SPELT = String.raw`\u001b]0;title\u0007\u009b2J`;
const controlsIn = ({ stdout, stderr }) => (stdout + stderr).match(/(?!\n)\p{Cc}/gu);

const broken = save('broken.tmj', field([hero], { story: `${CODES}\nerror: forged.ink` }));
const script = save('logs.mjs', `console.log(${JSON.stringify(CODES)});`);
const fight = save('fight.tmj', field([hero, thing('Unit', 'Bo', [9, 2], { side: 'enemy' })]));

test.each([
  ['talk', broken, '--knot', 'start'],
  ['run', fight, save('steps.json', [{ type: 'lead', unit: CODES }])],
  ['content', broken],
  ['export', broken, `${broken}.zip`],
  ['check', broken],
  ['simulate', fight, '--party', script],
  ['inspect', CODES],
  ['check', broken, `--${CODES}`],
  [CODES],
])('%s spells out control codes, and a file cannot forge a line (%#)', (...words) => {
  const ran = run(...words);
  expect(controlsIn(ran)).toBeNull();
  expect(ran.stdout + ran.stderr).toContain(SPELT);
  expect(ran.stdout + ran.stderr).not.toMatch(/^error: forged/m);
});

test('JSON holds no control code, and reads back as the same text', () => {
  expect(controlsIn(run('check', broken, '--json'))).toBeNull();
  expect(json('check', broken)[0].problems[0].message).toContain(CODES);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
const OPEN = 'maps/scenes/open.tmj';
const EXAMPLE = 'docs/example-script.js';

test('the documented example plays either side, and beats a side that does nothing', () => {
  expect(readFileSync('docs/scripts.md', 'utf8')).toContain(`--party ${EXAMPLE}`);
  const idle = save('idle.mjs', "export default () => ({ type: 'end-turn' });");
  const play = (map, party, enemies) =>
    json('simulate', map, '--games', '2', '--party', party, '--enemies', enemies);
  expect(play(OPEN, EXAMPLE, idle)).toMatchObject([{ partyWins: 2 }]);
  expect(play(OPEN, idle, EXAMPLE)).toMatchObject([{ enemyWins: 2 }]);
  expect(play('maps/skirmish.tmj', EXAMPLE, 'rookie')).toMatchObject([{ games: 2, unfinished: 0 }]);
});

test("a script's odds are those of the odds command, and what it logs goes to stderr", () => {
  const map = 'maps/scenes/crate.tmj';
  const script = save(
    'logs.mjs',
    `export default (view) => {
      if (view.round === 1) console.log(JSON.stringify(view.odds('shooter', 'target')));
      return { type: 'end-turn' };
    };`,
  );
  const { stdout, stderr } = run('simulate', map, '--games', '1', '--party', script, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ games: 1 });
  const [odds] = json('odds', map, '--from', 'shooter', '--to', 'target');
  expect(JSON.parse(stderr)).toEqual({ ...odds, ap: expect.any(Number) });
});

test.each([
  [
    "export default () => ({ type: 'swap', unit: 'shooter' });",
    /round 1, .* \(enemy\) gave .*"swap".* refused: not-your-unit/,
  ],
  [
    "export default () => ({ type: 'stance', unit: 'target', stance: 'flat' });",
    /refused: malformed \(field: stance\)/,
  ],
  ['export default () => {};', /gave no command/],
  ["export default async () => ({ type: 'end-turn' });", /cannot be async/],
  ["export default async () => { throw new Error('oops'); };", /cannot be async/],
  ["export default () => {\n throw new Error('oops'); };", /threw Error: oops \(line 2\)/],
  ["export default (view) => view.toward('target');", /toward\(\) needs a place/],
  [
    "export default ({ mine: [me] }) => me.stance === 'standing' ? { type: 'stance', unit: me.name, stance: 'crouched' } : { type: 'undo' };",
    /200 commands without ending its turn/,
  ],
  ['export default () => { for (;;); };', /no command in 10 seconds/],
  ['export const play = () => {};', /has no default export/],
  ['export default 7;', /not a function/],
  ['export default (', /cannot be loaded: SyntaxError/],
])(
  '%s stops the run',
  (source, cause) => {
    const { status, stdout, stderr } = run('simulate', OPEN, '--enemies', save('bad.mjs', source), '--json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: .*bad\.mjs.*\n$/);
    expect(stderr).toMatch(cause);
  },
  60_000,
);

test('a missing script is a bad file, and a misspelt level is bad usage', () => {
  expect(run('simulate', OPEN, '--party', 'nowhere.js')).toMatchObject({
    status: 1,
    stderr: 'error: nowhere.js is not a file.\n',
  });
  expect(run('simulate', OPEN, '--party', 'vetran').status).toBe(2);
});

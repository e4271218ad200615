import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { presentLevel } from '../../src/cli/simulate/present-level.ts';
import { field, hero, thing } from '../adventure/tale.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
save(
  'story.ink',
  'VAR war = false\nVAR come = false\n=== start ===\n~ come = true\n* [Fight]\n  ~ war = true\n-> END',
);
const map = (name, objects) =>
  save(name, field([hero, ...objects], { story: 'story.ink', arrive: 'start', darkness: '50%' }));
const foe = (name, x, when) => thing('Unit', name, [x, 2.5], { side: 'enemy', ...(when && { when }) });
const AT_WAR = save('war.save.json', '');
const PEACE = map('peace.tmj', [foe('Gun', 12, 'war')]);
const goToWar = () => run('run', PEACE, save('war.json', [{ type: 'choose', choice: 1 }]), '--save', AT_WAR);
const fights = (...words) => json('simulate', ...words, '--games', '2');

test('people, scenery and objectives are as a new game has them on arriving', async () => {
  const file = map('all.tmj', [
    thing('Door', 'gone', [4, 0, 0.3, 1], { when: 'war' }),
    thing('Wall', 'wall', [6, 0, 0.3, 1], { when: 'come' }),
    thing('Door', 'gate', [8, 0, 0.3, 1]),
    thing('Light', 'lamp', [3, 1], { when: 'war' }),
    foe('Gun', 12, 'come'),
    foe('Boss', 14, 'war'),
    thing('Objective', 'Later', [1, 1], { goal: 'defeat', when: 'war' }),
    thing('Objective', 'Beat the boss', [1, 1], { goal: 'defeat', unit: 'Boss' }),
    thing('Objective', 'Win', [1, 1], { goal: 'defeat' }),
  ]);
  const { units, shapes, doors, lamps, objectives } = await presentLevel((await openMap(file)).level, file, {
    seed: 1,
  });
  const names = (list) => list.map(({ name }) => name);
  expect([names(units), names(objectives), lamps]).toEqual([['Ada', 'Gun'], ['Win'], []]);
  expect(shapes.map(({ id, name }) => `${id} ${name}`)).toEqual(['0 wall', '1 gate']);
  expect(doors.map(({ shape }) => shape)).toEqual([1]);
});

test('the fights are those of the map without what is absent, in a new game or in a save', () => {
  goToWar();
  const both = map('both.tmj', [foe('Gun', 12), foe('Boss', 14, 'war')]);
  const [few, all] = [fights(both), fights(both, '--from', AT_WAR)];
  expect(few).toEqual(fights(map('few.tmj', [foe('Gun', 12)])));
  expect(all).toEqual(fights(map('many.tmj', [foe('Gun', 12), foe('Boss', 14)])));
  expect(few).not.toEqual(all);
});

test('with no enemy left, it says how to get them', () => {
  expect(run('simulate', PEACE)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/no enemies in a new game.*\nGive --from a save/),
  });
  expect(run('simulate', PEACE, '--from', PEACE).stderr).toContain('not a Long Odds save');
});

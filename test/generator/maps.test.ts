// A sample. `npm run jobs` checks a thousand.
import { expect, test } from 'vitest';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { FreeSpots } from '../../src/generator/units/spots.ts';
import { boxHolds, grown } from '../../src/geometry/box.ts';
import { distance } from '../../src/geometry/point.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { GOALS } from '../../src/rules/state/names.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { duelLevel } from '../duels.ts';
import { faultsOf } from './faults.ts';

const library = await piecesOnDisk();
const { tables } = library;
const load = ({ path, files }) => loadMap(path, files);
const made = async (seed, options, party) =>
  load(await generateJob(library, drawJob(tables, seed, options), party));
const on = (side, { units }) => units.filter((unit) => unit.side === side);

const pairs = Object.keys(tables.settings).flatMap((setting) => GOALS.map((goal) => [setting, goal]));

test.each(pairs.map((pair, seed) => [...pair, seed]))(
  '%s, %s: it is sound, with cover all over',
  async (setting, goal, seed) => {
    const job = drawJob(tables, seed, { setting, goal, strength: 2 + (seed % 13) });
    const map = await generateJob(library, job);
    expect(await faultsOf(job, map)).toEqual([]);

    const { level } = await load(map);
    const shelters = level.shapes
      .filter(({ height }) => height >= 0.5)
      .map(({ outline }) => grown(outline.box, 3));
    const { all } = new FreeSpots(level);
    expect(all.filter((at) => shelters.some((box) => boxHolds(box, at))).length / all.length).toBeGreaterThan(
      0.95,
    );
  },
);

test('a seed gives one map, whatever was made before', async () => {
  const job = drawJob(tables, 7);
  const fresh = await generateJob(await piecesOnDisk(), job);
  expect((await generateJob(library, job)).text).toBe(fresh.text);
  expect((await generateJob(library, { ...job, seed: 8 })).text).not.toBe(fresh.text);
});

test('night brings darkness to the same level, which has lamps', async () => {
  const [day, night] = [await made(3, { night: false }), await made(3, { night: true })];
  expect([night.level.shapes, night.level.units]).toEqual([day.level.shapes, day.level.units]);
  expect([day.level.darkness ?? 0, night.level.darkness]).toEqual([0, 0.65]);
  expect(night.level.lamps.length).toBeGreaterThan(3);
});

test('a party of one to five meets the same enemy', async () => {
  const five = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name, kind: 'blade', skill: 61 }));
  const [alone, full] = [await made(4, {}, five.slice(0, 1)), await made(4, {}, five)];
  expect(on('party', full.level)).toMatchObject(five);
  expect(on('party', alone.level)).toHaveLength(1);
  // Objects are numbered in order, and the party's come first.
  const enemies = ({ level }) => on('enemy', level).map((unit) => ({ ...unit, id: undefined }));
  expect(enemies(alone)).toEqual(enemies(full));
  await expect(made(4, {}, [])).rejects.toThrow('1 to 5 members');
});

test('a client is led, hunted and has somewhere to be', async () => {
  const { level } = await made(5, { goal: 'protect' });
  const [{ name, follows }] = on('neutral', level);
  expect(follows).toBe(true);
  expect(on('enemy', level).flatMap(({ hunts }) => hunts ?? [])).toEqual([name]);
  expect(level.objectives).toMatchObject([
    { goal: 'protect', unit: name, name: `Keep ${name} alive` },
    { goal: 'reach', unit: name, name: expect.stringContaining(`Bring ${name} to the `) },
  ]);
});

test('the enemy to defeat starts out of sight, with the health that the tables give', async () => {
  const { unit } = drawJob(tables, 5, { goal: 'defeat' });
  const { level } = await made(5, { goal: 'defeat' });
  const target = level.units.find(({ name }) => name === level.objectives[0].unit);
  expect(target).toMatchObject(unit);
  const { world } = new FreeSpots(level);
  expect(on('party', level).filter(({ at }) => sees(world, at, target.at))).toEqual([]);
});

test('a squad stands with its front rank nearest, and some guards patrol', async () => {
  const job = {
    ...drawJob(tables, 6, { goal: 'reach', unseen: true }),
    squads: [{ name: 'pair', kinds: ['shieldman', 'marksman'] }],
  };
  const { level } = await load(await generateJob(library, job));
  const [[shield, marksman], [leader]] = [on('enemy', level), on('party', level)];
  expect(distance(shield.at, leader.at)).toBeLessThan(distance(marksman.at, leader.at));
  expect(distance(shield.at, marksman.at)).toBeLessThan(7);
  expect(shield.patrol.points).toHaveLength(2);
});

test('a duel has the same squad at each end, and no objective', async () => {
  const level = await duelLevel(2, ['wizard']);
  const [party, enemy] = [on('party', level), on('enemy', level)];
  const fighters = (squad) => squad.map(({ kind, skill }) => [kind, skill]);
  expect([party.length, party[0].kind]).toEqual([4, 'wizard']);
  expect(fighters(enemy)).toEqual(fighters(party));
  expect(distance(party[0].at, enemy[0].at)).toBeGreaterThan(24);
  expect(level.objectives).toBeUndefined();
});

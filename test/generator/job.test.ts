import { expect, test } from 'vitest';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { JOB_GOALS } from '../../src/generator/job.ts';

const { tables } = await piecesOnDisk();
const squads = Object.assign({}, tables.squads, ...Object.values(tables.settings).map((one) => one.squads));
const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const jobs = seeds.map((seed) => drawJob(tables, seed));

test('a job is plain JSON, and its own fields as options draw it again', () => {
  expect(JSON.parse(JSON.stringify(jobs))).toStrictEqual(jobs);
  expect(jobs.map((job) => drawJob(tables, job.seed, job))).toEqual(jobs);
});

test('jobs between them have every setting, goal and squad, by day and night, unseen and under fire', () => {
  const seen = (field) => new Set(jobs.flatMap(field));
  expect(seen((job) => job.setting)).toEqual(new Set(Object.keys(tables.settings)));
  expect(seen((job) => job.goal)).toEqual(new Set(JOB_GOALS));
  expect(seen((job) => job.squads.map(({ name }) => name))).toEqual(new Set(Object.keys(squads)));
  expect(seen((job) => `${job.night} ${job.unseen}`).size).toBe(4);
});

test('night changes nothing else, and does not come to a place with a darkness of its own', () => {
  for (const job of jobs) {
    const night = !job.night && job.setting !== 'mine';
    expect(drawJob(tables, job.seed, { night: !job.night })).toEqual({ ...job, night });
  }
});

test.each([
  ['mine', 'miner'],
  ['railway', 'brakeman'],
  ['pass', 'trapper'],
])('nearly every job in the %s has a %s, and no other job does', (setting, kind) => {
  const has = (job) => job.squads.some(({ kinds }) => kinds.includes(kind));
  expect(seeds.filter((seed) => has(drawJob(tables, seed, { setting }))).length).toBeGreaterThan(190);
  expect(jobs.filter((job) => job.setting !== setting && has(job))).toEqual([]);
});

test('the squads come to about the strength that was asked for', () => {
  for (const seed of seeds) {
    const strength = 2 + (seed % 13);
    const job = drawJob(tables, seed, { goal: 'reach', strength });
    const total = job.squads.reduce((sum, { name }) => sum + squads[name].strength, 0);
    expect(Math.abs(total - strength)).toBeLessThan(0.6);
  }
});

test('reinforcements come only to jobs that are waited out, and before the time is up', () => {
  for (const { goal, rounds = 0, squads: own } of jobs) {
    const waves = own.flatMap(({ arrives }) => arrives ?? []);
    expect(waves.length > 0).toBe(goal === 'hold' || goal === 'survive');
    expect(waves.filter((round) => round >= rounds)).toEqual([]);
  }
});

test('an unknown setting is refused', () => {
  expect(() => drawJob(tables, 1, { setting: 'vilage' })).toThrow('Did you mean "village"?');
});

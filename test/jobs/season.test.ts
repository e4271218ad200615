import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { itemOf } from '../../src/content/content.ts';
import { LAST_WEEK, boardOf } from '../../src/jobs/board.ts';
import { CREW_KINDS, crewUnit, perksOffered } from '../../src/jobs/crew.ts';
import { SEASON } from '../../src/jobs/data.ts';
import { threatOfJob } from '../../src/jobs/odds.ts';
import { recruitsOf } from '../../src/jobs/recruits.ts';
import { actOnSeason, healingFee, newSeason } from '../../src/jobs/season.ts';
import { itemPrice, resalePrice, shopStock } from '../../src/jobs/shop.ts';
import { DEATH_CHANCE, scoreOf, wagesOf } from '../../src/jobs/week.ts';
import { readAnySave, writeSave } from '../../src/save/save-file.ts';
import { accountOf } from '../../src/text/jobs-account.ts';
import { oddsWords } from '../../src/text/jobs.ts';

const { tables } = await piecesOnDisk();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function after(season, ...commands) {
  return commands.reduce((now, command) => {
    const next = actOnSeason(tables, now, command);
    expect(next.reason, JSON.stringify(command)).toBeUndefined();
    return next;
  }, season);
}
const refusal = (season, command) => actOnSeason(tables, season, command).reason;
const namesOf = ({ crew }) => crew.map(({ name }) => name);

function crewed(seed = 1, size = 3, coin = 200) {
  const hires = seeds(size).map((recruit) => ({ type: 'hire', recruit }));
  return { ...after({ ...newSeason(seed), coin: 9999 }, ...hires), coin };
}

/** The first of the crew go, and come out with these healths. */
function afterJob(season, result, healths, offer = 0) {
  const squad = healths.map((health, n) => ({ name: season.crew[n].name, health, supplies: [] }));
  const take = { type: 'take', offer, squad: squad.map(({ name }) => name), handicaps: [] };
  return after(season, take, { type: 'report', result, squad });
}

test('the data names only what the content has', () => {
  const { gear, supplies, spoils, handicaps, names } = SEASON;
  const items = [gear, supplies, spoils, Object.values(handicaps).map(({ weapon }) => weapon ?? [])].flat(2);
  expect(items.filter((item) => !itemOf(BASE_CONTENT, item)?.price)).toEqual([]);
  expect(Object.keys(names)).toEqual(CREW_KINDS);
});

test('a board has three jobs of rising threat, each with its own goal and setting, and the last has one', () => {
  for (const seed of seeds(8)) {
    for (const week of seeds(LAST_WEEK)) {
      const jobs = boardOf(tables, newSeason(seed), week).map(({ job }) => job);
      expect(new Set(jobs.flatMap(({ goal, setting }) => [goal, setting])).size).toBe(6);
      const threats = jobs.map((job) => threatOfJob(job));
      expect(threats).toEqual(threats.toSorted((a, b) => a - b));
    }
    expect(boardOf(tables, newSeason(seed), LAST_WEEK)).toMatchObject([{ job: { goal: 'defeat' } }]);
  }
});

test("a season's recruits all have names of their own, and are unlike another season's", () => {
  const everyone = (seed) =>
    seeds(LAST_WEEK + 1).flatMap((week) => recruitsOf({ ...newSeason(seed), weeks: Array(week).fill({}) }));
  for (const seed of seeds(10)) {
    const names = everyone(seed).map(({ member }) => member.name);
    expect(new Set(names).size).toBe(names.length);
    expect(everyone(seed)).not.toEqual(everyone(seed + 1));
  }
});

test('a win pays its quote and its spoils, less wages; wounds stay, and whoever stayed at home heals', () => {
  const start = crewed();
  const hurt = { ...start, crew: start.crew.map((member) => ({ ...member, wounds: 5 })) };
  const next = afterJob(hurt, 'won', [7, 9], 1);
  const { pay, spoils } = next.weeks[0].job;
  expect([next.coin, scoreOf(next)]).toEqual([200 + pay - wagesOf(start), pay]);
  expect(next.stash).toEqual([[spoils, 1]]);
  expect(next.crew.map((member) => crewUnit(member).health)).toEqual([
    7,
    9,
    crewUnit(start.crew[2]).maxHealth,
  ]);
  const [first] = next.crew;
  const healed = after(next, { type: 'heal', member: first.name });
  expect([healed.crew[0].wounds, healed.coin]).toEqual([0, next.coin - healingFee(first)]);
});

test.each(['won', 'lost', 'abandoned'])(
  'after a job that is %s, the fallen die as often as the board says',
  (result) => {
    const start = crewed(1, 4);
    const squad = start.crew.map(({ name }) => ({ name, health: 0, supplies: [] }));
    const taken = after(start, { type: 'take', offer: 0, squad: namesOf(start), handicaps: [] });
    const ends = seeds(200).map((seed) => after({ ...taken, seed }, { type: 'report', result, squad }));
    const dead = ends.flatMap(({ weeks }) => weeks[0].died).length;
    // Three standard errors, at most.
    expect(Math.abs(dead / 800 - DEATH_CHANCE[result])).toBeLessThan(0.054);
    const living = ends.flatMap(({ crew }) => crew);
    expect(living.map(({ injuries }) => injuries.length)).toEqual(Array(800 - dead).fill(1));
  },
);

test('an injury lasts through a rest, until it is paid for', () => {
  const start = crewed(1, 1);
  const [{ name }] = start.crew;
  const rested = after({ ...start, crew: [{ ...start.crew[0], injuries: ['Limp'] }] }, { type: 'rest' });
  const cured = after(rested, { type: 'cure', member: name, injury: 'Limp' });
  expect([rested, cured].map(({ crew }) => crewUnit(crew[0]).maxAp)).toEqual([9, 10]);
  expect(cured.coin).toBeLessThan(rested.coin);
});

test('a level is taken by choosing one of three perks, and brings health and aim', () => {
  const start = crewed(1, 1);
  const novice = { ...start.crew[0], xp: 0, perks: [] };
  expect(perksOffered(1, novice)).toEqual([]);
  const won = afterJob({ ...start, crew: [novice] }, 'won', [5]);
  const [perk, ...others] = perksOffered(1, won.crew[0]);
  expect(others).toHaveLength(2);
  const grown = after(won, { type: 'level', member: novice.name, perk });
  expect(crewUnit(grown.crew[0]).skill).toBe(crewUnit(novice).skill + 5);
  expect(crewUnit(grown.crew[0]).maxHealth).toBeGreaterThan(crewUnit(novice).maxHealth);
  expect(refusal(grown, { type: 'level', member: novice.name, perk: others[0] })).toBe('bad-command');
});

test('gear is sold once, and what it replaces can be handed on or sold', () => {
  const start = crewed();
  const [[first, second], [{ weapon }]] = [namesOf(start), start.crew];
  const item = shopStock(start).find((name) => BASE_CONTENT.items[name].kind === 'weapon');
  const bought = after(start, { type: 'outfit', member: first, item });
  expect([bought.coin, bought.stash]).toEqual([200 - itemPrice(item), [[weapon, 1]]]);
  expect(refusal(bought, { type: 'outfit', member: second, item })).toBe('bad-command');
  const given = after(bought, { type: 'outfit', member: second, item: weapon });
  expect([given.coin, given.crew[1].weapon]).toEqual([bought.coin, weapon]);
  expect(after(bought, { type: 'sell', item: weapon }).coin).toBe(bought.coin + resalePrice(weapon));
  expect(refusal({ ...start, coin: 1 }, { type: 'outfit', member: first, item })).toBe('not-enough-coin');
});

test('a season ends with its last job, with a second week in debt, or with nobody left', () => {
  const last = after(crewed(1, 3, 999), ...Array(LAST_WEEK).fill({ type: 'rest' }));
  expect(refusal(last, { type: 'rest' })).toBe('bad-command');
  const inDebt = after(crewed(1, 3, 0), { type: 'rest' });
  expect([inDebt.ending, afterJob(inDebt, 'won', [9, 9, 9]).ending]).toEqual([undefined, undefined]);
  const alone = seeds(9).map((seed) => afterJob(crewed(seed, 1, 0), 'lost', [0]));
  const ends = [
    afterJob(last, 'won', [9]),
    afterJob(last, 'abandoned', [9]),
    after(inDebt, { type: 'rest' }),
    alone.find(({ crew }) => crew.length === 0),
  ];
  expect(ends.map(({ ending }) => ending)).toEqual(['finished', 'beaten', 'foreclosed', 'disbanded']);
  for (const season of ends) {
    expect(refusal(season, { type: 'rest' })).toBe('season-over');
    expect(accountOf(season).join(' ')).not.toMatch(/undefined|NaN/);
  }
  expect(accountOf(ends[3]).join(' ')).toContain(ends[3].weeks[0].died[0].name);
});

test('the door refuses a squad, a job or a report that cannot be', () => {
  const start = crewed(1, 5);
  const names = namesOf(start);
  const take = (changes) => ({ type: 'take', offer: 0, squad: [names[0]], handicaps: [], ...changes });
  const wrong = [
    { squad: [] },
    { squad: names },
    { squad: [names[0], names[0]] },
    { squad: ['Nobody'] },
    { offer: 3 },
    { handicaps: ['constructor'] },
  ];
  expect(wrong.map((changes) => refusal(start, take(changes)))).toEqual(wrong.map(() => 'bad-command'));
  const report = (name) => ({ type: 'report', result: 'won', squad: [{ name, health: 1, supplies: [] }] });
  expect(refusal(start, report(names[0]))).toBe('bad-command');
  expect(refusal(after(start, take()), report(names[1]))).toBe('bad-command');
  expect(refusal(after(start, take()), { type: 'rest' })).toBe('job-under-way');
  fc.assert(
    fc.property(fc.anything(), (input) => refusal(start, input) === 'malformed'),
    { seed: 1 },
  );
});

test('a season that is saved and loaded goes on the same', () => {
  const season = afterJob(crewed(3, 4), 'won', [0, 0, 5, 5]);
  const loaded = readAnySave(writeSave({ where: '', time: 0, played: 0, season })).season;
  expect(afterJob(loaded, 'lost', [0, 0])).toEqual(afterJob(season, 'lost', [0, 0]));
});

test('odds read as a bookmaker gives them', () => {
  expect([0.5, 0.75, 0.2, 0.97].map(oddsWords)).toEqual([
    'Evens',
    '3 to 1 on',
    '4 to 1 against',
    '33 to 1 on',
  ]);
});

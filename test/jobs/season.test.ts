import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemOf } from '../../src/content/content.ts';
import { crewUnit, perksOffered, worthOf } from '../../src/jobs/crew.ts';
import { DEATH_CHANCE } from '../../src/jobs/fates.ts';
import { scoreOf } from '../../src/jobs/payout.ts';
import { quoteFor } from '../../src/jobs/quote.ts';
import { refitSeason } from '../../src/jobs/refit.ts';
import { healingFee } from '../../src/jobs/season.ts';
import { clauseResale, itemPrice, meansOf, resalePrice, shopStock } from '../../src/jobs/shop.ts';
import { policyCost } from '../../src/jobs/week.ts';
import { readAnySave, writeSave } from '../../src/save/save-file.ts';
import { accountOf, closingRemarks, REPORT_TEXT } from '../../src/text/jobs-account.ts';
import {
  after,
  afterJob,
  crewed,
  fresh,
  namesOf,
  refusal,
  reported,
  scenario,
  seeds,
  taken,
  withFirst,
} from './seasons.ts';

const { rules, content } = scenario;
const unitOf = (member) => crewUnit(scenario, member);
const REST = { type: 'rest' };

/** Of every week, the last too. */
function boardsOf(seed) {
  const seasons = [{ ...crewed(seed, 1), coin: 9999 }];
  for (const _ of rules.weeks) seasons.push(after(seasons.at(-1), REST));
  return [fresh(seed), ...seasons.slice(1)].map(({ board }) => board);
}

test('all that the season sells or pays in has a price', () => {
  const items = [rules.gear, rules.supplies, rules.jobs.map(({ spoils }) => spoils)].flat(2);
  expect(items.filter((item) => !itemOf(content, item).price)).toEqual([]);
});

test('a board has three jobs of rising fee, each with its own goal and setting, and shows the last job throughout', () => {
  for (const seed of seeds(8)) {
    const boards = boardsOf(seed);
    const last = boards.pop();
    expect(last).toMatchObject({ offers: [{ job: { goal: 'defeat' } }], premium: 0 });
    for (const { offers, lastJob } of boards) {
      expect(new Set(offers.flatMap(({ job }) => [job.goal, job.setting])).size).toBe(6);
      expect(offers[0].fee < offers[1].fee && offers[1].fee < offers[2].fee).toBe(true);
      expect(offers.map(({ sideBets }) => sideBets.length)).toEqual([2, 2, 2]);
      expect(lastJob).toEqual(last.offers[0]);
      expect(offers.map(({ job }) => job.unit?.name)).not.toContain(lastJob.job.unit.name);
    }
  }
});

test('a saved board, and the last job, outlast a change to the season', () => {
  const season = crewed();
  const updated = {
    ...scenario,
    rules: { ...rules, lastJob: { strength: 2, fee: 1, limit: 1 }, weeks: rules.weeks.toReversed(), hire: 1 },
  };
  expect(fresh(1, updated).board.offers).not.toEqual(season.board.offers);
  expect(refitSeason(updated, season)).toEqual(season);
});

test('a saved job whose setting has gone gives way, and the others stay', () => {
  const season = crewed();
  const offers = season.board.offers.map((offer) => ({ ...offer, fee: 1 }));
  const gone = offers.with(1, { ...offers[1], job: { ...offers[1].job, setting: 'moon' } });
  const { board } = refitSeason(scenario, { ...season, board: { ...season.board, offers: gone } });
  expect(board.offers).toEqual(offers.with(1, season.board.offers[1]));
});

test("a season's recruits all have names and faces of their own, and a trait, and are unlike another season's", () => {
  const everyone = (seed) => boardsOf(seed).flatMap(({ recruits }) => recruits.map(({ member }) => member));
  for (const seed of seeds(10)) {
    const all = everyone(seed);
    expect(new Set(all.flatMap(({ name, colours }) => [name, colours.face])).size).toBe(2 * all.length);
    expect(all.filter(({ trait }) => !(trait in rules.traits))).toEqual([]);
    expect(all).not.toEqual(everyone(seed + 1));
  }
});

test('a recruit is never named as an enemy on the map would be', () => {
  const named = { ...scenario, rules: { ...rules, recruits: [{ kind: 'blade', names: ['Gunhand'] }] } };
  const [{ member }] = fresh(1, named).board.recruits;
  expect(member.name).toBe(`Gunhand ${member.surname}`);
});

test('the stronger recruit costs more, and no kind is usually the cheapest', () => {
  const [member] = crewed().crew;
  const better = [{ skill: member.skill + 20 }, { health: member.health + 10 }, { wears: 'mail shirt' }];
  for (const changes of better)
    expect(worthOf(scenario, { ...member, ...changes })).toBeGreaterThan(worthOf(scenario, member));
  const cheapest = seeds(80).map(
    (seed) => fresh(seed).board.recruits.toSorted((a, b) => a.fee - b.fee)[0].member.kind,
  );
  for (const { kind } of rules.recruits)
    expect(cheapest.filter((one) => one === kind).length, kind).toBeLessThan(40);
});

test('a win pays its fee and its spoils, less the premium; wounds stay, and whoever stayed at home heals', async () => {
  const start = crewed();
  const hurt = { ...start, crew: start.crew.map((member) => ({ ...member, wounds: 5 })) };
  const next = await afterJob(hurt, 'won', [7, 9], { offer: 1 });
  const { fee, spoils } = start.board.offers[1];
  expect([next.coin, scoreOf(next)]).toEqual([200 + fee - rules.weeks[0].premium, fee]);
  expect(next.stash).toEqual([[spoils, 1]]);
  expect(next.crew.map((member) => unitOf(member).health)).toEqual([7, 9, unitOf(start.crew[2]).maxHealth]);
  expect(next.weeks[0].returned).toMatchObject(
    next.crew.slice(0, 2).map(({ name, wounds, xp }, n) => ({ name, wounds, xp: xp - start.crew[n].xp })),
  );
  const [first] = next.crew;
  const healed = after(next, { type: 'heal', member: first.name });
  expect([healed.crew[0].wounds, healed.coin]).toEqual([0, next.coin - healingFee(first)]);
});

test.each(['won', 'lost', 'abandoned'])(
  'after a job that is %s, the fallen die as often as the board says',
  async (result) => {
    const start = await taken(crewed(1, 4));
    const ends = seeds(200).map((seed) => reported({ ...start, seed }, result, [0, 0, 0, 0]));
    const dead = ends.flatMap(({ weeks }) => weeks[0].died).length;
    // Three standard errors, at most.
    expect(Math.abs(dead / 800 - DEATH_CHANCE[result])).toBeLessThan(0.054);
    const living = ends.flatMap(({ crew }) => crew);
    expect(living.map(({ injuries }) => injuries.length)).toEqual(Array(800 - dead).fill(1));
  },
);

test('traits do what they say', async () => {
  const plain = crewed(1, 1);
  const having = (trait) => withFirst(plain, { trait });
  const [usual, restless] = [plain, having('Restless')].map(({ crew }) => unitOf(crew[0]));
  expect([restless.maxAp - usual.maxAp, restless.skill - usual.skill]).toEqual([2, -15]);
  const survivors = async (trait, result) => {
    const start = await taken(withFirst(having(trait), { injuries: Object.keys(rules.injuries) }));
    return seeds(20).flatMap((seed) => reported({ ...start, seed }, result, [0]).crew).length;
  };
  expect([await survivors('Nine lives', 'lost'), await survivors('Bad risk', 'won')]).toEqual([20, 0]);
  const home = async (trait) => (await afterJob(having(trait), 'lost', [5])).weeks[0].returned[0];
  expect([await home('Quick study'), await home('Mends fast')]).toMatchObject([
    { xp: 2 },
    { xp: 1, wounds: 0 },
  ]);
  expect((await taken(having('Good name'))).job.fee).toBe(Math.round(1.15 * plain.board.offers[0].fee));
});

test('a policy adds to the premium, and pays for a death that the crew did not cause', async () => {
  const uninsured = withFirst(crewed(1, 2), { trait: 'Bad risk' });
  const [member] = uninsured.crew;
  const start = await taken(after(uninsured, { type: 'insure', member: member.name, insured: true }));
  const left = 200 - rules.weeks[0].premium - policyCost(scenario, member);
  const ends = [
    reported(start, 'lost', [9]),
    reported(start, 'lost', [0]),
    reported(start, 'lost', [0], { record: { byOwnSide: [member.name] } }),
  ];
  expect(ends.map(({ coin }) => coin)).toEqual([left, left + worthOf(scenario, member), left]);
  expect(ends.map(scoreOf)).toEqual([0, 0, 0]);
  expect(closingRemarks(scenario, ends[2]).join()).toContain('your own side');
});

test('an injury lasts through a rest, until it is paid for', () => {
  const start = crewed(1, 1);
  const rested = after(withFirst(start, { injuries: ['Limp'] }), REST);
  const cured = after(rested, { type: 'cure', member: start.crew[0].name, injury: 'Limp' });
  expect([rested, cured].map(({ crew }) => unitOf(crew[0]).maxAp)).toEqual([9, 10]);
  expect(cured.coin).toBeLessThan(rested.coin);
});

test('a level is taken by choosing one of three perks, and brings health and aim', async () => {
  const start = withFirst(crewed(1, 1), { xp: 0, perks: [] });
  const [novice] = start.crew;
  expect(perksOffered(scenario, 1, novice)).toEqual([]);
  const won = await afterJob(start, 'won', [5]);
  const [perk, ...others] = perksOffered(scenario, 1, won.crew[0]);
  expect(others).toHaveLength(2);
  const grown = after(won, { type: 'level', member: novice.name, perk });
  expect(unitOf(grown.crew[0]).skill).toBe(unitOf(novice).skill + 5);
  expect(unitOf(grown.crew[0]).maxHealth).toBeGreaterThan(unitOf(novice).maxHealth);
  expect(refusal(grown, { type: 'level', member: novice.name, perk: others[0] })).toBe('bad-command');
});

test('gear is sold once, and what it replaces can be handed on or sold', () => {
  const start = crewed();
  const [[first, second], [{ weapon }]] = [namesOf(start), start.crew];
  const item = shopStock(scenario, start).find((name) => content.items[name].kind === 'weapon');
  const bought = after(start, { type: 'outfit', member: first, item });
  expect([bought.coin, bought.stash]).toEqual([200 - itemPrice(scenario, item), [[weapon, 1]]]);
  expect(refusal(bought, { type: 'outfit', member: second, item })).toBe('bad-command');
  const given = after(bought, { type: 'outfit', member: second, item: weapon });
  expect([given.coin, given.crew[1].weapon]).toEqual([bought.coin, weapon]);
  expect(after(bought, { type: 'sell', item: weapon }).coin).toBe(
    bought.coin + resalePrice(scenario, weapon),
  );
  expect(refusal({ ...start, coin: 1 }, { type: 'outfit', member: first, item })).toBe('not-enough-coin');
});

test('someone who is dismissed leaves all their gear, which never repays their hire', () => {
  const start = withFirst(crewed(), { weapon: 'carbine', wears: 'mail shirt', supplies: [['medkit', 2]] });
  const { stash } = after(start, { type: 'dismiss', member: start.crew[0].name });
  expect(Object.fromEntries(stash)).toEqual({ carbine: 1, 'mail shirt': 1, medkit: 2 });
  for (const season of seeds(20).map((seed) => crewed(seed, 1)))
    for (const { member } of season.board.recruits) {
      const turned = after(
        season,
        { type: 'hire', recruit: member.id },
        { type: 'dismiss', member: member.name },
      );
      expect(meansOf(scenario, turned)).toBeLessThan(meansOf(scenario, season));
    }
});

test('one clause of three is free after each job, even in debt; others are bought and sold; a crew holds five', async () => {
  const start = crewed();
  const [[pick, other], [onSale]] = [start.board.picks, start.board.clauses];
  const picked = after({ ...start, coin: -5 }, { type: 'sign', clause: pick });
  expect([picked.clauses, picked.coin, refusal(picked, { type: 'sign', clause: other })]).toEqual([
    [pick],
    -5,
    'bad-command',
  ]);
  const traded = after(start, { type: 'sign', clause: onSale }, { type: 'sell-clause', clause: onSale });
  expect([traded.clauses, traded.coin]).toEqual([[], 200 - rules.clause + clauseResale(scenario)]);
  expect(refusal({ ...start, clauses: rules.clauses.slice(-5) }, { type: 'sign', clause: pick })).toBe(
    'hands-full',
  );

  expect(after(picked, REST).board.picks).toEqual([]);
  const { picks } = (await afterJob(picked, 'lost', [9])).board;
  expect([picks.length, picks.includes(pick), content.clauses[picks[0]].group]).toEqual([
    3,
    false,
    content.clauses[pick].group,
  ]);
});

test('a season ends with its last job, with a second week in debt, or with nobody left', async () => {
  const last = after(crewed(1, 3, 999), ...rules.weeks.map(() => REST));
  expect(refusal(last, REST)).toBe('bad-command');
  const inDebt = after(crewed(1, 3, 0), REST);
  expect([inDebt.ending, (await afterJob(inDebt, 'won', [9, 9, 9], { offer: 2 })).ending]).toEqual([
    undefined,
    undefined,
  ]);
  const alone = await afterJob(withFirst(crewed(1, 1, 0), { trait: 'Bad risk' }), 'lost', [0]);
  const ends = [
    await afterJob(last, 'won', [9]),
    await afterJob(last, 'abandoned', [9]),
    after(inDebt, REST),
    alone,
    after({ ...last, crew: [] }, REST),
  ];
  expect(ends.map(({ ending }) => ending)).toEqual([
    'finished',
    'beaten',
    'foreclosed',
    'disbanded',
    'beaten',
  ]);
  for (const season of ends) {
    expect(refusal(season, REST)).toBe('season-over');
    expect(accountOf(season).join(' ')).not.toMatch(/undefined|NaN/);
  }
  expect(accountOf(alone).join(' ')).toContain(alone.weeks[0].died[0].name);
});

test('a crew of nobody goes on while its spares would hire someone', async () => {
  const start = withFirst(crewed(1, 1, rules.weeks[0].premium), { trait: 'Bad risk' });
  expect((await afterJob({ ...start, stash: [['mail shirt', 9]] }, 'lost', [0])).ending).toBeUndefined();
});

test('the door refuses a squad, a job, a bet or a report that cannot be', async () => {
  const start = crewed(1, 5);
  const names = namesOf(start);
  const under = await taken(start, { squad: [names[0]] });
  const take = (changes) => ({
    type: 'take',
    offer: 0,
    squad: [names[0]],
    stake: 0,
    sideBets: [],
    ...changes,
  });
  const { name } = start.board.offers[0].sideBets[0];
  const wrong = [
    { squad: [] },
    { squad: names },
    { squad: [names[0], names[0]] },
    { squad: ['Nobody'] },
    { offer: 3 },
    { sideBets: ['constructor'] },
    { sideBets: [name, name] },
  ];
  expect(wrong.map((changes) => refusal(start, take(changes)))).toEqual(wrong.map(() => 'bad-command'));
  const { limit } = quoteFor(scenario, start, start.board.offers[0], [names[0]]);
  expect([-1, 0.5, limit + 1].map((stake) => refusal(start, take({ stake })))).toEqual([
    'malformed',
    'malformed',
    'over-the-limit',
  ]);
  expect(refusal({ ...start, coin: 1 }, take({ stake: 1, sideBets: [name] }))).toBe('not-enough-coin');
  const report = (member) => ({
    type: 'report',
    result: 'won',
    chance: 1,
    squad: [{ name: member, health: 1, supplies: [] }],
  });
  expect(refusal(start, report(names[0]))).toBe('bad-command');
  expect(refusal(under, report(names[1]))).toBe('bad-command');
  expect(refusal(under, REST)).toBe('job-under-way');
  fc.assert(
    fc.property(fc.anything(), (input) => refusal(start, input) === 'malformed'),
    { seed: 1 },
  );
});

test('a season that is saved and loaded goes on the same', async () => {
  const season = await afterJob(crewed(3, 4), 'won', [0, 0, 5, 5], { stake: 20 });
  const loaded = refitSeason(
    scenario,
    readAnySave(writeSave({ where: '', time: 0, played: 0, season })).season,
  );
  expect(await afterJob(loaded, 'lost', [0, 0])).toEqual(await afterJob(season, 'lost', [0, 0]));
});

test('nobody comes back both unhurt and injured', () => {
  const back = [{}, { injury: 'Limp' }, { wounds: 3, injury: 'Limp' }].map(REPORT_TEXT.returned);
  expect(back).toEqual(['unhurt', 'limp', '3 short of full health, limp']);
});

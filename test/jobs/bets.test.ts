import fc from 'fast-check';
import { expect, test } from 'vitest';
import { houseChance } from '../../src/jobs/job-maps.ts';
import { cashOutOffer, coinToNextForm, formOf, scoreOf, stakedOn } from '../../src/jobs/payout.ts';
import { chanceOfPrice, limitAt, priceFor, winningsOf } from '../../src/jobs/prices.ts';
import { quoteFor, startOfJob } from '../../src/jobs/quote.ts';
import { sideBetStatus } from '../../src/jobs/side-bets.ts';
import { BLANK_RECORD, recordAfter } from '../../src/save/job-record.ts';
import { oddsWords } from '../../src/text/bets.ts';
import { contentWith, fight, SURE_BLAST } from '../room.ts';
import { crewed, namesOf, reported, scenario, taken, withFirst } from './seasons.ts';

const { rules } = scenario;
const share = fc.double({ min: 0.005, max: 0.995, noNaN: true });

async function quotes(season, squad = namesOf(season)) {
  await scenario.maps.load({ offers: season.board.offers });
  return season.board.offers.map((offer) => quoteFor(scenario, season, offer, squad));
}

test('prices read as a bookmaker gives them, and pay what they say', () => {
  const prices = [0.5, 0.75, 0.2, 0.01].map((chance) => priceFor(chance));
  expect(prices.map(oddsWords)).toEqual(['Evens', '3 to 1 on', '4 to 1', '20 to 1']);
  expect(prices.map((price) => winningsOf({ stake: 30, price }))).toEqual([30, 10, 120, 600]);
  expect(prices.map((price) => limitAt(100, price))).toEqual([100, 100, 100, 20]);
});

test('a price is within five points of its chance, and form never lengthens it', () => {
  fc.assert(
    fc.property(share, fc.nat(30), (chance, form) => {
      expect(Math.abs(chanceOfPrice(priceFor(chance)) - chance)).toBeLessThan(0.05);
      expect(chanceOfPrice(priceFor(chance, form + 1))).toBeGreaterThanOrEqual(
        chanceOfPrice(priceFor(chance, form)),
      );
    }),
    { seed: 1 },
  );
});

test('the price is the win chance on the real map; wounds and a smaller squad lengthen it, and clauses do not move it', async () => {
  const start = crewed(2, 4);
  const chances = async (...given) => (await quotes(...given)).map(({ chance }) => chance);
  const [whole, hurt, short] = [
    await chances(start),
    await chances(withFirst(start, { wounds: 25 })),
    await chances(start, namesOf(start).slice(1)),
  ];
  for (const n of whole.keys()) expect(whole[n] > hurt[n] && hurt[n] > short[n]).toBe(true);
  const { stage, state } = startOfJob(scenario, await taken(start));
  expect(houseChance(stage, state)).toBe(whole[0]);

  const signed = { ...start, clauses: ['Borrowed time', 'Double or nothing'] };
  expect(await quotes(signed)).toEqual(await quotes(start));
  expect(
    startOfJob(scenario, await taken(signed)).state.clauses.filter(({ side }) => side === 'party'),
  ).toHaveLength(2);
  expect((await quotes(withFirst(start, { trait: 'High roller' })))[0].limit).toBe(
    1.5 * rules.weeks[0].limit,
  );
});

test('stakes leave the purse with the job, and come back with their winnings only if they are won', async () => {
  const plain = crewed(2, 4, 300);
  const sideBets = [
    { name: 'nobody-falls', count: 0 },
    { name: 'big-turn', count: 3 },
  ];
  const start = { ...plain, board: { ...plain.board, offers: [{ ...plain.board.offers[2], sideBets }] } };
  const under = await taken(start, { stake: 40, sideBets: ['nobody-falls', 'big-turn'] });
  const [{ fee, bets }, staked] = [under.job, stakedOn(under.job)];
  const [main, nobodyFalls, bigTurn] = bets.map((bet) => bet.stake + winningsOf(bet));
  expect([bets.length, under.coin]).toEqual([3, 300 - staked]);
  const ends = [
    reported(under, 'won', [], { record: { bestTurn: 3 } }),
    reported(under, 'won', [], { record: { bestTurn: 2 } }),
    reported(under, 'won', [], { record: { falls: 1 } }),
    reported(under, 'lost', [], { record: { bestTurn: 3 } }),
    reported(under, 'abandoned', [], { chance: under.job.opening, record: { turns: 1, bestTurn: 3 } }),
  ];
  const paid = [fee + main + nobodyFalls + bigTurn, fee + main + nobodyFalls, fee + main, 0, 36];
  expect(ends.map(scoreOf)).toEqual(paid.map((coin) => coin - staked));
  expect(ends.map(({ coin }) => coin)).toEqual(
    paid.map((coin) => under.coin + coin - rules.weeks[0].premium),
  );
});

test('winning bets shortens prices, and no lost job lengthens them again', async () => {
  const plain = crewed(2, 3, 900);
  const offers = plain.board.offers.map((offer) => ({ ...offer, limit: 500 }));
  const start = { ...plain, board: { ...plain.board, offers } };
  const [{ limit }] = (await quotes(start)).slice(-1);
  const won = reported(await taken(start, { offer: 2, stake: limit }), 'won', [99, 99, 99]);
  const [form, paid] = [formOf(scenario, won), limit + winningsOf(won.weeks[0].job.bets[0])];
  expect([form > 0, form]).toEqual([true, Math.floor(paid / rules.form)]);
  expect(coinToNextForm(rules, start)).toBe(rules.form);
  expect(paid + coinToNextForm(rules, won)).toBe((form + 1) * rules.form);
  const [{ price, fairPrice }] = await quotes(won);
  expect(chanceOfPrice(price)).toBeGreaterThan(chanceOfPrice(fairPrice));
  expect(formOf(scenario, reported(await taken(won, { stake: 10 }), 'lost'))).toBe(form);
  expect(formOf(scenario, reported(await taken(start, { offer: 2 }), 'won'))).toBe(0);
});

test("the house's offer rises with the chance, is less than the stake at the start, and less than a win", () => {
  fc.assert(
    fc.property(
      share,
      share,
      share,
      fc.integer({ min: 1, max: 300 }),
      fc.nat(20),
      (opening, a, b, stake, form) => {
        const bet = { stake, price: priceFor(opening, form) };
        const offer = (chance, turns = 1) =>
          cashOutOffer({ opening, fee: 150, bets: [bet], record: { turns } }, chance);
        expect(offer(Math.min(a, b))).toBeLessThanOrEqual(offer(Math.max(a, b)));
        expect(offer(opening)).toBeLessThan(stake);
        expect(offer(a, 0)).toBe(offer(opening));
        expect(offer(a)).toBeLessThan(150 + stake + winningsOf(bet));
        expect(offer(1)).toBe(Math.floor(0.9 * (150 + stake + winningsOf(bet)) + 1e-9));
      },
    ),
    { seed: 1 },
  );
});

/** Shoots until the target falls, on fresh dice each time, and gives the events of that shot. */
function fell(drawing, unit, target) {
  for (let seed = 0; ; seed++) {
    const room = fight(drawing, {}, { seed }).edit(target, { health: 1 });
    const events = room.do({ type: 'attack', unit, target });
    if (room.unit(target).health === 0) return { room, events, hit: room.happened('landed')[0].impact.hit };
  }
}

const FIELD = `
  A..........a
  ............
  B..........b`;

test("a job's record counts the enemies felled in each round, and the longest shot that did it", () => {
  const { room, events, hit } = fell(FIELD, 'A', 'a');
  const once = recordAfter(BLANK_RECORD, events);
  const counts = { attack: 1, 'short-odds': 1, run: 1, 'best-run': 1 };
  expect(once).toEqual({ ...BLANK_RECORD, felled: 1, thisTurn: 1, bestTurn: 1, longestKill: hit, counts });
  const round = [...room.do({ type: 'end-turn' }), ...room.do({ type: 'end-turn' })];
  expect(recordAfter(once, [...round, ...events])).toMatchObject({ turns: 1, felled: 2, bestTurn: 1 });
  expect(recordAfter(once, events).bestTurn).toBe(2);
  const unseen = events.map((recorded) => ({ ...recorded, witnesses: ['enemy'] }));
  expect(recordAfter(BLANK_RECORD, unseen)).toEqual({ ...BLANK_RECORD, counts });
});

test('a kill by a miss counts towards deeds, but is no long shot', () => {
  const content = contentWith({ kinds: { rifleman: { abilities: ['graze'] } } });
  const records = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const room = fight(`A${'.'.repeat(19)}a`, { A: { skill: 10 } }, { seed, content }).edit('a', {
      health: 1,
    });
    const events = room.do({ type: 'attack', unit: 'A', target: 'a' });
    return room.happened('landed')[0].impact.end === 'target' ? [] : recordAfter(BLANK_RECORD, events);
  });
  expect(records[0]).toMatchObject({ felled: 1, longestKill: 1, counts: { 'far-kill': 1 } });
});

test('it knows who fell to their own side', () => {
  const room = fight('A..Ba', { A: { kind: 'wizard' } }, { content: contentWith({ abilities: SURE_BLAST }) });
  const events = room
    .edit('B', { health: 1 })
    .do({ type: 'use', unit: 'A', ability: 'blast', at: room.unit('B').at });
  expect(recordAfter(BLANK_RECORD, events)).toMatchObject({
    falls: 1,
    byOwnSide: ['B'],
  });
});

test.each([
  ['nobody-falls', 0, { falls: 0 }, { falls: 1 }, 'failed'],
  ['by-round', 4, { turns: 4 }, { turns: 5 }, 'failed'],
  ['unseen', 0, { turns: 0 }, { turns: 1 }, 'failed'],
  ['body-count', 6, { felled: 5 }, { felled: 6 }, 'done'],
  ['big-turn', 3, { bestTurn: 2 }, { bestTurn: 3 }, 'done'],
  ['long-shot', 40, { longestKill: 0.4 }, { longestKill: 0.39 }, 'done'],
])('%s turns just where its words say', (name, count, before, after, status) => {
  const statusAt = (record) => sideBetStatus({ name, count }, { ...BLANK_RECORD, ...record });
  expect([before, after].map(statusAt)).toEqual(['open', status]);
});

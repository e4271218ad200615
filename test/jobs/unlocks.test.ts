import { afterEach, expect, test, vi } from 'vitest';
import { crewClauses } from '../../src/content/content.ts';
import { DEED_NAMES, deedsIn } from '../../src/jobs/deeds.ts';
import { formOf } from '../../src/jobs/payout.ts';
import { newSeason } from '../../src/jobs/season.ts';
import { lockedClauses } from '../../src/jobs/terms.ts';
import { entriesForSeason, newUnlocks, unlocksIn } from '../../src/jobs/unlocks.ts';
import { BLANK_RECORD, recordAfter } from '../../src/save/job-record.ts';
import { linkTo, takeLinkedSeason } from '../../src/ui/jobs/links.ts';
import { contentWith, fight, SURE_BLAST } from '../room.ts';
import { after, crewed, namesOf, refusal, reported, scenario, seeds, taken } from './seasons.ts';

const { rules, content } = scenario;
const begun = (choice) => newSeason(scenario, { id: 'test', seed: 1, difficulty: 'normal', ...choice });
const played = (tier, finished) => ({ type: 'season', id: `${tier}`, seed: 1, tier, score: 9, finished });
const offered = ({ board }) => [...board.picks, ...board.clauses];

afterEach(() => vi.unstubAllGlobals());

test('finishing a season opens the next tier and its crews, and nothing else does', () => {
  const open = (...ledger) => unlocksIn(rules, ledger);
  expect(open()).toEqual({ tier: 1, crews: ['Bailiffs'], clauses: [] });
  expect(open(played(1, false), played(5, false))).toEqual(open());
  expect(newUnlocks(open(), open(played(undefined, true)))).toEqual({
    tier: 2,
    crews: ['Outsiders'],
    clauses: [],
  });
  expect(open(played(8, true))).toMatchObject({ tier: 8, crews: Object.keys(rules.crews) });
});

test('each of the eight tiers changes the season, and keeps the changes of those below', () => {
  const terms = (tier) => {
    const { premium, offers, picks, recruits } = begun({ tier }).board;
    const [{ fee, limit }, strength] = [offers[0], offers.reduce((sum, { job }) => sum + job.strength, 0)];
    return { premium, fee, picks: picks.length, hire: recruits[0].fee, limit, strength };
  };
  const changed = (a, b) => Object.keys(terms(a)).filter((term) => terms(a)[term] !== terms(b)[term]);
  expect(seeds(7).map((n) => changed(n + 1, n + 2))).toEqual([
    ['premium'],
    [],
    ['fee'],
    ['picks'],
    ['hire'],
    ['limit'],
    ['strength'],
  ]);
  expect(changed(1, 8)).toHaveLength(6);
});

test('on the third tier, the same winnings give more form', async () => {
  const job = await taken(crewed(1, 3, 2000), { offer: 2 });
  const won = reported(
    { ...job, job: { ...job.job, bets: [{ stake: 3000, price: job.job.bets[0].price }] } },
    'won',
  );
  expect(formOf(scenario, { ...won, tier: 3 })).toBeGreaterThan(formOf(scenario, { ...won, tier: 2 }));
});

test.each(Object.entries(rules.crews))(
  '%s start hired, and cannot sell their clauses',
  (startingCrew, crew) => {
    for (const seed of seeds(5)) {
      const season = begun({ seed, startingCrew });
      const kinds = [...season.crew, ...season.board.recruits.map(({ member }) => member)].map(
        ({ kind }) => kind,
      );
      expect(season.crew).toHaveLength(crew.size ?? 4);
      expect(season.coin).toBeGreaterThan(0);
      expect(kinds.filter((kind) => crew.kinds?.includes(kind) === false)).toEqual([]);
      expect(season.clauses).toEqual(crew.clauses);
      expect(refusal(season, { type: 'sell-clause', clause: crew.clauses[0] })).toBe('bad-command');
    }
  },
);

test('Partners cannot send a third', () => {
  const season = after(begun({ startingCrew: 'Partners' }), { type: 'hire', recruit: 2 });
  const take = { type: 'take', offer: 0, squad: namesOf(season), stake: 0, sideBets: [] };
  expect([season.crew.length, refusal(season, take)]).toEqual([3, 'bad-command']);
});

test('a third of the clauses are offered only in a season that began with them open', () => {
  const locked = lockedClauses(rules);
  const seen = (unlocked) => new Set(seeds(60).flatMap((seed) => offered(begun({ seed, unlocked }))));
  expect(locked.length / crewClauses(content).length).toBeCloseTo(1 / 3, 1);
  expect(Object.keys(rules.deeds)).toEqual(DEED_NAMES);
  expect(locked.filter((name) => seen([]).has(name))).toEqual([]);
  const withTwo = seen(locked.slice(0, 2));
  expect(locked.filter((name) => withTwo.has(name))).toEqual(locked.slice(0, 2));
});

function linked(href) {
  vi.stubGlobal('location', { href });
  vi.stubGlobal('history', { replaceState() {} });
  return takeLinkedSeason(rules);
}

test("a link carries all that decides a season, and a bare one is the newcomer's", () => {
  const unlocked = ['Borrowed time', 'Windfall'];
  const choice = { seed: 5, difficulty: 'hard', tier: 6, startingCrew: 'Firebugs', unlocked };
  expect(linked('http://site/?season=5')).toEqual({ seed: 5, difficulty: 'normal' });
  expect(linked(linkTo(rules, choice))).toEqual(choice);
  expect(linked('http://site/?season=5&crew=firebugs').startingCrew).toBe('Firebugs');
});

test.each([
  ['tier=9', 'has 1 to 8'],
  ['tier=two', 'has 1 to 8'],
  ['crew=constructor', 'no starting crew "constructor"'],
  ['unlocked=all', '"all"'],
])('a link with %s says what is wrong', (query, message) => {
  expect(() => linked(`http://site/?season=5&${query}`)).toThrow(message);
});

test('a win adds its deeds and clauses to the ledger; a loss, or a win from an earlier save, adds nothing', async () => {
  const job = await taken({ ...crewed(1, 2), clauses: ['Outsider'] });
  const entries = (result, more) =>
    entriesForSeason(scenario, job, { ...reported(job, result, [], { record: { turns: 5 } }), ...more });
  expect(entries('won')).toEqual(
    expect.arrayContaining([
      { type: 'deed', name: 'pair' },
      { type: 'clause', name: 'Outsider' },
    ]),
  );
  expect(unlocksIn(rules, entries('won')).clauses).toContain('Sole trader');
  expect([entries('lost'), entries('won', { rewound: true })]).toEqual([[], []]);
});

/** The deeds of a win in round 5, after these commands, on the first dice on which they fell every enemy. */
function deedsAfter(drawing, units, commands, prepare = () => {}) {
  for (let seed = 0; seed < 500; seed++) {
    const room = fight(drawing, units, { seed, content: contentWith({ abilities: SURE_BLAST }) });
    const enemies = room.state.units.filter(({ side }) => side === 'enemy');
    for (const { name } of enemies) room.edit(name, { health: 1 });
    prepare(room);
    let record = BLANK_RECORD;
    for (const command of commands)
      if (room.state.phase === 'combat' && !(command.target && room.refusal(command)))
        record = recordAfter(record, room.do(command.type ? command : command(room)));
    if (room.state.phase === 'won')
      return deedsIn({ record: { ...record, turns: 5 }, chance: 0.5, squad: ['A', 'B', 'C'] });
  }
}

const shot = (target) => ({ type: 'attack', unit: 'A', target });
const END = { type: 'end-turn' };

test('deeds are told from what happened', () => {
  const sharp = { A: { skill: 90, ap: 20 } };
  const poor = { A: { skill: 5, ap: 20 } };
  const three = ['a', 'b', 'c'].map(shot);
  const far = (metres) =>
    ['A', '.', '.'].map((mark, n) => mark + '.'.repeat(metres - 1) + 'abc'[n]).join('\n');
  expect(deedsAfter('A....a', sharp, [shot('a')])).toEqual([]);
  expect(deedsAfter(`A${'.'.repeat(19)}a`, sharp, [shot('a')])).toEqual(['far-kill']);
  expect(deedsAfter(far(16), poor, three)).toEqual(['long-shots']);
  expect(deedsAfter(far(6), sharp, three)).toEqual([]);
  expect(deedsAfter('.a\nAb\n.c', sharp, three)).toEqual(['close-kills']);
  const blast = { type: 'use', unit: 'A', ability: 'blast', at: { x: 7, y: 0.5 } };
  expect(deedsAfter('A.....ab', { A: { kind: 'wizard' } }, [blast])).toEqual(['double-kill']);
  const watch = [{ type: 'overwatch', unit: 'A' }, END, (room) => room.moveCommand('a', 4.5, 0.5)];
  expect(deedsAfter('A......a', sharp, watch)).toEqual(['overwatch-kill']);
  const bleeds = (room) => room.edit('a', { statuses: [{ name: 'bleeding', turns: 3 }] });
  expect(deedsAfter('A......a', sharp, [END, END], bleeds)).toEqual(['slow-kill']);
});

test('a miss ends a run of hits', () => {
  const events = seeds(40).map((seed) => fight('A........a', { a: { health: 99 } }, { seed }).do(shot('a')));
  const lands = (one) => one.some(({ event }) => event.impact?.end === 'target');
  const [hit, miss] = [events.find(lands), events.find((one) => !lands(one))];
  const isRun = (...shots) =>
    deedsIn({ record: shots.reduce(recordAfter, BLANK_RECORD), chance: 0.5, squad: [] }).includes(
      'run-of-hits',
    );
  const hits = (count) => Array(count).fill(hit);
  expect([isRun(...hits(6), miss), isRun(...hits(5), miss, ...hits(5))]).toEqual([true, false]);
});

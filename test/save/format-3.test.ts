// A file of each kind in format 3. Every later version must open them whole. Never edit or remake one.
import { expect, test } from 'vitest';
import { HOT_SEAT } from '../../src/game/controllers.ts';
import { Game } from '../../src/game/game.ts';
import { refitSeason } from '../../src/jobs/refit.ts';
import { unlocksIn } from '../../src/jobs/unlocks.ts';
import { clausesOf } from '../../src/rules/state/clauses.ts';
import { readBackup } from '../../src/save/backup-file.ts';
import { bestSeasons, dayStatus, firstTryAt, namesIn } from '../../src/save/ledger.ts';
import { readPlaythrough } from '../../src/save/playthrough-file.ts';
import { readReplay, verify } from '../../src/save/replay.ts';
import { readAnySave, readSave } from '../../src/save/save-file.ts';
import { Tale, load } from '../adventure/tale.ts';
import { reported, scenario as ownSeason, taken } from '../jobs/seasons.ts';
import { fightOn, filesOf, namesOf, woundsOf } from './kept-files.ts';

const { read, open, digest } = filesOf(3);
const statusesOf = ({ adventure }, unit) =>
  adventure.state.units.find(({ name }) => name === unit).statuses.map(({ name }) => name);

test('the files are those that were fixed', () => {
  expect(digest()).toBe('06d825a328829a57');
});

test("the campaign, in a boss's fight", async () => {
  const game = await open('campaign-fight');
  expect(game.adventure).toMatchObject({
    place: 'keep',
    xp: 1225,
    state: {
      phase: 'combat',
      round: 2,
      bag: { coin: 160 },
      clauses: [{ name: 'Outsider' }, { name: 'Bank run' }, { name: 'Due a win' }, { boss: 'Pell' }],
      terrain: { raisedCover: [{ ability: 'ward' }] },
    },
  });
  expect(namesOf(game, 'party')).toEqual(['Mara', 'Bram', 'Ilse', 'Edwin']);
  expect([woundsOf(game).Teller, statusesOf(game, 'Bram')]).toEqual([19, ['due', 'due']]);
  expect(game.history.length).toBeGreaterThan(50);
  fightOn(game);
});

test('the campaign, with a clause to choose', async () => {
  const tale = new Tale(await open('campaign-talk'));
  expect(tale.adventure).toMatchObject({ place: 'manor', xp: 182, talk: { knot: 'schedule' } });
  const choice = tale.adventure.talk.choices.findIndex(({ text }) => text.includes('Outsider'));
  tale.do({ type: 'choose', choice });
  expect(clausesOf(tale.adventure.state, 'party')).toEqual(['Outsider']);
});

test.each([
  ['railway', { round: 2, terrain: { trains: ['#91'] } }, { Tam: 28, Cutter: 0, Wick: 0 }],
  [
    'hot-seat',
    { terrain: { broken: [57] }, zones: [{ name: 'smoke' }, { name: 'dynamite' }] },
    { Cutter: 4 },
  ],
  ['mine', { round: 5, terrain: { rolled: [{ by: { x: 0, y: 4.5 } }] } }, { Mara: 20, Hask: 16 }],
])("a skirmish with clauses on both sides, in the enemy's turn: %s", async (name, state, wounds) => {
  const game = await open(name);
  expect(game.adventure.state).toMatchObject({ ...state, turn: 'enemy' });
  expect(woundsOf(game)).toMatchObject(wounds);
  expect(['party', 'enemy'].map((side) => clausesOf(game.adventure.state, side))).toEqual([
    ['Accumulator', 'Hot lead'],
    expect.arrayContaining(['Due a win']),
  ]);
  fightOn(game);
});

test('a hot seat in the snow keeps its players and their tracks', async () => {
  const { controllers, adventure } = await open('hot-seat');
  expect(controllers).toEqual(HOT_SEAT);
  expect(adventure.state.units.filter(({ tracks }) => tracks.length > 0)).toHaveLength(5);
});

test('a first try at a ticket', async () => {
  const game = await open('ticket');
  expect(game.ticket).toMatchObject({ day: '2027-01-02', commands: 30, record: { turns: 2, falls: 1 } });
  expect([game.fight.entries.length, woundsOf(game)]).toEqual([30, { Pearl: 23, Sena: 0, Marksman: 15 }]);
  fightOn(game);
  expect(game.ticket.commands).toBe(game.fight.entries.length);
});

test('a season on a tier, with a starting crew and an opened clause, at the board', async () => {
  const season = refitSeason(ownSeason, readAnySave(read('season.save')).season);
  expect(season).toMatchObject({
    seed: 7,
    tier: 2,
    startingCrew: 'Outsiders',
    unlocked: ['Windfall'],
    coin: 1618,
    clauses: ['Outsider', 'Windfall', 'Consolation', 'Banker', 'Each way'],
    crew: [{ name: 'Greta', trait: 'Nine lives', insured: true }, {}, {}, { wears: 'leather coat' }],
    weeks: [{ job: { bets: [{ stake: 265 }, { side: { name: 'body-count' } }, {}] } }, { job: { fee: 180 } }],
  });
  expect(await taken(season, { offer: 2 })).toMatchObject({ job: { title: "Widow's Drift" } });
});

test('that season, in a job with bets', async () => {
  const game = await open('job');
  expect(game.season.job).toMatchObject({
    bets: [{ stake: 20 }, { side: { name: 'long-shot' }, price: [10, 1] }],
    record: { turns: 2, felled: 1 },
  });
  expect(woundsOf(game)).toMatchObject({ Greta: 29, Kit: 8, Marksman: 0 });
  fightOn(game);
  expect(reported(refitSeason(ownSeason, game.season), 'won').weeks).toHaveLength(3);
});

test('a backup has its unlocks, tickets, scores and playthroughs', () => {
  const { ledger, playthroughs } = readBackup(read('backup'));
  expect(unlocksIn(ownSeason.rules, ledger)).toEqual({
    tier: 3,
    crews: ['Bailiffs', 'Outsiders', 'Partners'],
    clauses: ['Far cry'],
  });
  expect(bestSeasons(ledger, 5).map(({ score }) => score)).toEqual([4502, 1800]);
  expect([namesIn(ledger, 'clause'), namesIn(ledger, 'boss')]).toEqual([['Outsider'], ['actuary']]);
  expect(['2027-01-01', '2027-01-02'].map((day) => dayStatus(ledger, day))).toEqual(['lost', 'begun']);
  const [ticket, season] = playthroughs.map((text) => readPlaythrough(text, 'new'));
  expect(readSave(ticket.slots[0].text).ticket.id).toBe(firstTryAt(ledger, '2027-01-02').id);
  expect(readAnySave(season.slots[0].text).season.coin).toBe(1618);
});

test("an exported playthrough with a designer's own maps, and a replay on them", async () => {
  const { id, slots, stored } = readPlaythrough(read('game.playthrough'), 'new');
  const { scenario } = await load(Object.fromEntries(stored.files));
  const tales = slots.map(({ text }) => new Tale(new Game(scenario, 'yard', readSave(text))));
  expect([id, ...tales.map((tale) => tale.unit('Thug').health)]).toEqual(['barn', 0, 25]);
  const { ok, changes, commands } = verify(scenario, readReplay(read('game.replay')));
  expect((ok && commands === 1) || changes.length > 0).toBe(true);
});

// A file of each kind, as format 2 was released. Every later version must open them whole. Never edit or remake one.
import { expect, test } from 'vitest';
import { HOT_SEAT, SINGLE_PLAYER } from '../../src/game/controllers.ts';
import { Game } from '../../src/game/game.ts';
import { refitSeason } from '../../src/jobs/refit.ts';
import { isOver } from '../../src/rules/state/state.ts';
import { readPlaythrough } from '../../src/save/playthrough-file.ts';
import { beginAt, readReplay, verify } from '../../src/save/replay.ts';
import { readAnySave, readSave } from '../../src/save/save-file.ts';
import { playMap } from '../../src/simulator/play-map.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { Tale, load } from '../adventure/tale.ts';
import { reported, scenario as ownSeason, taken } from '../jobs/seasons.ts';
import { fightOn, filesOf, namesOf, woundsOf } from './kept-files.ts';

const { read, open, digest } = filesOf(2);

test('the files are those that were released', () => {
  expect(digest()).toBe('7c2d4ca05279dc88');
});

test('the campaign, in a fight', async () => {
  const game = await open('campaign-fight');
  expect(game.adventure).toMatchObject({
    place: 'manor',
    left: [{ place: 'road' }, { place: 'town' }],
    xp: 106,
    journal: [{ title: 'The Claim' }, { title: 'Eleven Spoons' }, { title: "The Smith's Boy" }],
    state: { phase: 'combat', round: 2, turn: 'party', bag: { coin: 81 } },
  });
  expect([namesOf(game, 'party'), woundsOf(game)]).toEqual([
    ['Mara', 'Tam', 'Bram'],
    { Groundsman: 0, Doorman: 0 },
  ]);
  expect(beginAt(game.scenario, game.checkpoint).adventure).toMatchObject({
    place: 'manor',
    state: { phase: 'exploring' },
  });
  fightOn(game);
});

test('the campaign, in a conversation', async () => {
  const tale = new Tale(await open('campaign-talk'));
  expect(tale.adventure).toMatchObject({
    place: 'manor',
    xp: 217,
    talk: { knot: 'manor_safe' },
    state: { bag: { coin: 150 } },
  });
  expect(woundsOf(tale.game)).toMatchObject({ Tam: 36, 'Mr Lacey': 0 });
  for (let said = 0; tale.adventure.talk && said < 20; said++)
    tale.do(tale.adventure.talk.choices.length > 0 ? { type: 'choose', choice: 0 } : { type: 'close' });
  expect(tale.refusal({ type: 'tick' })).toBeUndefined();
});

test('a skirmish between chosen squads, on a generated map', async () => {
  const game = await open('skirmish');
  expect(game).toMatchObject({ map: 'generated', controllers: SINGLE_PLAYER, played: 600_000 });
  expect(game.adventure.state).toMatchObject({
    rules: { sneaking: false },
    round: 3,
    turn: 'party',
    zones: [{ name: 'fire' }],
    units: [
      { kind: 'rifleman' },
      { kind: 'blade' },
      { kind: 'wizard' },
      { kind: 'bomber', ai: 'elite' },
      { kind: 'firebrand' },
      { kind: 'marksman' },
    ],
  });
  expect(woundsOf(game)).toEqual({ Tam: 35, Marksman: 21 });
  fightOn(game);
});

test("a hot seat, in the second player's turn", async () => {
  const game = await open('hot-seat');
  expect(game).toMatchObject({
    map: 'skirmish',
    controllers: HOT_SEAT,
    adventure: { state: { round: 1, turn: 'enemy' } },
  });
  expect([namesOf(game, 'party'), woundsOf(game)]).toEqual([['Mara', 'Tam'], { Cutter: 1, Wick: 9 }]);
  const { x, y } = game.adventure.state.units.at(-1).at;
  expect(game.explored('skirmish', 'enemy').has(x, y)).toBe(true);
  fightOn(game);
});

test('a season, at the board', async () => {
  const { season } = readAnySave(read('season.save'));
  expect(season).toMatchObject({
    seed: 7,
    coin: 274,
    crew: [
      { name: 'Greta', wounds: 18, perks: ['Ghost'] },
      { name: 'Lucan' },
      { name: 'Hal', injuries: ['Limp'] },
    ],
    stash: [['dynamite', 1]],
    weeks: [{ job: { title: 'Saint Audit', result: 'won', fee: 289 } }],
  });
  expect(await taken(refitSeason(ownSeason, season), { squad: ['Greta'] })).toMatchObject({
    job: { squad: ['Greta'] },
  });
});

test('a season, in a job', async () => {
  const game = await open('job');
  expect(game.season.job).toMatchObject({ title: "Tinker's Copse", fee: 413 });
  expect(game.adventure.state).toMatchObject({ phase: 'exploring', objectives: [{ status: 'open' }] });
  expect(woundsOf(game)).toEqual({ Greta: 30, Lucan: 24, Hal: 15 });
  const { place, state } = game.adventure;
  const players = { party: aiPlayer(), enemy: aiPlayer('rookie') };
  expect(isOver(playMap(game.scenario.stage(place), state, players).state)).toBe(true);
  expect(reported(refitSeason(ownSeason, game.season), 'won').weeks).toMatchObject([
    {},
    { job: { fee: 413 } },
  ]);
});

const playthrough = readPlaythrough(read('game.playthrough'), 'id');
const { scenario } = await load(Object.fromEntries(playthrough.stored.files));

test("an exported playthrough, with a designer's own maps", () => {
  expect(playthrough).toMatchObject({
    name: 'The barn',
    slots: [{ kind: 'auto' }, { kind: 'named', name: 'Before the thug', party: ['Ada', 'Sage'] }],
  });
  const [last, first] = playthrough.slots.map(
    ({ text }) => new Tale(new Game(scenario, 'yard', readSave(text))),
  );
  expect([last.unit('Thug').health, first.unit('Thug').health]).toEqual([0, 25]);
  first.shoot('Thug');
  expect([last.said[0], first.said[0]]).toEqual(['Well done, Sage.', 'Well done, Sage.']);
});

test('a replay plays to its end, or says what has changed since', () => {
  const replay = readReplay(read('game.replay'));
  expect(replay.entries).toEqual([{ type: 'attack', unit: 'Ada', target: 'Thug' }]);
  expect(beginAt(scenario, replay.origin).adventure).toMatchObject({ place: 'barn', xp: 60 });
  const { ok, changes } = verify(scenario, replay);
  expect(ok || changes.length > 0).toBe(true);
});

import { expect, test } from 'vitest';
import { clipOf, formBookOf, lastMoveBefore } from '../../src/game/form-book.ts';
import { Game } from '../../src/game/game.ts';
import { luckOf } from '../../src/game/luck.ts';
import { outcomeDigest } from '../../src/save/outcome.ts';
import { commandsOf } from '../../src/save/replay.ts';
import { momentWords, splitOf } from '../../src/text/form-book.ts';
import { runToEnd } from '../../src/world/coroutine.ts';
import { field, Tale, thing } from '../adventure/tale.ts';
import { contentWith, fight } from '../room.ts';

const healthOf = (state) => state.units.reduce((sum, { health }) => sum + health, 0);

/** For each of many seeds: the luck of a command, counted in everyone's health, and the health that it left. */
function samples(count, drawing, units, command) {
  const { stage, state } = fight(drawing, units, { content: contentWith({}) });
  return Array.from({ length: count }, (_, seed) => {
    const room = fight(drawing, units, { seed, content: contentWith({}) });
    const luck = runToEnd(luckOf(stage, { ...state, dice: room.state.dice }, command, healthOf));
    room.do(command);
    return { luck, health: healthOf(room.state) };
  });
}

test.each([
  [
    'a shot past cover and a friend',
    'A...B...=a\n....C.....',
    {},
    { type: 'attack', unit: 'A', target: 'a' },
  ],
  ['a shotgun', 'A....ab', { A: { weapon: 'shotgun' } }, { type: 'attack', unit: 'A', target: 'a' }],
  [
    'a blast that may stray',
    'A.......a.\n.........b',
    { A: { kind: 'wizard' } },
    { type: 'use', unit: 'A', ability: 'blast', at: { x: 7.5, y: 0.5 } },
  ],
])('the luck of %s sums to nothing, and goes with what came of it', (_what, drawing, units, command) => {
  const all = samples(150, drawing, units, command);
  const meanOf = (figure) => all.reduce((sum, one) => sum + figure(one), 0) / all.length;
  const [mean, spread, usual] = [
    meanOf(({ luck }) => luck),
    Math.sqrt(meanOf(({ luck }) => luck ** 2)),
    meanOf(({ health }) => health),
  ];
  expect(spread).toBeGreaterThan(1);
  expect(Math.abs(mean)).toBeLessThan((3 * spread) / Math.sqrt(all.length));
  expect(Math.sqrt(meanOf(({ luck, health }) => (health - usual - luck) ** 2))).toBeLessThan(spread / 2);
});

test('an order with no roll has no luck', () => {
  const room = fight('A........a');
  expect(runToEnd(luckOf(room.stage, room.state, room.moveCommand('A', 3.5, 0.5), healthOf))).toBe(0);
});

async function wonDuel(properties, more = []) {
  const people = [
    thing('Unit', 'Ada', [2, 2.5], { side: 'party', skill: 45 }),
    thing('Unit', 'Thug', [11, 2.5], { facing: 180, health: 60 }),
  ];
  const tale = await Tale.of({ 'a.tmj': field([...people, ...more], properties), 's.ink': '' });
  tale.wait(3);
  tale.shoot('Thug');
  const { scenario, fight: played } = tale.game;
  return { tale, scenario, played, bookFor: (side) => runToEnd(formBookOf(scenario, played, side)) };
}

test('a book runs from the opening chance to the result, and its figures add up as they are shown', async () => {
  const { bookFor } = await wonDuel();
  const book = bookFor('party');
  const [start, luck, play, end] = splitOf(book).map(({ figure }) => parseInt(figure.replace('−', '-')));
  expect([book.closing, bookFor('enemy').closing, start + luck + play]).toEqual([1, 0, end]);
  expect(book.moments.reduce((sum, { swing }) => sum + swing, book.opening)).toBeCloseTo(1);
});

test('a book that begins at a load, or stops short of a result, says so', async () => {
  const tale = await Tale.of({
    'a.tmj': field([thing('Unit', 'Ada', [2, 2.5], { side: 'party' }), thing('Unit', 'Thug', [11, 2.5])]),
  });
  const { scenario, map } = tale.game;
  const namesIn = ({ fight: played }) =>
    splitOf(runToEnd(formBookOf(scenario, played, 'party'))).map(({ name }) => name);
  expect(namesIn(tale.game)).toEqual(['Start', 'Luck', 'Play', 'Stopped at']);
  expect(namesIn(new Game(scenario, map, tale.game.save(0)))[0]).toBe('Loaded at');
  expect(splitOf((await wonDuel()).bookFor('party')).at(-1).name).toBe('End');
});

test('the turning points are the greatest swings that harm or a roll accounts for', async () => {
  const { moments, turningPoints } = (await wonDuel()).bookFor('party');
  const least = Math.min(...turningPoints.map(({ swing }) => Math.abs(swing)));
  const shots = moments.filter(({ command, swing, luck }) => command.type === 'attack' && swing * luck > 0);
  expect(turningPoints.map(({ command }) => command.type)).toEqual(['attack', 'attack', 'attack']);
  expect(shots.filter(({ swing }) => Math.abs(swing) >= least)).toEqual(turningPoints);
});

test('each turning point is told, can be watched to its end, and played on from', async () => {
  const { scenario, played, bookFor } = await wonDuel();
  const book = bookFor('party');
  expect(book.turningPoints).toHaveLength(3);
  for (const moment of book.turningPoints) {
    const clip = clipOf(scenario, played, book, moment);
    const watched = new Tale(new Game(scenario, 'tale', clip.origin));
    watched.do(...commandsOf(clip));
    expect(outcomeDigest(watched.adventure)).toBe(clip.end);
    expect(momentWords(scenario.content, 'party', moment)).not.toBe('');
    expect(lastMoveBefore(book, moment).state.turn).toBe('party');
  }
});

test("an adventure's book covers the fight alone, and knows nothing of those who were never seen", async () => {
  const wall = thing('Wall', '', [20, 0, 1, 5]);
  const hidden = thing('Unit', 'Ogre', [29, 2.5], { health: 500, hearing: 0 });
  const [alone, watched] = [
    await wonDuel({ story: 's.ink' }, [wall]),
    await wonDuel({ story: 's.ink' }, [wall, hidden]),
  ];
  const { length } = alone.played.entries;
  alone.tale.walk(5);
  expect([alone.played.start.state.phase, alone.played.entries.length]).toEqual(['combat', length]);
  expect(watched.bookFor('party')).toMatchObject({ opening: alone.bookFor('party').opening, closing: 1 });
});

test('a kill from overwatch is told with its shot, however many fall with it', () => {
  const told = [0, 1, 2, 3].flatMap((seed) => {
    const room = fight('A......a', {}, { seed }).edit('a', { health: 1 });
    room.do({ type: 'overwatch', unit: 'A' });
    if (room.state.turn === 'party') room.do({ type: 'end-turn' });
    const before = { state: room.state };
    const command = { type: 'move', unit: 'a', route: [room.unit('a').at, { x: 5.5, y: 0.5 }] };
    const events = room.do(command);
    const falls = events.filter(({ event }) => event.type === 'fell');
    const moment = { command, before, after: { state: room.state }, events: [...events, ...falls] };
    return falls.length > 0 ? momentWords(room.stage.content, 'party', moment) : [];
  });
  expect(told[0]).toMatch(/A fires at a .* a falls\. a falls\./);
});

import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { decide } from '../../src/ai/decide.ts';
import { HOT_SEAT } from '../../src/game/controllers.ts';
import { Game } from '../../src/game/game.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { verify } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { levelOf } from '../room.ts';

const YARD = `
  .B.#......#.b.
  ####......####
  .A..........a.`;
const scenario = new Scenario('room', new Map([['room', levelOf(YARD)]]));
const crouch = (unit) => ({ type: 'stance', unit, stance: 'crouched' });

function play(controllers, options, save) {
  const origin = save ?? { seed: 1, difficulty: 'normal', pitched: true };
  const game = new Game(scenario, 'room', origin, controllers);
  const asked = new Set();
  const session = new LocalSession(
    game,
    (known, plan) => {
      asked.add(`${known.side} ${known.dice.length}`);
      return Promise.resolve(
        decide(session.stage, known, { level: known.side === 'party' ? 'rookie' : 'veteran', plan }),
      );
    },
    undefined,
    options,
  );
  const shown = [];
  session.playback.listen(({ recorded }) => shown.push(recorded));
  const seconds = async (count) => {
    for (let frame = 0; frame < count * 5; frame++) await Promise.resolve(session.update(200));
  };
  return { game, session, shown, seconds, asked };
}

const namesIn = ({ units }) => units.map(({ name }) => name).join('');

test('in hot-seat the game waits for each hand-over, and each player is shown only what their side saw', async () => {
  const { game, session, shown, seconds } = play(HOT_SEAT);
  expect([session.viewer.handOver, session.send(crouch('A'))]).toEqual([
    'party',
    { reason: 'not-your-turn' },
  ]);
  session.takeOver();
  await seconds(1);
  for (const command of [crouch('A'), crouch('B'), { type: 'end-turn' }])
    expect(session.send(command)).toBeUndefined();
  expect(session.send(crouch('a'))).toEqual({ reason: 'not-your-turn' });
  await seconds(3);
  expect([session.viewer.handOver, namesIn(session.shown), session.explored.has(12.5, 0.5)]).toEqual([
    'enemy',
    'ABa',
    false,
  ]);

  shown.length = 0;
  session.takeOver();
  await seconds(3);
  expect(shown.map(({ event }) => event.unit ?? event.type)).toEqual(['A', 'turn-began']);
  expect([namesIn(session.shown), session.explored.has(12.5, 0.5), session.explored.has(1.5, 0.5)]).toEqual([
    'Aab',
    true,
    false,
  ]);
  expect([session.send(crouch('b')), session.send({ type: 'undo' })]).toEqual([undefined, undefined]);
  expect(verify(scenario, game.replay()).ok).toBe(true);

  const save = readSave(writeSave(game.save(0)));
  const loaded = play(save.controllers, {}, save).session;
  expect([loaded.viewer.handOver, namesIn(loaded.shown), loaded.explored.has(1.5, 0.5)]).toEqual([
    'enemy',
    'Aab',
    false,
  ]);
});

test('a person can play the enemy against the AI', async () => {
  const { game, session, seconds } = play({ party: 'ai', enemy: 'human' });
  await seconds(20);
  expect(game.entries.at(-1)).toEqual({ type: 'end-turn' });
  expect([session.viewer.side, session.viewer.handOver, session.ready]).toEqual(['enemy', undefined, true]);
  expect(session.send(crouch('b'))).toBeUndefined();
});

test.each(['party', 'enemy'])('the AI plays itself, watched from the %s', async (watch) => {
  const { game, session, shown, seconds, asked } = play({ party: 'ai', enemy: 'ai' }, { watch });
  await seconds(12);
  expect(session.send({ type: 'end-turn' })).toEqual({ reason: 'not-your-turn' });
  for (let turn = 0; turn < 20 && game.adventure.state.units.every(({ health }) => health > 0); turn++)
    await seconds(5);
  expect(game.adventure.state.units.some(({ health }) => health === 0)).toBe(true);
  expect([...asked]).toEqual(['party 0', 'enemy 0']);
  const given = JSON.stringify([
    shown.map(({ event, state }) => [event, state.units]),
    session.adventure.state.units,
  ]);
  expect(given).toContain(watch === 'party' ? '"B"' : '"b"');
  expect(given).not.toContain(watch === 'party' ? '"b"' : '"B"');
});

test("a save made in the AI's turn goes on as the game does", async () => {
  const ai = { party: 'ai', enemy: 'ai' };
  const { game, session } = play(ai);
  const playTo = async (one, isThere) => {
    one.session.paused = false;
    for (let frame = 0; frame < 2000 && !isThere(one.game); frame++)
      await Promise.resolve(one.session.update(50));
    one.session.paused = true;
  };
  await playTo({ game, session }, ({ plan }) => plan?.steps.length > 0);
  const [save, given] = [readSave(writeSave(game.save(0))), game.entries.length];
  expect(save.plan.steps).not.toEqual([]);

  const loaded = play(ai, {}, save);
  expect(loaded.game.plan.steps.map(({ command }) => command)).toEqual(
    game.plan.steps.map(({ command }) => command),
  );
  await playTo({ game, session }, ({ entries }) => entries.length >= given + 8);
  await playTo(loaded, ({ entries }) => entries.length >= 8);
  expect(loaded.game.entries.slice(0, 8)).toEqual(game.entries.slice(given, given + 8));
});

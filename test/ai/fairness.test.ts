import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { encodePlan, restorePlan } from '../../src/game/saved-plan.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { idleOrders } from './idle-orders.ts';
import { duelLevel } from '../duels.ts';
import { playOut } from '../../src/simulator/simulate.ts';
import { seedDice } from '../../src/rules/state/dice.ts';
import { AI_LEVELS } from '../../src/rules/state/names.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { ambush, decisionIn, playTurn, set } from './turn.ts';

const yard = `
  .......#..........
  .B.....#.....=....
  .......#.......a..
  ########..........
  .A...........=..b.`;

test.each(AI_LEVELS)(
  '%s decides the same wherever someone unseen is, and whatever the dice hold',
  (level) => {
    const room = ambush(yard);
    const before = decisionIn(room, level);
    expect(before.command.type).not.toBe('end-turn');
    set(room, 'B', { at: { x: 6.5, y: 0.5 }, health: 1, watching: true, stance: 'crouched' });
    room.state = { ...room.state, dice: seedDice(99) };
    expect(decisionIn(room, level)).toEqual(before);

    set(room, 'B', { at: { x: 10.5, y: 0.5 } });
    expect(decisionIn(room, level)).not.toEqual(before);
  },
);

test("a unit's own level comes before the default", () => {
  const room = ambush('.A.....a.', { a: { ai: 'rookie' } });
  expect(decisionIn(room, 'elite')).toEqual(decisionIn(ambush('.A.....a.'), 'rookie'));
  expect(decisionIn(ambush('.A.....a.'))).toEqual(decisionIn(ambush('.A.....a.'), 'veteran'));
});

test('an elite calls a head shot that ends it, where a veteran aims at the body', () => {
  const partFor = (level) => {
    const room = ambush('.A.....a.');
    playTurn(room, level);
    return room.happened('fired')[0].impact.part;
  };
  expect([partFor('elite'), partFor('veteran')]).toEqual(['head', 'body']);
});

test('an elite shoots at whom a squadmate can finish, and a veteran at whoever is easiest', () => {
  const scene = () =>
    ambush(`
      .B..................b.
      ..............###.....
      ......................
      ......................
      ...A.................a`);
  const first = (level) => playTurn(scene(), level).find((command) => command.startsWith('attack'));
  expect(first('veteran')).toBe('attack A');
  expect(first('elite')).toBe('attack B');
});

test('a game loaded in mid-turn goes on the same, and every decision explains itself', async () => {
  const level = await duelLevel(5, ['rifleman', 'wizard', 'blade', 'archer']);
  const stored = (value) => JSON.parse(JSON.stringify(value ?? null)) ?? undefined;
  let count = 0;
  const player = (ai) => {
    let plan;
    return (stage, known) => {
      const decision = decide(stage, known, { level: ai, plan });
      if (count++ % 3 === 0) {
        const cold = decide(new Stage(level), stored(known), {
          level: ai,
          plan: restorePlan(stored(encodePlan(plan))),
        });
        expect(stored([cold.command, encodePlan(cold.plan)])).toEqual(
          stored([decision.command, encodePlan(decision.plan)]),
        );
      }
      ({ plan } = decision);
      if (decision.command.type === 'end-turn') return decision.command;
      const { unit, spots, chosen, reasons } = decision.thinking;
      expect(unit).toBe(decision.command.unit);
      const score = reasons.reduce((sum, reason) => sum + reason.score, 0);
      expect(spots.find(({ at }) => at === chosen).score).toBeGreaterThanOrEqual(score - 1e-9);
      expect(spots.every((spot) => Number.isFinite(spot.score))).toBe(true);
      return decision.command;
    };
  };
  const stage = new Stage(level);
  const end = playOut(stage, startPitchedFight(stage, 1), {
    party: player('elite'),
    enemy: player('veteran'),
  });
  expect(end.phase).not.toBe('combat');
  expect(count).toBeGreaterThan(40);
});

test('a plan that is left over from another fight changes nothing', () => {
  const room = ambush('.A.....a.', { a: { weapon: 'pistol' } });
  const first = decisionIn(room);
  expect(first.plan.steps).not.toEqual([]);
  expect(decisionIn(room, undefined, first.plan)).toEqual(first);
});

test.each([
  ['veteran', 6],
  ['elite', 2],
])('the %s gives no order that does nothing', async (level, maps) => {
  for (let map = 0; map < maps; map++) {
    const stage = new Stage(await duelLevel(map));
    const players = { party: aiPlayer(level), enemy: aiPlayer(level) };
    const { orders, faults } = idleOrders(stage, startPitchedFight(stage, map), players);
    expect(orders).toBeGreaterThan(20);
    expect(faults).toEqual([]);
  }
});

test('orders that do nothing are found out', () => {
  const { stage, state } = ambush('.A.#.a.');
  const fidget = (_, { units, side }) => {
    const { name, ap, stance } = units.find((unit) => unit.side === side);
    return ap > 8
      ? { type: 'stance', unit: name, stance: stance === 'standing' ? 'crouched' : 'standing' }
      : { type: 'end-turn' };
  };
  expect(idleOrders(stage, state, { party: fidget, enemy: fidget }).faults[0]).toBe(
    'round 1: a changed stance twice',
  );
});

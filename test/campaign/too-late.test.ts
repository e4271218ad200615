// What becomes of a party that lets the time run out, or falls behind. It costs something, and the game goes on.
import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { canStand } from '../../src/world/ground.ts';
import { Bot, MOST_TICKS } from './bot.ts';
import { isOpen } from './chores.ts';
import { scenario } from './scenario.ts';

const fighter = aiPlayer();
const END_TURN = { type: 'end-turn' };

function changeParty(bot, change) {
  const { adventure, state, party } = bot;
  const units = state.units.map((unit) =>
    party.includes(unit) ? { ...unit, ...change(party.indexOf(unit)) } : unit,
  );
  bot.game.adventure = { ...adventure, state: { ...state, units } };
}

/** With the map's own party, made tough enough to stand idle under fire whatever the dice. */
function startAt(map, player) {
  const played = new Scenario(map, scenario.levels, scenario.script);
  const bot = new Bot({ seed: 1, difficulty: 'easy' }, { player, played });
  changeParty(bot, () => ({ health: 500, maxHealth: 500 }));
  return bot;
}

function waitFor(bot, isOver) {
  bot.settle();
  for (let ticks = 0; !isOver() && ticks < MOST_TICKS; ticks++) bot.tick();
}

const statusOf = ({ adventure }, quest) => adventure.journal.find(({ title }) => title === quest)?.status;

test('Crake shoots Ilse if he is left to finish counting', () => {
  const bot = startAt('mill', (stage, known) =>
    known.round <= 7 && !bot.adventure.dead.includes('Ilse') ? END_TURN : fighter(stage, known),
  );
  bot.answers = ['Hail', 'Last chance'];
  bot.go(14.5, 17);
  expect(bot.adventure.dead[0]).toBe('Ilse');
  expect(statusOf(bot, 'Brought Forward')).toBe('failed');
});

test('the farmhouse burns while the party only fights', () => {
  const bot = startAt('farm', (stage, known) =>
    known.round <= 4 ? END_TURN : fighter(stage, { ...known, objectives: [] }),
  );
  waitFor(bot, () => isOpen(bot, 'To Makeshift'));
  expect(statusOf(bot, 'Paid Twice')).toBe('failed');
  expect(bot.unit('Dot')).toBeUndefined();
  expect(isOpen(bot, 'To Makeshift')).toBe(true);
});

test('whoever falls in the Cut is carried over before the bridge goes', () => {
  const bot = startAt('cut', fighter);
  bot.converse();
  changeParty(bot, (n) => (n === 0 ? { health: 0 } : { at: { x: 54 + n, y: 12 } }));
  const bridgeStands = () =>
    canStand({ world: bot.stage.walkways(bot.state), bodies: [] }, { x: 49.5, y: 13 });
  expect(bridgeStands()).toBe(true);
  bot.tick();
  expect(bridgeStands()).toBe(false);
  expect(bot.party.map(({ at, health }) => at.x > 52 && health > 0)).toEqual([true, true, true, true]);
});

// What becomes of a party that lets the time run out. It costs something each time, and the game goes on.
import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { Bot, MOST_TICKS } from './bot.ts';
import { isOpen } from './chores.ts';
import { scenario } from './scenario.ts';

const fighter = aiPlayer();
const END_TURN = { type: 'end-turn' };

/** With the map's own party, on easy. */
function startAt(map, player) {
  const played = new Scenario(map, scenario.levels, scenario.script);
  return new Bot({ seed: 1, difficulty: 'easy' }, { player, played });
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

import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { Bot } from './bot.ts';
import { CAREFUL_ROUTE, isAlarmed, snipe, stalk } from './stalk.ts';

const { scenario } = await loadScenario('maps/campaign/camp.tmj', DISK);

/** At the camp, after a wait that puts the patrols somewhere else for each seed. */
function arrive(seed) {
  const bot = new Bot({ seed, difficulty: 'normal' }, { played: scenario });
  bot.settle();
  for (let ticks = 0; ticks < 37 * seed; ticks++) bot.tick();
  return bot;
}

test.each([25, 100])(
  'shooting from afar with %i ticks between arrows raises the alarm in nine runs of ten',
  (pause) => {
    const runs = Array.from({ length: 10 }, (_, seed) => {
      const bot = arrive(seed);
      snipe(bot, 'Tam', pause);
      return bot;
    });
    expect(runs.filter(isAlarmed).length).toBeGreaterThanOrEqual(9);
    // It is the shooting that does it: nearly every run has a kill before the alarm.
    expect(runs.filter(({ adventure }) => adventure.dead.length > 0).length).toBeGreaterThanOrEqual(8);
  },
);

test.each([0, 11])('the careful route takes the camp unheard, with nobody killed (seed %i)', (seed) => {
  const bot = arrive(seed);
  stalk(bot, 'Tam', CAREFUL_ROUTE);
  const guards = bot.state.units.filter(({ side }) => side === 'enemy');
  expect(guards.map(({ broken, wary }) => [broken, wary])).toEqual(guards.map(() => ['knocked-out', false]));
});

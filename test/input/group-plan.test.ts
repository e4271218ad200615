import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { play } from './play.ts';

const holds = ({ adventure }) =>
  adventure.state.units.filter(({ side }) => side === 'party').map(({ holding }) => holding);

/** A follows, and B has been told to hold. Both are on their way by a plan. */
function planned() {
  const playing = play(['A.B.........#...', '............#..x'].join('\n'), { B: { side: 'party' } });
  const { commands } = playing;
  commands.give({ type: 'hold', unit: 'B', holding: true });
  commands.plan.toggle();
  commands.give({ type: 'go', unit: 'A', to: { x: 9, y: 0.5 } });
  commands.give({ type: 'go', unit: 'B', to: { x: 9, y: 1.5 } });
  commands.plan.toggle();
  return playing;
}

test('a save made while a plan runs leaves on Hold only those whom the player put there', async () => {
  const { game, seconds } = planned();
  await seconds(0.5);
  expect(holds(game).map(Boolean)).toEqual([true, true]);
  expect(holds(new Game(game.scenario, 'room', game.save(0)))).toEqual([false, true]);
  await seconds(10);
  expect(holds(game)).toEqual([false, true]);
});

import { Scenario } from '../../src/adventure/scenario.ts';
import { Controls } from '../../src/input/controls.ts';
import { Game } from '../../src/game/game.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { Camera } from '../../src/input/camera.ts';
import { levelOf } from '../room.ts';

/** A game whose enemy only ever ends its turn. */
export function play(drawing, units, think = () => ({ type: 'end-turn' }), pitched = false) {
  const level = levelOf(drawing, units);
  const game = new Game(new Scenario('room', new Map([['room', level]])), 'room', {
    seed: 1,
    difficulty: 'normal',
    pitched,
  });
  const session = new LocalSession(game, (known) => Promise.resolve({ command: think(known) }));
  const camera = new Camera();
  camera.open(level.bounds, []);
  const controls = new Controls(session, camera);
  const seconds = async (count) => {
    for (let frame = 0; frame < count * 20; frame++) await Promise.resolve(controls.update(50));
  };
  const done = () => game.entries.filter((entry) => typeof entry !== 'number').map(({ type }) => type);
  controls.update(0);
  return { controls, game, session, commands: controls.commands, seconds, done };
}

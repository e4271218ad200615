import { expect, test } from 'vitest';
import { Camera } from '../../src/input/camera.ts';
import { SceneCamera } from '../../src/input/scene-camera.ts';

const person = (name, side, x) => ({ name, side, health: 10, at: { x, y: 20 } });
/** The screen is 26.7 m wide. */
const UNITS = [person('Ada', 'party', 30), person('Bo', 'party', 70), person('Hal', 'neutral', 42)];

/** How far across the screen someone is after the first line, from 0 to 1. */
function shareAcross(name, leader, speaker) {
  const camera = new Camera();
  camera.open({ left: 0, top: 0, right: 100, bottom: 40 }, [UNITS[0].at]);
  const session = {
    scene: { talk: { sayings: [{ type: 'line', text: 'Well.', speaker }] }, begun: 1 },
    poses: UNITS.map((unit) => ({ unit, at: unit.at })),
    playback: { busy: false },
    shown: { units: UNITS.filter((unit) => unit.name !== 'Bo' || leader === 'Bo'), side: 'party', leader },
  };
  new SceneCamera().update(session, camera);
  camera.advance(Infinity);
  return camera.toScreen(UNITS.find((unit) => unit.name === name).at).x / camera.width;
}

test('a speaker at the very edge of the screen is brought well on to it', () => {
  expect(shareAcross('Hal', 'Ada', 'Hal')).toBeCloseTo(0.8);
});

test('with the party scattered and nobody speaking, the leader is well on the screen', () => {
  expect(shareAcross('Bo', 'Bo')).toBeCloseTo(0.8);
});

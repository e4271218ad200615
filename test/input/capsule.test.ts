import { expect, test } from 'vitest';
import { RUN } from '../../src/game/pacing.ts';
import { CAPSULE, onSprite, pickSprite, pickUnit } from '../../src/input/capsule.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';

const unit = (name, x, y) => ({ name, at: { x, y }, stance: 'standing', radius: CAPSULE.target });
const chest = ({ x, y }) => ({ x, y: y - 0.45 });

test('a pointer that lags 150 ms behind a running enemy picks him 95% of the time, and his sprite alone seldom', () => {
  const random = rollsFrom(1);
  // A hand's jitter is normal with a deviation of 0.15 m, which is 7 pixels at the first zoom.
  const jitter = () => 0.15 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const picked = { capsule: 0, sprite: 0, frames: 0 };
  for (let run = 0; run < 200; run++) {
    const path = [{ x: 0, y: 0 }];
    let held;
    for (let frame = 0, angle = random() * 7; frame < 120; frame++) {
      if (frame % 40 === 39) angle += (random() - 0.5) * Math.PI;
      path.push({
        x: path.at(-1).x + (Math.cos(angle) * RUN.standing) / 60,
        y: path.at(-1).y + (Math.sin(angle) * RUN.standing) / 60,
      });
      if (frame < 9) continue;
      const aimed = chest(path.at(-10));
      const pointer = { x: aimed.x + jitter(), y: aimed.y + jitter() };
      const runner = [unit('runner', path.at(-1).x, path.at(-1).y)];
      held = pickUnit(pointer, runner, held);
      picked.capsule += Number(held === 'runner');
      picked.sprite += Number(pickSprite(pointer, runner) === 'runner');
      picked.frames++;
    }
  }
  const [capsule, sprite] = [picked.capsule, picked.sprite].map((count) => (100 * count) / picked.frames);
  console.info(`Picked by capsule ${capsule.toFixed(1)}%, by sprite alone ${sprite.toFixed(1)}%.`);
  expect(capsule).toBeGreaterThanOrEqual(95);
  expect(sprite).toBeLessThan(20);
});

test('in a crowd a click on a sprite picks that sprite, or the one drawn over it, whatever was held', () => {
  const random = rollsFrom(2);
  for (let round = 0; round < 500; round++) {
    const crowd = Array.from({ length: 9 }, (_, n) => unit(`u${n}`, random() * 3, random() * 3));
    const { at } = crowd[0];
    const pointer = { x: at.x + (random() - 0.5) * 0.45, y: at.y - random() * 0.9 };
    const inFront = crowd
      .filter((other) => onSprite(pointer, other))
      .toSorted((a, b) => a.at.y - b.at.y)
      .at(-1);
    expect(inFront.at.y).toBeGreaterThanOrEqual(at.y);
    expect(pickUnit(pointer, crowd, 'u1')).toBe(inFront.name);
  }
});

test('between two capsules the nearer wins, but a held pick stays until the other is clearly nearer', () => {
  const pair = [unit('a', 0, 0), unit('b', 1.6, 0)];
  const pick = (x, held) => pickUnit({ x, y: -0.4 }, pair, held);
  expect([pick(0.85), pick(0.85, 'a'), pick(1, 'a'), pick(-1.1), pick(-1.1, 'a')]).toEqual([
    'b',
    'a',
    'b',
    undefined,
    'a',
  ]);
});

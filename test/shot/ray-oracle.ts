// What a muzzle sees of a body, by casting a grid of rays at it. It shares no code with src/shot.
import { meets } from '../oracle.ts';

const HEIGHT = { standing: 1.8, crouched: 1.1 };
const [COLUMNS, ROWS] = [36, 36];

/** Metres right and up of the muzzle: upright, then the four leans. */
export const LEANS = [
  [0, 0],
  [-0.2, 0],
  [0.2, 0],
  [0, 0.2],
  [0, -0.2],
];

function besideOf(shooter, target) {
  const angle = Math.atan2(target.y - shooter.y, target.x - shooter.x);
  return ({ x, y }, aside, z) => ({ x: x - aside * Math.sin(angle), y: y + aside * Math.cos(angle), z });
}

/** A trunk and a head that face a shot from `shooter` to `target`. */
export function figureOf({ at, stance, name }, shooter, target) {
  const beside = besideOf(shooter, target);
  const part = (half, elevation, height) => ({
    name,
    outline: { points: [beside(at, -half), beside(at, half)], closed: false },
    elevation,
    height,
  });
  return [part(0.225, 0, HEIGHT[stance] - 0.26), part(0.13, HEIGHT[stance] - 0.26, 0.26)];
}

/** The share of the rays from a lean to the target's body that meet none of the solids. */
export function shareSeen(solids, shooter, target, [aside, up]) {
  const beside = besideOf(shooter.at, target.at);
  const muzzle = beside(shooter.at, aside, 0.75 * HEIGHT[shooter.stance] + up);
  let free = 0;
  for (let column = 0; column < COLUMNS; column++) {
    for (let row = 0; row < ROWS; row++) {
      // Each row is staggered, so that an upright edge is found more finely than by the columns alone.
      const across = (column + ((row * 0.618 + 0.5) % 1)) / COLUMNS;
      const end = beside(target.at, (across - 0.5) * 0.45, (HEIGHT[target.stance] * (row + 0.5)) / ROWS);
      if (!solids.some((solid) => meets(solid, muzzle, end))) free++;
    }
  }
  return free / (COLUMNS * ROWS);
}

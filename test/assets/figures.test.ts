import { expect, test } from 'vitest';
import type { CastName } from '../../assets/figures/cast/cast.ts';
import { figure } from '../../assets/figures/frames.ts';
import { FIGURE_NAMES, type FigureName } from '../../assets/figures/names.ts';
import { type Facing, FACINGS } from '../../assets/figures/poses.ts';

const FRIENDS: readonly FigureName[] = ['rifleman', 'archer', 'blade', 'wizard', 'villager'];
const BOSSES: readonly CastName[] = ['adjuster', 'actuary', 'collector', 'usurer'];
const ENEMIES = [...FIGURE_NAMES.filter((name) => !FRIENDS.includes(name)), ...BOSSES];
const LEAST_DIFFERENCE = 0.2;

function silhouette(name: FigureName | CastName, facing: Facing): boolean[] {
  return Array.from(figure(name, 'enemy', facing, {}).pixels, (colour) => colour % 256 === 255);
}

/** Of the pixels that either covers, the share that only one does. */
function difference(a: readonly boolean[], b: readonly boolean[]): number {
  return a.filter((solid, n) => solid !== b[n]).length / a.filter((solid, n) => solid || b[n]).length;
}

test.each(FACINGS)('no two enemies facing %s have nearly the same silhouette', (facing) => {
  const drawn = ENEMIES.map((name) => ({ name, shape: silhouette(name, facing) }));
  const alike = drawn.flatMap((a, n) =>
    drawn
      .slice(n + 1)
      .filter((b) => difference(a.shape, b.shape) < LEAST_DIFFERENCE)
      .map((b) => `${a.name} and ${b.name}`),
  );
  expect(alike).toEqual([]);
});

// Cover and people count by what they hide: laws on seeded random maps, judged by a slow ray caster.
import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { MATERIALS } from '../room.ts';
import { setUpDuel } from '../../src/range/duel.ts';
import { mapOutline } from '../../src/geometry/outline.ts';
import { MOST_IN_THE_WAY } from '../../src/shot/occluders.ts';
import { oddsOf } from '../../src/shot/odds.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { Chance, at, box, cover, mapOf, person, seeds, shotAt } from '../draw-world.ts';
import { clearance } from '../oracle.ts';
import { LEANS, figureOf, shareSeen } from './ray-oracle.ts';

const hitOf = (drawn, shot) => oddsOf(mapOf(drawn).world, shot).hit ?? 0;
const standsClear = (shapes, people) =>
  shapes.every(({ outline }) => people.every((someone) => clearance(outline, someone.at) > 0.35));

/** Two people 4 m or more apart, with solid cover and people about the line from `start` of the way along it. */
function amongCover(seed, start = 0.05) {
  const chance = new Chance(seed);
  for (;;) {
    const shooter = person('shooter', chance.place(), chance.stance());
    const target = person('target', chance.place(), chance.stance());
    const spot = (aside) => chance.near(shooter.at, target.at, aside, chance.between(start, 0.95));
    const shapes = Array.from({ length: chance.pick([1, 2, 3, 4]) }, () =>
      cover(chance.outlines(spot(0.6), 0.9)[0], {
        height: chance.between(0.3, 2.2),
        // Under raised cover a crouched target is capped at the standing chance, which is another law.
        elevation: target.stance === 'standing' ? chance.pick([0, 0, 0, chance.between(0.3, 1.5)]) : 0,
      }),
    );
    const bystanders = chance.pick([[], [person('bystander', spot(0.4), chance.stance())]]);
    const gap = (other) => Math.hypot(other.at.x - target.at.x, other.at.y - target.at.y);
    if (gap(shooter) < 4 || bystanders.some((other) => gap(other) < 0.64)) continue;
    if (!standsClear(shapes, [shooter, target])) continue;
    const shot = shotAt(shooter, target, { bystanders, spread: chance.between(0.006, 0.04) });
    return { chance, shapes, shooter, target, bystanders, shot };
  }
}

test('a shot keeps no less than is seen from the muzzle, and no more than from the best lean', async ({
  annotate,
}) => {
  let [worst, partly, leaned] = [0, 0, 0];
  for (const seed of seeds(60)) {
    const { shapes, shooter, target, bystanders, shot } = amongCover(seed);
    const solids = [...shapes, ...bystanders.flatMap((other) => figureOf(other, shooter.at, target.at))];
    const [upright, ...leans] = LEANS.map((lean) => shareSeen(solids, shooter, target, lean));
    const keeps = hitOf(shapes, shot) / hitOf([], { ...shot, bystanders: [] });
    expect(keeps, `seed ${seed}`).toBeGreaterThan(upright - 0.05);
    expect(keeps, `seed ${seed}`).toBeLessThan(Math.max(upright, ...leans) + 0.05);
    worst = Math.max(worst, Math.abs(keeps - Math.max(upright, 0.8 * Math.max(...leans))));
    if (upright > 0.05 && upright < 0.95) partly++;
    if (keeps > upright + 0.05) leaned++;
  }
  await annotate(`At worst ${(100 * worst).toFixed(1)} points from the oracle's best lean, less its cost.`);
  expect(worst).toBeLessThan(0.02);
  expect(partly).toBeGreaterThan(15);
  expect(leaned).toBeGreaterThan(2);
});

test('sliding something in the far half by 2 cm changes the chance by at most 10 points', async ({
  annotate,
}) => {
  let [worst, changed] = [0, 0];
  for (const seed of seeds(400)) {
    const { chance, shapes: solid, bystanders, shot } = amongCover(seed, 0.6);
    const shapes = solid.map((shape) => ({
      ...shape,
      ...chance.pick([{}, {}, ...Object.values(MATERIALS)]),
    }));
    const angle = chance.between(0, 7);
    const slid = ({ x, y }) => at(x + 0.02 * Math.cos(angle), y + 0.02 * Math.sin(angle));
    const after =
      bystanders.length > 0
        ? hitOf(shapes, { ...shot, bystanders: [{ ...bystanders[0], at: slid(bystanders[0].at) }] })
        : hitOf(shapes.with(0, { ...shapes[0], outline: mapOutline(shapes[0].outline, slid) }), shot);
    const change = Math.abs(after - hitOf(shapes, shot));
    expect(change, `seed ${seed}`).toBeLessThanOrEqual(0.1);
    worst = Math.max(worst, change);
    if (change > 0.001) changed++;
  }
  await annotate(`At worst ${(100 * worst).toFixed(1)} points.`);
  expect(changed).toBeGreaterThan(40);
});

test('one more obstacle never raises the chance, even where it joins others of its material', () => {
  let lowered = 0;
  for (const seed of seeds(400)) {
    const { chance, shooter, target, shot } = amongCover(seed);
    const tags = {
      ...chance.pick([...Object.values(MATERIALS), { cover: 0.3, soak: 9 }, { soak: 7 }]),
      height: 2,
    };
    const middle = chance.between(0.3, 0.7);
    const piece = () =>
      cover(
        chance.outlines(chance.near(shooter.at, target.at, 0.3, middle + chance.between(-0.15, 0.15)), 2)[0],
        {
          ...tags,
          ...chance.pick([{}, {}, { height: chance.between(0.5, 1.6) }]),
        },
      );
    const shapes = [piece(), piece(), piece()];
    const [before, after] = [hitOf(shapes.slice(1), shot), hitOf(shapes, shot)];
    expect(after, `seed ${seed}`).toBeLessThanOrEqual(before + 1e-7);
    if (after < before - 0.001) lowered++;
  }
  expect(lowered).toBeGreaterThan(60);
});

test('on the skirmish, cover beside the centreline counts', async () => {
  const { level } = await openMap('maps/skirmish.tmj');
  const [first, second] = level.units;
  const units = [
    { ...first, at: at(12.16, 9.75), weapon: 'pistol', stance: 'standing' },
    { ...second, at: at(21.08, 9.44), stance: 'standing' },
  ];
  const { table, shooter, target } = setUpDuel(
    { ...level, units },
    { name: first.name },
    { name: second.name },
  );
  const solids = level.shapes.filter(({ kind }) => kind !== 'blocker');
  const seen = shareSeen(solids, shooter, target, LEANS[0]);
  expect(seen).toBeLessThan(0.7);
  expect(table.hit / table.base).toBeCloseTo(seen, 1);
});

const [shooter, target] = [person('shooter', at(2, 8)), person('target', at(14, 8))];

test('whoever a miss could strike is in the table, however narrow the angle', () => {
  const { world } = mapOf([]);
  for (const x of [4, 8, 13, 15, 19.5]) {
    for (let deviations = 0; deviations < 3.4; deviations += 0.2) {
      const aside = 0.225 + ((0.225 + deviations * 0.04 * 12) * (x - 2)) / 12;
      const bystanders = [person('bystander', at(x, 8 + aside))];
      const { crossfire } = outcomeTable(world, shotAt(shooter, target, { spread: 0.04, bystanders }));
      expect(
        crossfire.map(({ name }) => name),
        `${x}, ${aside}`,
      ).toEqual(['bystander']);
    }
  }
});

test('a heap of cover is answered up to the limit, refused beyond it, and answered when only misses reach it', () => {
  const heap = (count, x) =>
    mapOf(
      Array.from({ length: count }, (_, n) =>
        cover(box(x + n / count, 7.5 + (n % 97) / 200, 0.5, 0.5), { height: 0.5 + (n % 89) / 150 }),
      ),
    ).world;
  const shot = shotAt(shooter, target);
  expect(outcomeTable(heap(MOST_IN_THE_WAY, 11), shot).possible).toBe(true);
  expect(outcomeTable(heap(MOST_IN_THE_WAY + 1, 11), shot).reason).toBe('cluttered');
  expect(outcomeTable(heap(15_000, 11), shot).reason).toBe('cluttered');
  const { outcomes } = outcomeTable(heap(15_000, 15), shot);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
});

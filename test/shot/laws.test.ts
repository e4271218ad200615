// What is always true of a shot, on seeded random maps.
import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { PARTS, markOn } from '../../src/shot/mark.ts';
import { oddsOf } from '../../src/shot/odds.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { isFree } from '../../src/world/world.ts';
import { crowdedLine, mapOf, person, seeds, shotAt } from '../draw-world.ts';
import { CRACK, wallBetween } from '../oracle.ts';

const ROUNDING = 1e-5;
const hitOf = (world, shot) => oddsOf(world, shot).hit ?? 0;
const sum = (entries) => entries.reduce((total, { chance }) => total + chance, 0);
const stood = (someone) => ({ ...someone, stance: 'standing' });
const stoppedIn = ({ rays }) => rays.filter((ray) => ray.stops.length > 0).length;

/** `judge` gives true, false, or undefined for a case that the law does not speak of. */
function holds(count, crowd, judge) {
  const verdicts = seeds(count).map((seed) => judge(crowdedLine(seed, crowd)));
  expect(verdicts.filter((verdict) => verdict !== undefined).length).toBeGreaterThan(verdicts.length / 20);
  return verdicts.flatMap((verdict, n) => (verdict === false ? [`seed ${n + 1}`] : []));
}

/** The map with more on it, unless that lands on someone. */
function withMore({ shapes, shooter, target, bystanders }, more) {
  const { world } = mapOf([...shapes, ...more]);
  return [shooter, target, ...bystanders].every(({ at }) => isFree(world, at)) ? world : undefined;
}

test('outcomes are all above 0, sum to 1, and agree with the figures shown', () => {
  const broken = holds(400, { obstacles: 5 }, ({ chance, world, shot: plain, target }) => {
    const shot = { ...plain, mark: markOn(target, chance.pick(PARTS)) };
    const table = outcomeTable(world, shot);
    if (!table.possible) return undefined;
    const { outcomes, hit, hitList, crossfire } = table;
    const ending = (end) => outcomes.filter((outcome) => outcome.end === end);
    return (
      outcomes.every(({ chance: share }) => share > 0) &&
      [sum(outcomes) - 1, sum(ending('target')) - hit, sum(ending('unit')) - sum(crossfire)].every(
        (gap) => Math.abs(gap) < 1e-9,
      ) &&
      hit > 0 &&
      hit <= 0.97 + 1e-12 &&
      hit === oddsOf(world, shot).hit &&
      hitList.every((next, n) => n === 0 || next.distanceToTarget >= hitList[n - 1].distanceToTarget)
    );
  });
  expect(broken).toEqual([]);
});

test('each of the five rays is stopped exactly when the oracle finds a wall on it', () => {
  const broken = holds(400, {}, ({ world, shapes, shot }) =>
    oddsOf(world, shot).rays.every(({ from, to, stops }) =>
      stops.length > 0 ? !!wallBetween(shapes, from, to, 2 * CRACK) : !wallBetween(shapes, from, to),
    ),
  );
  expect(broken).toEqual([]);
});

test('one more small obstacle never raises the chance to hit', () => {
  const broken = holds(600, { walls: 2 }, (scene) => {
    const { chance, world, shot, shooter, target } = scene;
    const more = withMore(scene, [chance.obstacle(chance.near(shooter.at, target.at, 0.3))]);
    return more && hitOf(more, shot) <= hitOf(world, shot) + ROUNDING;
  });
  expect(broken).toEqual([]);
});

test('nor does one more person', () => {
  const broken = holds(300, { walls: 2 }, ({ chance, world, shot, shooter, target }) => {
    const extra = person('extra', chance.near(shooter.at, target.at, 0.3), chance.stance());
    return (
      hitOf(world, { ...shot, bystanders: [...shot.bystanders, extra] }) <= hitOf(world, shot) + ROUNDING
    );
  });
  expect(broken).toEqual([]);
});

test('nor does crouching', () => {
  const broken = holds(400, {}, ({ world, shot, target }) => {
    const [crouched, standing] = ['crouched', 'standing'].map((stance) =>
      hitOf(world, { ...shot, mark: markOn({ ...target, stance }) }),
    );
    return crouched <= standing + ROUNDING;
  });
  expect(broken).toEqual([]);
});

test('a steadier aim never lowers the chance to hit, with nobody in the way', () => {
  const broken = holds(
    300,
    { people: 0 },
    ({ world, shot }) =>
      hitOf(world, { ...shot, spread: shot.spread * 0.7 }) >= hitOf(world, shot) - ROUNDING,
  );
  expect(broken).toEqual([]);
});

test('one more wall never lowers the chance of striking a wall, nor raises the chance to hit', () => {
  const broken = holds(800, { obstacles: 0, people: 0 }, (scene) => {
    const { chance, world, shot, shooter, target } = scene;
    const more = withMore(scene, chance.walls(chance.near(shooter.at, target.at, 0.4), 1));
    const [before, after] = [world, more ?? world].map((map) => oddsOf(map, shot));
    if (!more || !after.possible) return undefined;
    return (
      before.possible &&
      stoppedIn(after) >= stoppedIn(before) &&
      sum(after.stopped) >= sum(before.stopped) - ROUNDING &&
      after.hit <= before.hit + ROUNDING
    );
  });
  expect(broken).toEqual([]);
});

test('among walls, whoever can shoot can be shot by the other standing', () => {
  const broken = holds(600, { obstacles: 0, people: 0 }, ({ world, shooter, target }) => {
    if (!oddsOf(world, shotAt(shooter, target)).possible) return undefined;
    return oddsOf(world, shotAt(stood(target), shooter)).possible;
  });
  expect(broken).toEqual([]);
});

test('a called shot is allowed only where a plain one is', () => {
  const broken = holds(300, {}, ({ chance, world, shot, target }) => {
    if (oddsOf(world, shot).possible) return undefined;
    return !oddsOf(world, { ...shot, mark: markOn(target, chance.pick(['head', 'legs'])) }).possible;
  });
  expect(broken).toEqual([]);
});

test('a plain shot along a free centreline is allowed', async ({ annotate }) => {
  const count = { free: 0, refused: 0, seen: 0, slivers: 0 };
  for (const seed of seeds(1000)) {
    const { world, shapes, shooter, target } = crowdedLine(seed, { walls: 4, obstacles: 0, people: 0 });
    if (!sees(world, shooter.at, target.at) || distance(shooter.at, target.at) > 40) continue;
    const { possible } = oddsOf(world, shotAt(stood(shooter), stood(target)));
    const free = !wallBetween(shapes, { ...shooter.at, z: 1.35 }, { ...target.at, z: 1.35 }, CRACK);
    count[free ? 'free' : 'seen']++;
    if (!possible) count[free ? 'refused' : 'slivers']++;
  }
  await annotate(
    `Refused: ${count.refused} of ${count.free} with a free centreline; ${count.slivers} of ${count.seen} seen only by a corner ray.`,
  );
  expect(count.free).toBeGreaterThan(400);
  expect(count.refused).toBe(0);
});

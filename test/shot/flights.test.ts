// Every outcome of a table has a real straight line to show for it: the oracle follows each drawn flight.
import { expect, test } from 'vitest';
import { flightOf } from '../../src/shot/flight.ts';
import { PARTS, markAt, markOn } from '../../src/shot/mark.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import {
  BOUNDS,
  Chance,
  at as place,
  box,
  crowdedLine,
  mapOf,
  person,
  seeds,
  shotAt,
  wall,
} from '../draw-world.ts';
import { meets, shortOf, wallBetween } from '../oracle.ts';
import { figureOf } from './ray-oracle.ts';

const TOUCH = 0.001;
const touches = (solid, point) => meets(solid, point, point, TOUCH);

function endsAsTold({ shot }, people, outcome, to) {
  if (outcome.end === 'target') {
    const { at, width, bottom, top } = shot.mark;
    return Math.hypot(to.x - at.x, to.y - at.y) <= width / 2 + TOUCH && to.z >= bottom && to.z <= top;
  }
  if (outcome.end === 'unit') return people.some((part) => part.name === outcome.name && touches(part, to));
  if (outcome.name === 'map edge')
    return Math.min(to.x - BOUNDS.left, BOUNDS.right - to.x, to.y - BOUNDS.top, BOUNDS.bottom - to.y) < TOUCH;
  if (!outcome.shape) return to.z < TOUCH || Math.hypot(to.x - shot.mark.at.x, to.y - shot.mark.at.y) > 19;
  return touches(outcome.shape, to);
}

function faultOf(scene, outcome, { from, piercings, to }) {
  const { shooter, mark, bystanders } = scene.shot;
  const people = bystanders.flatMap((other) => figureOf(other, shooter.at, mark.at));
  const short = shortOf(from, to, TOUCH);
  // What it ends in is a hair thicker than drawn, and a glancing line is near it for some way.
  const crosses = (solid) => solid !== outcome.shape && meets(solid, from, short, 0);
  if (wallBetween(scene.shapes, { ...shooter.at, z: from.z }, from)) return 'starts beyond a wall';
  if (wallBetween(scene.shapes, from, short, 0)) return 'passes through a wall';
  if (!endsAsTold(scene, people, outcome, to)) return 'ends elsewhere';
  if (!outcome.through.every((shape, n) => touches(shape, piercings[n]))) return 'misses what it pierces';
  if (people.some(crosses)) return 'passes through a person';
  const solid = scene.shapes.filter((shape) => shape.cover === 1 && !outcome.through.includes(shape));
  return solid.some(crosses) ? 'ignores solid cover' : undefined;
}

test('every flight ends in what was struck, and passes through nothing else that is solid', async ({
  annotate,
}) => {
  const faults = [];
  let flights = 0;
  const ends = new Set();
  for (const seed of seeds(700)) {
    const scene = crowdedLine(seed);
    const { chance, world, target } = scene;
    const mark = chance.pick([
      scene.shot.mark,
      scene.shot.mark,
      markOn(target, chance.pick(PARTS)),
      markAt(chance.near(target.at, target.at, 0.6)),
    ]);
    const shot = { ...scene.shot, mark };
    const table = outcomeTable(world, shot);
    for (const outcome of table.outcomes ?? []) {
      ends.add(`${outcome.end}${outcome.through.length > 0 ? ' through' : ''}`);
      const fault = faultOf({ ...scene, shot }, outcome, flightOf(world, shot, outcome, chance.roll));
      flights++;
      if (fault)
        faults.push(
          `${fault}: ${outcome.end} ${outcome.name} at ${outcome.chance}, ${table.line} ${table.fired.name}, seed ${seed}`,
        );
    }
  }
  await annotate(`${faults.length} of ${flights} flights disagree with the oracle.`);
  expect(faults).toEqual([]);
  expect(ends.size).toBe(8);
});

test('a flight keeps clear of the tip of a wall that it passes', () => {
  const { world, shapes } = mapOf([wall(box(8, 8.03, 0.2, 3))]);
  const shot = shotAt(person('a', place(2, 8)), person('b', place(14, 8)));
  const [hit] = outcomeTable(world, shot).outcomes;
  const { roll } = new Chance(1);
  for (let n = 0; n < 200; n++) {
    const { from, to } = flightOf(world, shot, hit, roll);
    expect(wallBetween(shapes, from, to, 0.05)).toBeUndefined();
  }
});

// Every outcome of a table has a real straight line to show for it: the oracle follows each drawn flight.
import { expect, test } from 'vitest';
import { flightOf } from '../../src/shot/flight.ts';
import { PARTS, markAt, markOn } from '../../src/shot/mark.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { BOUNDS, crowdedLine, seeds } from '../draw-world.ts';
import { bodyOf, meets, shortOf, wallBetween } from '../oracle.ts';

const TOUCH = 0.001;
const touches = (solid, point) => meets(solid, point, point, TOUCH);

function endsAsTold({ shapes, bystanders, shot }, outcome, to) {
  if (outcome.end === 'target') {
    const { at, width, bottom, top } = shot.mark;
    return Math.hypot(to.x - at.x, to.y - at.y) <= width / 2 + TOUCH && to.z >= bottom && to.z <= top;
  }
  if (outcome.end === 'unit')
    return touches(bodyOf(bystanders.find(({ name }) => name === outcome.name)), to);
  if (outcome.name === 'map edge')
    return Math.min(to.x - BOUNDS.left, BOUNDS.right - to.x, to.y - BOUNDS.top, BOUNDS.bottom - to.y) < TOUCH;
  if (!outcome.shape) return to.z < TOUCH || Math.hypot(to.x - shot.mark.at.x, to.y - shot.mark.at.y) > 19;
  // A shot that is lost to one wall may be drawn into another that stands before it.
  if (outcome.obstacle?.kind === 'wall')
    return shapes.some((shape) => shape.kind === 'wall' && touches(shape, to));
  return (outcome.obstacle?.solids ?? [outcome.shape]).some((solid) => touches(solid, to));
}

function faultOf(scene, { hitList }, outcome, { from, piercings, to }) {
  const { shooter } = scene.shot;
  if (wallBetween(scene.shapes, { ...shooter.at, z: from.z }, from)) return 'starts beyond a wall';
  if (wallBetween(scene.shapes, from, shortOf(from, to, TOUCH))) return 'passes through a wall';
  if (!endsAsTold(scene, outcome, to)) return 'ends elsewhere';
  const entered = outcome.through.every(({ solids }, n) =>
    solids.some((solid) => touches(solid, piercings[n])),
  );
  if (!entered) return 'misses what it pierces';
  const solid = hitList.filter((other) => other.shape?.cover === 1 && other.kind === 'cover');
  const told = [...outcome.through, outcome.obstacle].flatMap((other) => other?.solids ?? []);
  const ghosted = solid
    .flatMap(({ solids }) => solids)
    .some((piece) => !told.includes(piece) && meets(piece, from, shortOf(from, to, TOUCH)));
  return ghosted ? 'ignores solid cover' : undefined;
}

// The table sees cover as rectangles, so a rare outcome has no line that agrees with it about cover.
const SLIPS = ['misses what it pierces', 'ignores solid cover'];

test('every flight is clear of walls and ends in what was struck', async ({ annotate }) => {
  const faults = [];
  let [tables, slipped] = [0, 0];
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
    if (table.possible) tables++;
    for (const outcome of table.outcomes ?? []) {
      ends.add(`${outcome.end}${outcome.through.length > 0 ? ' through' : ''}`);
      const fault = faultOf(
        { ...scene, shot },
        table,
        outcome,
        flightOf(world, shot, table, outcome, chance.roll),
      );
      if (SLIPS.includes(fault)) slipped += outcome.chance;
      else if (fault)
        faults.push(
          `${fault}: ${outcome.end} ${outcome.name} at ${outcome.chance}, ${table.line} ${table.fired.name}, seed ${seed}`,
        );
    }
  }
  await annotate(
    `${((100 * slipped) / tables).toFixed(3)}% of flights from ${tables} tables disagree about cover.`,
  );
  expect(faults).toEqual([]);
  expect(slipped / tables).toBeLessThan(0.002);
  expect(ends.size).toBe(8);
});

// The positions that the AI examines: behind cover, at corners, beside people, and on the way to its destination.
import { type Point, direction, distance } from '../geometry/point.ts';
import { metresFor } from '../rules/actions/move.ts';
import { MELEE_REACH } from '../shot/melee.ts';
import { canWalk } from '../world/ground.ts';
import { shapesAt } from '../world/nearby.ts';
import { type Shape, stopsSight } from '../world/shape.ts';
import { CHUNK, CHUNK_BITS, type World, cellCentre, freeBits, isFreeCell } from '../world/world.ts';
import type { Spot } from './plan.ts';
import type { Situation } from './situation.ts';
import { touchTargets } from './abilities.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import { groundWorth } from './places.ts';
import { chaseLimit } from '../rules/actions/chase.ts';

/** Cells between spots along a wall, and in the open. The lattice is fixed, so the same spots come up after each step. */
const [ALONG, OPEN] = [3, 6];
/** Metres added to a spot's distance by its sort, when ranking which spots to examine. */
const HANDICAP = { shelter: 0, corner: 0.5, open: 3 } as const;
/** Metres added likewise for each metre that the spot is out of range of the destination. */
const OUT_OF_THE_WAY = 0.4;
/** Metres of each of the `sidesteps`. */
const SIDESTEP = 0.75;
const ESCAPES = { most: 6, apart: 1.5 } as const;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Whether a cell's eight neighbours are free. It may say no at a chunk's side. */
function isClearAround(world: World, column: number, row: number): boolean {
  const chunk = column >> CHUNK_BITS;
  const free =
    freeBits(world, chunk, row - 1) & freeBits(world, chunk, row) & freeBits(world, chunk, row + 1);
  return (((free & (free << 1) & (free >>> 1)) >>> (column % CHUNK)) & 1) === 1;
}

function useOf({
  stage,
  known,
  foes,
}: Situation): (column: number, row: number) => keyof typeof HANDICAP | undefined {
  const world = stage.world(known);
  const holds = (column: number, row: number, test: (shape: Shape) => boolean): boolean =>
    shapesAt(world, cellCentre(world, column, row)).some((shape) => shape.id >= 0 && test(shape));
  return (column, row) => {
    const open = column % OPEN === 0 && row % OPEN === 0 ? 'open' : undefined;
    if (isClearAround(world, column, row)) return open;
    let beside = false;
    for (const [dx, dy] of SIDES) {
      if (isFreeCell(world, column + dx, row + dy)) continue;
      beside = true;
      if ((dx === 0 ? column : row) % ALONG !== 0) continue;
      const shields = foes.some(({ unit }) => {
        const way = direction(cellCentre(world, column, row), unit.at);
        return way.x * dx + way.y * dy > 0.3;
      });
      if (shields && holds(column + dx, row + dy, (shape) => shape.kind !== 'blocker')) return 'shelter';
    }
    if (!beside) {
      for (const [dx, dy] of CORNERS)
        if (!isFreeCell(world, column + dx, row + dy) && holds(column + dx, row + dy, stopsSight))
          return 'corner';
    }
    return open;
  };
}

/** For each of `people`, the nearest cell that is just within melee reach, and the nearest well within it. */
function within({ reach, unit }: Situation, people: readonly Point[]): number[] {
  const farthest = metresFor({ ...unit, stance: 'standing' }) + MELEE_REACH;
  return people
    .filter((at) => distance(at, unit.at) < farthest)
    .flatMap((at) =>
      [MELEE_REACH - 0.02, MELEE_REACH / 2].flatMap(
        (metres) => reach.cells.find((cell) => distance(reach.place(cell), at) < metres) ?? [],
      ),
    );
}

/** For each AP, the cell nearest to the destination that it pays for. */
function onTheWay({ reach, destination, unit }: Situation): number[] {
  const stride = Math.max(1, 1 / unit.pace);
  const best: number[] = [];
  let least = Infinity;
  for (const cell of reach.cells) {
    const metres = destination.metresFrom(reach.place(cell));
    if (metres >= least) continue;
    least = metres;
    best[Math.ceil(reach.metres(cell) / stride)] = cell;
  }
  return best.slice(1).filter(() => true);
}

/** A step in each direction, which may be all it takes to clear a line of fire. */
function sidesteps({ reach, unit }: Situation): number[] {
  return [...SIDES, ...CORNERS]
    .map(([dx, dy]) => reach.cellAt({ x: unit.at.x + dx * SIDESTEP, y: unit.at.y + dy * SIDESTEP }))
    .filter((cell) => reach.metres(cell) < Infinity);
}

/** From a hazard, the nearest ways out in different directions. */
function escapes(situation: Situation): number[] {
  const { reach, unit } = situation;
  const found: number[] = [];
  if (groundWorth(situation, unit, unit.at) >= 0) return found;
  for (const cell of reach.cells) {
    const at = reach.place(cell);
    const isNew = found.every((other) => distance(reach.place(other), at) > ESCAPES.apart);
    if (isNew && groundWorth(situation, unit, at) >= 0 && found.push(cell) === ESCAPES.most) break;
  }
  return found;
}

/** The spots to examine. The first is where the unit stands. */
export function spotsOf(situation: Situation): Spot[] {
  const { stage, unit, reach, ground, destination, foes, mind, known } = situation;
  const use = useOf(situation);
  const ranked: { cell: number; rank: number }[] = [];
  for (const cell of reach.cells) {
    const kind = use(reach.column(cell), reach.row(cell));
    if (!kind) continue;
    const beyond = Math.max(0, destination.metresFrom(reach.place(cell)) - destination.range);
    ranked.push({ cell, rank: reach.metres(cell) + HANDICAP[kind] + OUT_OF_THE_WAY * beyond });
  }
  const hasBlade = [unit.weapon, unit.sidearm].some(
    (held) => held && weaponNamed(stage.content, held.item).projectile === 'blow',
  );
  const people = [...(hasBlade ? foes.map((foe) => foe.unit.at) : []), ...touchTargets(situation)];
  const needed = [
    ...escapes(situation),
    ...within(situation, people),
    ...onTheWay(situation),
    ...(destination.inSight ? sidesteps(situation) : []),
  ];
  const cells = new Set([...needed, ...ranked.sort((a, b) => a.rank - b.rank).map(({ cell }) => cell)]);
  const unhindered = { ...ground, world: stage.world(known) };
  const others = [...cells].slice(0, mind.spots).map((cell) => {
    const at = reach.place(cell);
    return { at, metres: canWalk(unhindered, unit.at, at) ? distance(unit.at, at) : reach.metres(cell) };
  });
  // One who has been put beyond the limit may go anywhere.
  const wouldChase = chaseLimit(stage, known, unit);
  const mayGo = ({ at, metres }: Spot): boolean => metres > 0.2 && (wouldChase(at) || !wouldChase(unit.at));
  return [{ at: unit.at, metres: 0 }, ...others.filter(mayGo)];
}

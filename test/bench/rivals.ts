// Each contest gives two pieces of work on the same grid and queries. Each answers a count, so none can be skipped.
import EasyStar from 'easystarjs';
import Flatbush from 'flatbush';
import PF from 'pathfinding';
import Phaser from 'phaser';
import { FOV } from 'rot-js';
import { withinReach } from '../../src/geometry/buckets.ts';
import { encloses } from '../../src/geometry/outline.ts';
import { GUARD_RANGE, lightingWith } from '../../src/rules/perception/light.ts';
import { mostObvious } from '../../src/rules/exploring/suspicion.ts';
import { spawnUnits } from '../../src/rules/state/spawn.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { glance } from '../../src/visibility/glance.ts';
import { horizonFrom, markInView } from '../../src/visibility/horizon.ts';
import { NEAR_WALL } from '../../src/world/listings.ts';
import { CELL } from '../../src/world/measures.ts';
import { shapesAt } from '../../src/world/nearby.ts';
import { regionAt } from '../../src/world/regions.ts';
import { findRoute, routeLength } from '../../src/world/route.ts';
import { stopsSight } from '../../src/world/shape.ts';
import { buildWorld, cellCentre, codeAt, isFreeCell } from '../../src/world/world.ts';
import { peopled, placesOn, town } from './town.ts';
import { direction, distance } from '../../src/geometry/point.ts';
import { ARMS_LENGTH, inCone } from '../../src/rules/perception/notice.ts';
import { STEP_COST } from '../../src/world/search.ts';

const cellOf = (metres) => Math.floor(metres / CELL);
const many = (length, make) => Array.from({ length }, make);
const worldOf = ({ bounds, shapes }) => buildWorld(bounds, shapes);
const gridOf = ({ columns, rows }, test) =>
  Uint8Array.from({ length: columns * rows }, (_, n) => test(n % columns, Math.floor(n / columns)));

/** One line is kept for all rays, and the look-up stops at the first wall. */
function phaserRay(world) {
  const walls = gridOf(world, (x, y) => codeAt(world, x, y) & NEAR_WALL);
  const line = new Phaser.Geom.Line();
  const { Line } = Phaser.Geom;
  return (a, b) => {
    const points = Line.BresenhamPoints(line.setTo(cellOf(a.x), cellOf(a.y), cellOf(b.x), cellOf(b.y)));
    for (let n = 0; n < points.length; n++)
      if (walls[points[n].y * world.columns + points[n].x]) return false;
    return true;
  };
}

function rays(check) {
  const world = worldOf(town(64));
  const place = placesOn(world, 1);
  const pairs = many(4000, () => place()).map((a) => ({ a, b: place(a, 16) }));
  const theirs = phaserRay(world);
  const count = (clear) => () => pairs.reduce((sum, { a, b }) => sum + (clear(a, b) ? 1 : 0), 0);
  return { each: pairs.length, ours: count((a, b) => check(world, a, b)), theirs: count(theirs) };
}

/** Both sides mark, in a grid of 0.25 m cells, those that can be seen within 12 m. */
function fog() {
  const world = worldOf(town(64));
  const { columns, rows } = world;
  const place = placesOn(world, 2);
  const eyes = many(24, () => place()).map(({ x, y }) => [cellOf(x), cellOf(y)]);
  const radius = 12 / CELL;
  const opaque = gridOf(world, (x, y) => {
    const at = cellCentre(world, x, y);
    return shapesAt(world, at).some((shape) => stopsSight(shape) && encloses(shape.outline, at));
  });
  const onMap = (x, y) => x >= 0 && y >= 0 && x < columns && y < rows;
  const caster = new FOV.PreciseShadowcasting((x, y) => onMap(x, y) && !opaque[y * columns + x]);
  const marks = new Uint8Array(columns * rows);
  const words = new Uint32Array(marks.buffer);
  // Each eye starts from a clean grid, and the last one's cells are counted.
  const count = (look) => () => {
    for (const [column, row] of eyes) {
      words.fill(0);
      look(column, row);
    }
    let cells = 0;
    for (let n = 0; n < words.length; n++) cells += Math.imul(words[n], 0x01010101) >>> 24;
    return cells;
  };
  const squares = { left: 0, top: 0, step: CELL, columns, marks };
  return {
    each: eyes.length,
    // rot-js shows the first cell of a wall, so ours looks as far into one.
    ours: count((column, row) =>
      markInView(horizonFrom(world, cellCentre(world, column, row), 12 - CELL), squares, CELL),
    ),
    theirs: count((column, row) =>
      caster.compute(column, row, radius, (x, y) => {
        if (onMap(x, y) && (x - column) * (x - column) + (y - row) * (y - row) <= radius * radius)
          marks[y * columns + x] = 1;
      }),
    ),
  };
}

/** Each gives a search that answers with its path's cells. */
const PATH_FINDERS = {
  pathfinding(cells) {
    const grid = new PF.Grid(cells);
    const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
    // Its manual has the grid cloned for each search. Wiping the nodes is several times quicker.
    return (...ends) => {
      for (const row of grid.nodes)
        for (const node of row)
          if (node.opened) node.opened = node.closed = ((node.g = node.h = 0), (node.parent = undefined));
      return finder.findPath(...ends, grid).map(([x, y]) => ({ x, y }));
    };
  },
  easystar(cells, stepCost = 1) {
    const finder = new EasyStar.js();
    finder.enableSync();
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.setGrid(cells);
    finder.setAcceptableTiles(0);
    finder.setTileCost(0, stepCost);
    return (...ends) => {
      let path;
      finder.findPath(...ends, (found) => (path = found));
      finder.calculate();
      return path;
    };
  },
};

/** From the west edge to the east. Each side answers with the metres of all its routes. */
function routes(rival, ...settings) {
  const world = worldOf(town(64));
  const place = placesOn(world, 3);
  const street = regionAt(world, { x: 0.5, y: 0.5 });
  const pick = (test) =>
    many(2000, () => place())
      .filter((at) => test(at) && regionAt(world, at) === street)
      .slice(0, 24);
  const [starts, goals] = [pick(({ x }) => x < 6), pick(({ x }) => x > 58)];
  const cells = many(world.rows, (_, y) => many(world.columns, (__, x) => +!isFreeCell(world, x, y)));
  const search = PATH_FINDERS[rival](cells, ...settings);
  const sum = (metres) => () => Math.round(starts.reduce((all, from, n) => all + metres(from, goals[n]), 0));
  return {
    each: starts.length,
    ours: sum((from, to) => routeLength(findRoute({ world, bodies: [] }, from, to))),
    theirs: sum((from, to) => CELL * routeLength(search(...[from.x, from.y, to.x, to.y].map(cellOf)))),
  };
}

/** Both index the party afresh, as it moves in every tick, and count the guards who notice anyone. */
function noticing() {
  const level = town(256);
  const world = worldOf(level);
  const units = spawnUnits(level.content, world, peopled(level, world, 2000, 200).units);
  const [guards, party] = ['enemy', 'party'].map((side) => units.filter((unit) => unit.side === side));
  const clear = phaserRay(world);
  const lighting = lightingWith(level, world, []);
  const count = (notices) => guards.reduce((sum, guard) => sum + (notices(guard) ? 1 : 0), 0);
  return {
    each: 1,
    ours: () => {
      const partyNear = withinReach(party, GUARD_RANGE);
      return count((guard) => mostObvious(lighting, guard, partyNear(guard.at)));
    },
    theirs: () => {
      const index = new Flatbush(party.length);
      for (const { at } of party) index.add(at.x, at.y);
      index.finish();
      return count(({ at, facing }) => {
        let nearest;
        for (const n of index.search(
          at.x - GUARD_RANGE,
          at.y - GUARD_RANGE,
          at.x + GUARD_RANGE,
          at.y + GUARD_RANGE,
        )) {
          const to = party[n].at;
          const metres = distance(at, to);
          const inView =
            metres <= ARMS_LENGTH.standing || (metres <= GUARD_RANGE && inCone(facing, direction(at, to)));
          if (inView && clear(at, to)) nearest = Math.min(metres, nearest ?? Infinity);
        }
        return nearest !== undefined;
      });
    },
  };
}

export const RIVALS = {
  'A glance, beside Phaser': () => rays(glance),
  'The full check, beside one Phaser ray': () => rays(sees),
  'Fog, beside rot-js': fog,
  'A route, beside pathfinding': () => routes('pathfinding'),
  'A route, beside easystarjs set to find shortest paths': () => routes('easystar', STEP_COST),
  'A route, beside plain easystarjs': () => routes('easystar'),
  'Noticing, beside flatbush and Phaser': noticing,
};

import { distance, type Point } from '../geometry/point.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { regionsOf } from '../world/regions.ts';
import { drawnWorld } from '../rules/state/stage.ts';
import { cellCentre, isFreeCell, type World } from '../world/world.ts';
import { freeName, titleOf } from './units.ts';
import { plain } from './values.ts';
import { VOCABULARY } from './vocabulary.ts';
import { kindsFor } from '../content/content.ts';

const PARTY_SIZE = 3;

/** Metres from the nearest enemy beyond which one place is as safe as another. */
const SAFE = 24;
/** Metres kept between a newcomer and anyone else. */
const ELBOW_ROOM = 1;
/** Cells of free ground wanted on each side of the leader. */
const CLEARING = 4;
/** Places weighed for the leader, however large the map. */
const SAMPLES = 4000;

/** A party for a map that has none: in the largest open region, away from enemies, else near the middle. */
export function defaultParty({ bounds, shapes, units, content }: Level): Placement[] {
  const world = drawnWorld({ bounds, shapes });
  const { rows, sizes } = regionsOf(world);
  const [region, size] = [...sizes].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [-1, 0]);
  const runsIn = (row: number): readonly { first: number; last: number }[] =>
    (rows[row] ?? []).filter((run) => run.region === region);

  const enemies = units.filter(({ side }) => side === 'enemy');
  const middle = { x: (bounds.left + bounds.right) / 2, y: (bounds.top + bounds.bottom) / 2 };
  const stride = Math.ceil(size / SAMPLES);
  let leader: { column: number; row: number; worth: number } | undefined;
  let skip = 0;
  for (let row = 0; row < rows.length; row++) {
    for (const { first, last } of runsIn(row)) {
      let column = first + skip;
      for (; column <= last; column += stride) {
        const at = cellCentre(world, column, row);
        const safety = enemies.reduce((least, enemy) => Math.min(least, distance(at, enemy.at)), SAFE);
        const worth = safety + clearingAt(world, column, row) - distance(at, middle) / 1000;
        if (!leader || worth > leader.worth) leader = { column, row, worth };
      }
      skip = column - last - 1;
    }
  }
  if (!leader) return [];

  const heroes = kindsFor(content, 'party');
  const kinds = (heroes.length > 0 ? heroes : Object.keys(content.kinds)).slice(0, PARTY_SIZE);
  const party: Placement[] = [];
  for (const at of outwardFrom(world, leader.column, leader.row)) {
    const everyone = [...units, ...party];
    if (everyone.some((unit) => distance(unit.at, at) < ELBOW_ROOM)) continue;
    const kind = kinds[party.length]!;
    const name = freeName(titleOf(kind), (wanted) => everyone.some((unit) => plain(unit.name) === wanted));
    const { skill, stance, wait } = VOCABULARY.Unit.properties;
    party.push({
      name,
      kind,
      at,
      side: 'party',
      skill: skill.default,
      stance: stance.default,
      wait: wait.default,
    });
    if (party.length === kinds.length) break;
  }
  return party;
}

function clearingAt(world: World, column: number, row: number): number {
  for (let reach = 1; reach <= CLEARING; reach++) {
    for (const dx of [-reach, 0, reach]) {
      for (const dy of [-reach, 0, reach]) if (!isFreeCell(world, column + dx, row + dy)) return reach - 1;
    }
  }
  return CLEARING;
}

/** Free cells by walking distance, so that nobody is placed on the far side of a wall. */
function* outwardFrom(world: World, column: number, row: number): Generator<Point> {
  const cells = new Set([row * world.columns + column]);
  for (const cell of cells) {
    const [x, y] = [cell % world.columns, Math.floor(cell / world.columns)];
    yield cellCentre(world, x, y);
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      if (isFreeCell(world, x + dx, y + dy)) cells.add(cell + dy * world.columns + dx);
    }
  }
}

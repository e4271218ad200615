// Pairs of states that a side cannot tell apart.
import { MapDraft } from '../../src/rules/state/draft.ts';
import { perceive } from '../../src/rules/perception/perception.ts';
import { coverShape } from '../../src/rules/state/stage.ts';
import { fighters, isVisibleTo, opposing } from '../../src/rules/state/state.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { isFree } from '../../src/world/world.ts';
import { randomCommands } from '../soak/monkey.ts';

export const HOUSE = `
  .A..=..#...=..#....
  .B.....+......+.=..
  ....=..#..=...#..b.
  ###.####......##+##
  .......#..=...#....
  .=..a..+......+..c.
  .......#.C..=.#.=..`;
export const KINDS = { A: { kind: 'wizard' }, a: { kind: 'wizard' }, b: { kind: 'wizard' } };

function lookedAt(stage, state) {
  const draft = new MapDraft(stage, state);
  perceive(draft);
  return draft.state;
}

export function commandsFor(stage, state, random) {
  const scenario = { stage: () => stage, features: () => ({ containers: [], exits: [] }) };
  return randomCommands(scenario, { state }, random);
}

/** The state with all that `side` has no sight of changed at random. It does not ask the rules what is known. */
export function twinOf(stage, state, side, random) {
  const world = stage.world(state);
  const isHidden = (at) => !fighters(state, side).some((eye) => sees(world, eye.at, at));
  const across = (low, high) =>
    Array.from({ length: 9 }, (_, n) => low - 0.25 + ((high - low + 0.5) * n) / 8);
  const isShapeHidden = ({ outline: { box } }) =>
    across(box.left, box.right).every((x) => across(box.top, box.bottom).every((y) => isHidden({ x, y })));
  const anywhere = () => ({ x: random() * 19, y: random() * 7 });
  const some = stage.level.shapes.filter(
    (shape) => shape.name !== 'wall' && random() < 0.6 && isShapeHidden(shape),
  );
  const doors = some.map(({ id }) => id).filter((id) => stage.doors.has(id));
  const crates = some.filter(({ kind }) => kind === 'cover').map(({ id }) => id);
  const { openDoors, broken, raisedCover } = state.terrain;
  const ward = {
    id: 9000,
    at: anywhere(),
    facing: { x: 1, y: 0 },
    ability: 'ward',
    side: opposing(side),
    turns: 2,
  };
  const terrain = {
    ...state.terrain,
    openDoors: [...stage.doors].filter((id) => openDoors.includes(id) !== doors.includes(id)),
    broken: [...new Set([...broken, ...crates.slice(1)])],
    raisedCover:
      isHidden(ward.at) && isShapeHidden(coverShape(stage.content, ward))
        ? [...raisedCover, ward]
        : raisedCover,
  };
  const units = state.units.map((unit) => {
    if (unit.side === side) return unit;
    const secrets = { bag: { medkit: 5 }, ai: 'elite', duty: { post: anywhere() } };
    if (isVisibleTo(state, side, unit) || unit.health === 0) return { ...unit, ...secrets };
    const spot = anywhere();
    const at = isHidden(spot) && isFree(stage.world({ terrain }), spot) ? spot : unit.at;
    return { ...unit, ...secrets, at, health: unit.health + 1, watching: true, stance: 'crouched' };
  });
  const wear = { ...state.wear, ...Object.fromEntries(crates.map((id) => [id, 7])) };
  const leader = side === 'party' ? state.leader : 'C';
  return lookedAt(stage, { ...state, terrain, wear, units, leader, quiet: 3 });
}

// Small maps with a train, a cart, ice, snow or darkness, read as a designer's would be.
import { placedZone } from '../src/rules/effects/ground.ts';
import { Stage } from '../src/rules/state/stage.ts';
import { startPitchedFight } from '../src/rules/start.ts';
import { box, map, objects, played, properties } from './level/maps.ts';
import { Room } from './room.ts';
import { startGame } from './start-game.ts';

/** Capital letters are the party, and small ones the enemy. A map's names ignore case, so `A` and `a` would clash. */
export const person = (name, x, y, values = {}) =>
  box(
    'Unit',
    [x, y],
    { side: name === name.toUpperCase() ? 'party' : 'enemy', ...values },
    { name, point: true },
  );

/** From north to south, between x = 9 and x = 11.4. */
export const line = (values = {}) => box('Train', [9, 0, 2.4, 20], values);
/** Its middle is at x, y, and it rolls east or west. */
export const cart = (x, y) => box('Cover', [x - 0.7, y - 0.45, 1.4, 0.9], { material: 'mine cart' });
export const prop = (x, y) =>
  box('Cover', [x - 0.25, y - 0.25, 0.5, 0.5], { material: 'pit prop', height: 2.4 });
export const lamp = (x, y, radius = 3) => box('Light', [x, y], { radius }, { point: true });
export const DARK = { darkness: '60%', environment: 'pitch dark' };

export const mapWith = (list, values = {}) => map([objects(list)], { properties: properties(values) });

export async function fightAt(list, values = {}, { first = 'party', seed = 1 } = {}) {
  const stage = new Stage((await played(mapWith(list, values))).level);
  return new Room(stage, startPitchedFight(stage, seed, first));
}

export async function exploreAt(list, values = {}) {
  const stage = new Stage((await played(mapWith(list, values))).level);
  return new Room(stage, startGame(stage, 1).state);
}

export function endTurns(room, count) {
  for (let n = 0; n < count; n++) room.do({ type: 'end-turn' });
}

/** A zone of the party's that everyone has seen. */
export function lay(room, name, x, y) {
  const zone = { ...placedZone(room.stage, name, { x, y }, 'party'), seenBy: ['party', 'enemy'] };
  room.state = { ...room.state, zones: [...room.state.zones, zone] };
}

/** Every rule of a place at once. */
export const EVERYTHING = [
  line({ round: 1, every: 2 }),
  cart(5, 5),
  cart(15, 7),
  prop(14, 4),
  prop(6, 14),
  lamp(5, 8),
  lamp(15, 12),
  box('Ice', [2, 9, 5, 4]),
  box('Ice', [13, 13, 5, 5], { strength: 10 }),
  box('Wall', [13, 9, 4, 1]),
  box('Wall', [3, 15, 1, 4]),
  box('Cover', [7, 7, 1, 1], { material: 'hay' }),
  box('Cover', [12, 14, 0.6, 0.6], { material: 'powder' }),
  person('A', 3.5, 5, { kind: 'miner' }),
  person('B', 5, 11, { kind: 'trapper' }),
  person('C', 8, 13, { kind: 'brakeman' }),
  person('D', 7, 3, { kind: 'wizard' }),
  person('x', 16.5, 7, { kind: 'brakeman' }),
  person('y', 15, 15, { kind: 'miner' }),
  person('z', 15, 3, { kind: 'trapper' }),
];

// Fights between two players on generated maps. Each map is played twice, so that each player has both ends.
import { createHash } from 'node:crypto';
import { duelLevel } from './duels.ts';
import { startOutfitted } from './outfit.ts';
import { FightTotals, playOut } from '../src/simulator/simulate.ts';
import { Stage } from '../src/rules/state/stage.ts';

/**
 * - `name` seeds the dice, so pairings with different names share none.
 * - `levelOf(map, side)` is given the map's seed and the side that `one` plays.
 * - `outfit(unit, isOne, map)` gives changes for the first unit of each squad.
 * - `onStart(stage, state)` hears of each fight before it is played.
 */
export async function match(one, other, fights, firstMap, options = {}) {
  const {
    name = '',
    levelOf = (map) => duelLevel(map),
    outfit,
    onStart,
    tally = new FightTotals(),
  } = options;
  const result = { tally, wins: 0, losses: 0, undecided: [] };
  for (let fight = 0; fight < fights; fight++) {
    const map = firstMap + Math.floor(fight / 2);
    const side = fight % 2 === 0 ? 'party' : 'enemy';
    const stage = new Stage(await levelOf(map, side));
    const start = startOutfitted(stage, {
      map,
      dice: createHash('sha256').update(`${name}/${map}/${side}`).digest().readInt32BE(),
      first: map % 2 === 0 ? 'party' : 'enemy',
      outfit: outfit && ((unit) => outfit(unit, unit.side === side, map)),
    });
    onStart?.(stage, start);
    const players = side === 'party' ? { party: one, enemy: other } : { party: other, enemy: one };
    const { phase } = playOut(stage, start, players, tally);
    if (phase === 'combat') result.undecided.push(map);
    else result[(phase === 'won') === (side === 'party') ? 'wins' : 'losses']++;
  }
  return result;
}

// Fights between two players on generated maps. Each map is played twice, with sides swapped.
import { arena } from './arena/arena.ts';
import { FightTotals, playOut } from '../src/simulator/simulate.ts';
import { Stage } from '../src/rules/state/stage.ts';
import { startPitchedFight } from '../src/rules/start.ts';

/** `levelOf` is given the map's seed, and the side that `one` plays. */
export function match(one, other, fights, firstMap, levelOf = (seed, _side) => arena(seed)) {
  const tally = new FightTotals();
  const result = { tally, wins: 0, losses: 0, undecided: [] };
  for (let fight = 0; fight < fights; fight++) {
    const map = firstMap + Math.floor(fight / 2);
    const asParty = fight % 2 === 0;
    const stage = new Stage(levelOf(map, asParty ? 'party' : 'enemy'));
    const start = startPitchedFight(stage, map * 2 + (fight % 2), map % 2 === 0 ? 'party' : 'enemy');
    const { phase } = playOut(
      stage,
      start,
      asParty ? { party: one, enemy: other } : { party: other, enemy: one },
      tally,
    );
    if (phase === 'combat') result.undecided.push(map);
    else result[(phase === 'won') === asParty ? 'wins' : 'losses']++;
  }
  return result;
}

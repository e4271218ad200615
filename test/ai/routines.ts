// The cheap tricks that players find, as scripted parties of riflemen, each with the ground that suits it.
import { aiPlayer, scriptPlayer } from '../../src/simulator/players.ts';
import { playOut } from '../../src/simulator/simulate.ts';
import { fight } from '../room.ts';
import { apart, bestAttack, firstAllowed, placesRound } from '../scripts/common-sense.js';

const reload = (me) => me.loaded === 0 && { type: 'reload' };
const shot = (view, me, ap, terms) => bestAttack(view, me, { ...me, stance: 'standing' }, ap, terms)?.command;

function* popUp(view, me) {
  yield reload(me);
  // One AP is kept to get down again, and one to get up.
  const attack = shot(view, me, me.ap - (me.stance === 'crouched' ? 2 : 1));
  yield { type: 'stance', stance: attack ? 'standing' : 'crouched' };
  yield attack;
}

function* breakContact(view, me) {
  const foes = [...view.seen, ...view.leads];
  const isHidden = (place) => foes.every((foe) => !view.sees(foe, place));
  yield reload(me);
  yield shot(view, me, me.ap, { aims: [0] });
  if (!isHidden(me)) {
    const room = (place) => Math.min(...foes.map((foe) => apart(foe, place)));
    const hideouts = placesRound(view, me, [Math.ceil(me.ap / 2), me.ap]).filter(isHidden);
    yield hideouts.sort((a, b) => room(b) - room(a))[0]?.move;
  } else if (me.ap === me.maxAp) yield placesRound(view, me, [1, 2]).find((place) => !isHidden(place))?.move;
}

export const ROUTINES = {
  'popping up from one low wall': {
    script: firstAllowed(popUp),
    ground: `
      ..........................
      ........##......##........
      ...........$..............
      ..........................
      ...A_.......*........_a...
      ...B_....=......=...._b...
      ...C_................_c...
      ...D_........*......._d...
      ..........................
      ..............$...........
      ........##......##........
      ..........................`,
  },
  'camping a doorway': {
    script: firstAllowed((view, me) => [reload(me), shot(view, me, me.ap), { type: 'overwatch' }]),
    ground: `
      ......................
      .########.............
      .#.A....#....=......a.
      .#......#.............
      .#B.....#......_....b.
      .#.............._.....
      .#C.....#......_....c.
      .#......#.............
      .#.D....#....=......d.
      .########.............
      ......................`,
  },
  'shooting, then breaking contact': {
    script: firstAllowed(breakContact),
    ground: `
      ..........................
      ..A#.......##.........#a..
      ...#..#............#..#...
      ......#..##....##..#......
      ..B#..................#b..
      .........#......#.........
      .........#......#.........
      ..C#..................#c..
      ......#..##....##..#......
      ...#..#............#..#...
      ..D#.........##.......#d..
      ..........................`,
  },
};

/** How many of so many fights the guards win against a routine. The first turn alternates. */
export function winsAgainst({ script, ground }, level, fights) {
  let wins = 0;
  for (let n = 0; n < fights; n++) {
    const { stage, state } = fight(ground, {}, { seed: n, first: n % 2 === 0 ? 'party' : 'enemy' });
    if (playOut(stage, state, { party: scriptPlayer(script), enemy: aiPlayer(level) }).phase === 'lost')
      wins++;
  }
  return wins;
}

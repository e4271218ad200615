// The cheap tricks that players find, as scripted parties of riflemen, each with the ground that suits it.
import { aiPlayer, playOut } from '../../src/simulator/simulate.ts';
import { distance } from '../../src/geometry/point.ts';
import { oddsFor } from '../../src/rules/actions/aiming.ts';
import { isRefusal, plan } from '../../src/rules/apply.ts';
import { groundFor } from '../../src/rules/actions/footing.ts';
import { metresFor } from '../../src/rules/actions/move.ts';
import { fighters, targetsOf } from '../../src/rules/state/state.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { placeOf, reachFrom, routeWithin } from '../../src/world/reach.ts';
import { fight } from '../room.ts';

const RIFLE_AP = 6;
const leadsOf = (known) => known.sightings.party.map(({ unit }) => unit).filter((unit) => unit.health > 0);

/** The likeliest shot of a standing unit, if it is any good. */
function markOf(stage, known, unit, among = targetsOf(known, 'party')) {
  return among
    .map((target) => ({ target, odds: oddsFor(stage, known, { ...unit, stance: 'standing' }, target) }))
    .filter(({ odds }) => odds.hit > 0.1 && !odds.hitList.some(({ person }) => person?.side === 'party'))
    .sort((a, b) => b.odds.hit - a.odds.hit)[0]?.target.name;
}

/** A move to the nearest, or the farthest, of the places within so many AP that pass a test. */
function moveWhere(stage, known, unit, ap, suits, farthest) {
  const reach = reachFrom(groundFor(stage, known, unit), unit.at, metresFor(unit, ap) - 0.1);
  const cells = [...reach.metres.keys()]
    .filter((cell) => cell % 3 === 0 && reach.metres[cell] > 0.3 && reach.metres[cell] < Infinity)
    .sort((a, b) => (reach.metres[a] - reach.metres[b]) * (farthest ? -1 : 1));
  const cell = cells.find((other) => suits(placeOf(reach, other)));
  return cell === undefined ? undefined : { type: 'move', route: routeWithin(reach, placeOf(reach, cell)) };
}

/** Each unit gives the first of its intents that is legal. */
function scripted(intents) {
  return (stage, known) => {
    for (const unit of fighters(known, 'party').filter(({ ap }) => ap > 0)) {
      const reload = unit.weapon.loaded === 0 && { type: 'reload' };
      for (const intent of [reload, ...intents(stage, known, unit)].filter(Boolean)) {
        const command = { ...intent, unit: unit.name };
        if (!isRefusal(plan(stage, known, command))) return command;
      }
    }
    return { type: 'end-turn' };
  };
}

const attack = (target, spare) => target && { type: 'attack', target, aim: Math.max(0, Math.min(3, spare)) };

export const ROUTINES = {
  'popping up from one low wall': {
    player: scripted((stage, known, unit) => {
      const target = unit.ap > RIFLE_AP && markOf(stage, known, unit);
      if (!target) return [{ type: 'stance', stance: 'crouched' }];
      return [{ type: 'stance', stance: 'standing' }, attack(target, unit.ap - RIFLE_AP - 1)];
    }),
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
    player: scripted((stage, known, unit) => [
      attack(markOf(stage, known, unit), unit.ap - RIFLE_AP),
      { type: 'overwatch' },
    ]),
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
    player: scripted((stage, known, unit) => {
      const leads = leadsOf(known);
      const hidden = (at) => leads.every((lead) => !sees(stage.world(known), lead.at, at));
      if (unit.ap >= RIFLE_AP) {
        const peek = (at) => markOf(stage, known, { ...unit, at }, leads);
        const target = markOf(stage, known, unit);
        const step = !target && unit.ap === unit.maxAp && moveWhere(stage, known, unit, 2, peek, false);
        if (target || step) return [step || attack(target, 0)];
      }
      const away = (at) =>
        hidden(at) && leads.every((lead) => distance(lead.at, at) >= distance(lead.at, unit.at) - 1);
      return [
        !hidden(unit.at) &&
          (moveWhere(stage, known, unit, unit.ap, away, true) ??
            moveWhere(stage, known, unit, unit.ap, hidden, true)),
      ];
    }),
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
export function winsAgainst({ player, ground }, level, fights, firstSeed = 0) {
  let wins = 0;
  for (let n = 0; n < fights; n++) {
    const { stage, state } = fight(
      ground,
      {},
      { seed: firstSeed + n, first: n % 2 === 0 ? 'party' : 'enemy' },
    );
    if (playOut(stage, state, { party: player, enemy: aiPlayer(level) }).phase === 'lost') wins++;
  }
  return wins;
}

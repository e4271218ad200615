// A player who costs little to run: it shoots at the nearest enemy if it can, and otherwise closes in.
import { distance, between } from '../../src/geometry/point.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { isRefusal, plan } from '../../src/rules/apply.ts';
import { fighters, opposing } from '../../src/rules/state/state.ts';

/** Metres. */
const STRIDE = 4;

export function scriptedCommand(stage, known, names) {
  const foes = known.sightings[known.side]
    .map(({ unit }) => unit)
    .filter(({ side, health }) => side === opposing(known.side) && health > 0);
  const isLegal = (command) => !isRefusal(plan(stage, known, command));
  for (const { name: unit, ...body } of fighters(known, known.side)) {
    const [foe] = foes.toSorted((a, b) => distance(body.at, a.at) - distance(body.at, b.at));
    if (!foe || !names.includes(unit) || body.ap < 4) continue;
    const attack = { type: 'attack', unit, target: foe.name };
    if (isLegal(attack)) return attack;
    if (body.weapon.loaded === 0 && isLegal({ type: 'reload', unit })) return { type: 'reload', unit };
    const metres = distance(body.at, foe.at);
    if (metres < 2) continue;
    const route = routeFor(
      stage,
      known,
      { ...body, name: unit },
      between(body.at, foe.at, Math.min(STRIDE, metres - 1) / metres),
    );
    if (route && isLegal({ type: 'move', unit, route })) return { type: 'move', unit, route };
  }
  return { type: 'end-turn' };
}

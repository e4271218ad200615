// Two laws of the map: no body ever gets where it could not fit, and an open objective can always still be met or failed.
import { touches } from '../../src/geometry/crossing.ts';
import { centreOf, encloses } from '../../src/geometry/outline.ts';
import { abilitiesOf } from '../../src/rules/actions/abilities.ts';
import { canStand } from '../../src/world/ground.ts';
import { regionAt } from '../../src/world/regions.ts';
import { shapesAlong } from '../../src/world/nearby.ts';
import { findRoute, routeLength } from '../../src/world/route.ts';
import { stopsWalking } from '../../src/world/shape.ts';
import { nearestSpot } from '../../src/world/spots.ts';

/** Metres: the top of what can be leapt, and how near to anything the middle of a body may pass. */
const [LEAP, SKIN] = [1.2001, 0.1];
/** Metres on foot: the farthest that anyone steps aside. */
const ASIDE = 4;

/** Whether something has come to be where a body was, and it has gone a short way on foot, which may be round a corner. */
function stepsAside(stage, state, name, from, to) {
  const bodies = state.units.filter((unit) => unit.name !== name && unit.health > 0).map(({ at }) => at);
  if (canStand({ world: stage.world(state), bodies }, from)) return false;
  const route = findRoute({ world: stage.lastingWays(state), bodies: [] }, from, to);
  return route !== undefined && routeLength(route) <= ASIDE;
}

/** The places where someone is shown to be, one after another, each with the state of that moment. */
function trailOf(name, before, events, after) {
  const placeIn = (state) => ({ state, at: state.units.find((unit) => unit.name === name)?.at });
  const between = events.flatMap(({ event, state }) =>
    event.type === 'moved' && event.unit === name ? event.route.map((at) => ({ state, at })) : placeIn(state),
  );
  return [placeIn(before), ...between, placeIn(after)].filter(({ at }) => at);
}

/** Who has gone through something in one command, if anyone. */
export function trespassIn(stage, before, events, after) {
  const has = (test) => events.some(({ event }) => test(event));
  const used = (type) =>
    has(
      (event) =>
        event.type === 'used' &&
        stage.content.abilities[event.ability].effects.some((one) => one.type === type),
    );
  const goesRound = used('swap') || has(({ type }) => type === 'staged' || type === 'undone');
  for (const { name, health } of after.units) {
    const trail = trailOf(name, before, events, after);
    for (const [n, { state, at }] of trail.slice(1).entries()) {
      const from = trail[n].at;
      if (from === at) continue;
      const comesBack = before.phase === 'combat' && state.phase !== 'combat';
      const ways = stage.lastingWays(state);
      const [start, end] = [regionAt(ways, from), regionAt(ways, at)];
      // Whoever the story has built a wall on steps out of it.
      if (
        start === undefined ||
        (comesBack && before.units.some((unit) => unit.name === name && unit.leaptFrom))
      )
        continue;
      const mayLeap = used('move');
      if (start !== end && !mayLeap) return `${name} has got to where there is no way`;
      const met = [...shapesAlong(ways, from, at)].find(
        (shape) =>
          stopsWalking(shape) &&
          !(mayLeap && (shape.kind === 'blocker' || shape.elevation + shape.height <= LEAP)) &&
          touches(shape.outline, from, at, SKIN),
      );
      if (met && !goesRound && health > 0 && !stepsAside(stage, state, name, from, at))
        return `${name} has gone through the ${met.name}`;
    }
  }
  return undefined;
}

/** The name of an open objective that can never be decided, if there is one. */
export function deadEndIn(stage, { state, memory }) {
  const { level, content } = stage;
  const standing = (side) => state.units.filter((unit) => unit.side === side && unit.health > 0);
  const conditionals = level.features?.conditionals ?? [];
  const mayCome = (name) =>
    (level.features?.characters ?? []).some(
      (part) => (name ?? part.name) === part.name && memory.absent.includes(part.id),
    );
  const canReach = (unit, { outline }) => {
    // Any lock may find its key, and the story may take away whatever has a `when`.
    const absent = conditionals.flatMap(({ shapes }) => shapes);
    const world = stage.lastingWays({ terrain: { ...state.terrain, lockedDoors: [], absent } });
    const spot = nearestSpot({ world, bodies: [] }, centreOf(outline), regionAt(world, unit.at));
    const leaps = (name) => content.abilities[name].effects.some(({ type }) => type === 'move');
    return encloses(outline, spot) || abilitiesOf(stage, state, unit).some(leaps);
  };
  const isHere = (name) => state.units.some((unit) => unit.name === name && unit.health > 0) || mayCome(name);
  // Reserves come only to a fight, and it takes an enemy to start one.
  const willCome = (name) =>
    state.reserves.some((unit) => (name ?? unit.name) === unit.name) &&
    (state.phase === 'combat' || standing('enemy').length > 0);
  const canBeDecided = {
    reach: (one) => (one.unit ? isHere(one.unit) : standing('party').every((unit) => canReach(unit, one))),
    hold: (one) => standing('party').some((unit) => canReach(unit, one)),
    fetch: (one) =>
      [one, { outline: one.wayOut }].every((area) => standing('party').some((unit) => canReach(unit, area))),
    survive: () => true,
    protect: ({ unit }) => isHere(unit),
    defeat: ({ unit }) => (unit ? isHere(unit) : standing('enemy').length > 0 || mayCome()) || willCome(unit),
  };
  const dead = state.objectives
    .filter(({ status }) => status === 'open')
    .map(({ id }) => level.objectives.find((one) => one.id === id))
    .find((one) => one.within === undefined && !canBeDecided[one.goal](one));
  return dead && (dead.name || dead.goal);
}

// What must hold of every job's map, judged by the game's own reader, checks and rules.
import { spanInBox } from '../../src/geometry/box.ts';
import { centreOf, encloses } from '../../src/geometry/outline.ts';
import { reviewMap } from '../../src/level/design/review.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { regionAt } from '../../src/world/regions.ts';
import { findRoute } from '../../src/world/route.ts';
import { nearestSpot } from '../../src/world/spots.ts';
import { buildWorld } from '../../src/world/world.ts';
import { startGame } from '../start-game.ts';

/** Everyone who must get to the objective has a route into it, through any doors. */
function canWalkIn({ bounds, shapes, doors, units }, { outline }) {
  const world = buildWorld(
    bounds,
    shapes.filter(({ id }) => !doors.some(({ shape }) => shape === id)),
  );
  const ground = { world, bodies: [] };
  const walkers = units.filter(({ side }) => side !== 'enemy');
  const spot = nearestSpot(ground, centreOf(outline), regionAt(world, walkers[0].at));
  return encloses(outline, spot) && walkers.every(({ at }) => findRoute(ground, at, spot));
}

/** Whether a train's line parts the party from the objective or from an enemy. */
function isInTheWay({ units, objectives }, { shape }) {
  const places = [
    centreOf(objectives[0].outline),
    ...units.filter(({ side }) => side === 'enemy').map(({ at }) => at),
  ];
  const [leader] = units.filter(({ side }) => side === 'party');
  return places.some((at) => spanInBox(shape.outline.box, leader.at, at));
}

const listed = (kinds) => kinds.toSorted((a, b) => a.localeCompare(b)).join();

/** In words. None is as it should be. */
export async function faultsOf(job, { path, files }) {
  const scenario = await loadScenario(path, files);
  if (!scenario.ok) return scenario.problems.map(({ message }) => message);
  const { level } = scenario.first;
  const { state } = startGame(new Stage(level), 1);
  const enemies = level.units.filter(({ side }) => side === 'enemy');
  const wanted = [
    ...job.squads.flatMap(({ kinds }) => kinds),
    ...(job.goal === 'defeat' ? [job.unit.kind] : []),
  ];
  const laws = {
    'it has its goal': level.objectives?.[0].goal === job.goal,
    'each objective can be walked into': level.objectives?.every((objective) => canWalkIn(level, objective)),
    'it has the enemies of the job': listed(enemies.map(({ kind }) => kind)) === listed(wanted),
    'it starts unseen or under fire, as the job says': state.phase === (job.unseen ? 'exploring' : 'combat'),
    'each train is in the way': (level.trains ?? []).every((train) => isInTheWay(level, train)),
    'no objective is settled at the start': state.objectives.every(({ status }) => status === 'open'),
  };
  return [
    ...[...scenario.problems, ...reviewMap(scenario.first)].map(({ message }) => message),
    ...Object.keys(laws).flatMap((law) => (laws[law] ? [] : `it is not so that ${law}`)),
  ];
}

// The state is already that of the scene's end. This undoes, for the eye, the changes that it has yet to come to.
import type { SceneChange } from '../adventure/adventure.ts';
import { distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { inSight } from '../rules/perception/sight.ts';
import { fixtureIds } from '../rules/state/level.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Scene } from './scene.ts';

/** One that follows the last line waits for the scene to close, unless a question is asked. */
export function changesToCome({ talk, begun, finished }: Scene): readonly SceneChange[] {
  if (!talk?.changes || (finished && talk.choices.length > 0)) return [];
  return talk.changes.filter(({ at }) => at >= begun);
}

/** The objects that are absent at this point of the scene, given those that are `absent` at its end. */
export function absentSoFar(scene: Scene, absent: readonly string[]): readonly string[] {
  return changesToCome(scene).reduceRight(
    (ids, { appeared, vanished }) =>
      [...new Set([...ids, ...appeared])].filter((id) => !vanished.includes(id)),
    absent,
  );
}

/** The names of the people among these objects. */
export function peopleAmong({ level }: Stage, ids: readonly string[]): string[] {
  return (level.features?.characters ?? []).flatMap(({ id, name }) => (ids.includes(id) ? name : []));
}

/** Without those who are in sight only through a door that has yet to open, or scenery that has yet to go. */
function withoutHidden(stage: Stage, state: Knowledge): Knowledge {
  const [world, eyes] = [stage.world(state), fighters(state, state.side)];
  const units = state.units.filter(
    ({ side, at }) => side === state.side || eyes.some((eye) => inSight(world, eye.at, at)),
  );
  return { ...state, units };
}

function withoutLaterFires({ talk, begun }: Scene, state: Knowledge): Knowledge {
  const later = talk?.sayings.slice(begun).filter((saying) => saying.type === 'fire') ?? [];
  if (later.length === 0) return state;
  return {
    ...state,
    zones: state.zones.filter((zone) => later.every(({ at }) => distance(at, zone.at) > 0)),
  };
}

function before(stage: Stage, state: Knowledge, change: SceneChange): Knowledge {
  const { level } = stage;
  const { opened, appeared, vanished, turned } = change;
  const shapesOf = (ids: readonly string[]): number[] =>
    (level.features?.conditionals ?? []).flatMap(({ id, shapes }) => (ids.includes(id) ? shapes : []));
  const { terrain, absentFixtures, objectives, units } = state;
  const [standing, coming] = [shapesOf(vanished), peopleAmong(stage, appeared)];
  return {
    ...state,
    terrain: {
      ...terrain,
      openDoors: terrain.openDoors.filter((door) => !opened.includes(door)),
      absent: [...terrain.absent, ...shapesOf(appeared)].filter((shape) => !standing.includes(shape)),
    },
    absentFixtures: fixtureIds(level).filter(
      (id) => appeared.includes(id) || (absentFixtures.includes(id) && !vanished.includes(id)),
    ),
    objectives: objectives.filter(({ id }) => !appeared.includes(id)),
    units: units
      .map((unit) => ({ ...unit, ...turned.find(({ name }) => name === unit.name) }))
      .filter(({ name, side }) => side === 'party' || !coming.includes(name)),
  };
}

// Sight and the view's caches are keyed by the state's objects, so each point of a scene gets only one.
const made = new WeakMap<Knowledge, { readonly point: readonly unknown[]; readonly state: Knowledge }>();

/** Doors, scenery, people, objectives and fires as they are at this point of the scene. */
export function stateSoFar(scene: Scene, stage: Stage, state: Knowledge): Knowledge {
  if (!scene.talk) return state;
  const point = [scene.talk, scene.begun, scene.finished];
  const last = made.get(state);
  if (last?.point.every((part, n) => part === point[n])) return last.state;
  const changes = changesToCome(scene);
  const undone = changes.reduceRight(
    (after, change) => before(stage, after, change),
    withoutLaterFires(scene, state),
  );
  const soFar = changes.length > 0 ? withoutHidden(stage, undone) : undone;
  made.set(state, { point, state: soFar });
  return soFar;
}

// The state is already that of the scene's end. This undoes, for the eye, the steps that have yet to be shown.
import type { Saying } from '../adventure/adventure.ts';
import { type KnownAdventure, hasSubject, isShownBy } from '../adventure/known-adventure.ts';
import { type Point, direction } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed } from '../rules/state/state.ts';
import { restOfRoute, routeLength } from '../world/route.ts';
import type { Pose } from './poses.ts';
import type { Scene } from './scene.ts';
import { changesToCome, peopleAmong } from './scene-state.ts';

/** The step under way, and all that comes after it. */
function toCome({ talk, begun, step }: Scene): readonly Saying[] {
  return talk?.sayings.slice(step ? begun - 1 : begun) ?? [];
}

/** Someone as they are before the walks, turns and changes of side that are yet to be shown. */
export function rewound(scene: Scene, last: Pose): Pose {
  const was = changesToCome(scene)
    .flatMap(({ turned }) => turned)
    .find(({ name }) => name === last.unit.name);
  const pose = was ? { ...last, unit: { ...last.unit, ...was } } : last;
  const steps = toCome(scene).flatMap((step) =>
    (step.type === 'walk' || step.type === 'face') && step.unit === pose.unit.name ? step : [],
  );
  const [first, walk] = [steps[0], steps.find((step) => step.type === 'walk')];
  if (!first) return pose;
  const at = walk?.route[0] ?? pose.at;
  if (first !== scene.step) return { ...pose, at, facing: first.from };
  if (first.type === 'face') return { ...pose, at, facing: first.facing };
  const [here, ahead] = restOfRoute(first.route, scene.share * routeLength(first.route));
  return { ...pose, at: here!, facing: ahead ? direction(here!, ahead) : pose.facing, moving: true };
}

interface Showing {
  readonly scene: Scene;
  readonly stage: Stage;
  readonly adventure: KnownAdventure;
  /** The state at this point of the scene. */
  readonly shown: Knowledge;
}

/**
 * `inSight` with the cast, each from when the scene first shows them. Those who leave stay until that is reached, and
 * for their last part in it. While a fade is to come, whoever else comes or goes waits for it, so `before`, the last
 * poses, stands.
 */
export function scenePoses(
  { scene, stage, shown, adventure: { cast, departed } }: Showing,
  inSight: readonly Pose[],
  before: readonly Pose[],
): readonly Pose[] {
  const { talk, begun, page } = scene;
  if (!talk) return inSight;
  const coming = toCome(scene);
  const waitsForFade =
    before.length > 0 &&
    !talk.sayings.slice(0, talk.sayings.length - coming.length).some(isFade) &&
    coming.some(isFade);
  const has = (poses: readonly Pose[], name: string): boolean => poses.some(({ unit }) => unit.name === name);
  const changes = changesToCome(scene);
  const arriving = peopleAmong(
    stage,
    changes.flatMap(({ appeared }) => appeared),
  );
  const leaving = peopleAmong(
    stage,
    changes.flatMap(({ vanished }) => vanished),
  );
  const onStage = cast.filter((unit) => {
    const shows = arriving.includes(unit.name) ? hasSubject : isShownBy;
    const hasCome =
      has(before, unit.name) || talk.sayings.slice(0, begun).some((saying) => shows(saying, unit));
    const stays =
      waitsForFade ||
      !departed.includes(unit.name) ||
      leaving.includes(unit.name) ||
      coming.some((saying) => hasSubject(saying, unit));
    return hasCome && (stays || page.some((said) => said.unit === unit && !scene.step));
  });
  const staged = onStage.map((unit): Pose => ({ unit, at: unit.at, facing: unit.facing, moving: false }));
  const present = [
    ...inSight.filter(({ unit }) => unitNamed(shown, unit.name)),
    ...before.filter(({ unit }) => leaving.includes(unit.name) && !has(inSight, unit.name)),
  ];
  const others = (waitsForFade ? before : present).filter(({ unit }) => !has(staged, unit.name));
  return [...others, ...staged].map((pose) => rewound(scene, { ...pose, moving: false }));
}

function isFade(saying: Saying): boolean {
  return saying.type === 'fade';
}

/** What the scene is showing: the last speaker, or the camera's place if that is newer. Unless the camera is placed, a walk or a fire draws it. */
export function focusOf(
  { talk, begun }: Scene,
  poses: readonly Pose[],
): { readonly at: Point; readonly isPlaced: boolean } | undefined {
  let focus: Point | undefined;
  let isHeld = false;
  for (const saying of talk?.sayings.slice(0, begun) ?? []) {
    const subject = poses.find(({ unit }) => hasSubject(saying, unit))?.at;
    if (saying.type === 'camera') [focus, isHeld] = [subject ?? saying.at, true];
    else if (saying.type === 'line' && subject) [focus, isHeld] = [subject, false];
    else if (!isHeld && (saying.type === 'walk' || saying.type === 'fire'))
      focus = saying.type === 'fire' ? saying.at : (subject ?? focus);
  }
  return focus && { at: focus, isPlaced: isHeld };
}

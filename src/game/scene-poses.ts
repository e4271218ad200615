// The state is already that of the scene's end. This undoes, for the eye, the steps that have yet to be shown.
import type { Saying } from '../adventure/adventure.ts';
import { type KnownAdventure, hasSubject, isShownBy } from '../adventure/known-adventure.ts';
import { type Point, direction, distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { restOfRoute, routeLength } from '../world/route.ts';
import type { Pose } from './poses.ts';
import type { Scene } from './scene.ts';

/** The step under way, and all that comes after it. */
function toCome({ talk, begun, step }: Scene): readonly Saying[] {
  return talk?.sayings.slice(step ? begun - 1 : begun) ?? [];
}

/** Someone as they are before the walks and turns that are yet to be shown. */
export function rewound(scene: Scene, pose: Pose): Pose {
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

/**
 * `inSight` with the cast, each from when the scene first shows them. Those who have left go after their last part in
 * it. While a fade is to come, whoever else comes or goes waits for it, so `before`, the last poses, stands.
 */
export function scenePoses(
  scene: Scene,
  { cast, departed }: KnownAdventure,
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
  const onStage = cast.filter((unit) => {
    const hasCome =
      has(before, unit.name) || talk.sayings.slice(0, begun).some((saying) => isShownBy(saying, unit));
    const stays =
      waitsForFade || !departed.includes(unit.name) || coming.some((saying) => hasSubject(saying, unit));
    return hasCome && (stays || page.some((said) => said.unit === unit && !scene.step));
  });
  const staged = onStage.map((unit): Pose => ({ unit, at: unit.at, facing: unit.facing, moving: false }));
  const others = (waitsForFade ? before : inSight).filter(({ unit }) => !has(staged, unit.name));
  return [...others, ...staged].map((pose) => rewound(scene, { ...pose, moving: false }));
}

function isFade(saying: Saying): boolean {
  return saying.type === 'fade';
}

/** Without the fires that the scene has yet to start. */
export function withoutLaterFires({ talk, begun }: Scene, shown: Knowledge): Knowledge {
  const later = talk?.sayings.slice(begun).filter((saying) => saying.type === 'fire') ?? [];
  if (later.length === 0) return shown;
  return {
    ...shown,
    zones: shown.zones.filter((zone) => later.every(({ at }) => distance(at, zone.at) > 0)),
  };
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

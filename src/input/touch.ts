import { distance, type Point } from '../geometry/point.ts';
import type { Controls } from './controls.ts';
import { placesRound } from './follow.ts';
import { isViolent, placeOfIntent, type Intent } from './intent.ts';

/** Screen pixels within which a second tap is on the same place. */
const SAME_TAP = 32;

/** Two taps anywhere on one keg or lamp are the same tap. */
function isSameSpot(a: Intent | undefined, b: Intent | undefined): boolean {
  return a?.type === 'fire-at' && b?.type === 'fire-at' && distance(a.at, b.at) === 0;
}

/**
 * A finger cannot hover, so the first tap previews and a second on the same thing acts. Only a walk that no
 * guard would notice and that hurts nobody, outside a fight, takes one. `owner` is the unit whose label was tapped.
 */
export function tapMap(controls: Controls, at: Point, owner?: string): void {
  const { pointing, camera, session } = controls;
  const { point, locked, tapped, intent: before } = pointing;
  controls.mouse = undefined;
  Object.assign(pointing, { point: camera.toMap(at), locked: owner, exact: false, tapped: true });
  pointing.update();
  const { hovered, intent, preview } = pointing;
  const samePlace =
    locked === undefined && point && distance(camera.seenAt(point) ?? camera.toScreen(point), at) <= SAME_TAP;
  const again = tapped && (hovered ? hovered.name === locked : samePlace || isSameSpot(before, intent));
  if (again && !hovered) pointing.point = point;
  pointing.locked = hovered?.name;
  const isSafeWalk =
    intent?.type === 'go' &&
    session.shown.phase === 'exploring' &&
    !preview?.witnesses?.length &&
    !preview?.atRisk.length;
  if (again || !intent || isSafeWalk) controls.act();
  else if (preview && isViolent(intent))
    camera.frame(
      placesRound(
        placeOfIntent(session.stage, session.shown, intent, preview.from) ?? preview.from,
        pointing.radius,
      ),
      preview.from,
    );
  else camera.keepClear([preview?.unit.at ?? pointing.point!, pointing.point!]);
}

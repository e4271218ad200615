import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Controls } from '../../input/controls.ts';
import { type Point, distance } from '../../geometry/point.ts';
import { watchGestures } from '../gestures.ts';
import { lastPress } from '../double-click.ts';

/** Screen pixels within which a second tap is on the same place. */
const SAME_TAP = 32;

function hover(controls: Controls, at: Point | undefined, { shiftKey }: PointerEvent): void {
  const { pointing } = controls;
  // The mouse leaving for a button must not wipe out what the keyboard was pointing at.
  if (!at && !controls.mouse) return;
  controls.mouse = at;
  Object.assign(pointing, { point: undefined, locked: undefined, exact: shiftKey });
}

/** A finger cannot hover, so in a fight the first tap previews and a second on the same thing acts. */
function touch(controls: Controls, at: Point): void {
  const { pointing, camera, session } = controls;
  const before = { point: pointing.point, locked: pointing.locked, intent: pointing.intent };
  controls.mouse = undefined;
  Object.assign(pointing, { point: camera.toMap(at), locked: undefined, exact: false });
  pointing.update();
  const { hovered, intent } = pointing;
  const again = hovered
    ? hovered.name === before.locked
    : before.locked === undefined &&
      before.intent &&
      before.point &&
      distance(camera.toScreen(before.point), at) <= SAME_TAP;
  if (again && !hovered) pointing.point = before.point;
  pointing.locked = hovered?.name;
  if (again || !intent || (intent.type === 'go' && session.shown.phase === 'exploring')) controls.act();
}

/** The transparent element over the map that receives mouse and touch input. */
export function MapSurface({ controls, cursor }: { controls: Controls; cursor: string }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      watchGestures(surface.current!, controls.camera, {
        hover: (at, event) => hover(controls, at, event),
        tap: (at, event) => {
          if (event.pointerType !== 'mouse') return touch(controls, at);
          hover(controls, at, event);
          if (event.button === 0 && lastPress() !== 'strayed') controls.act(lastPress() === 'again');
          else if (event.button === 2) controls.cancel();
        },
      }),
    [controls],
  );
  return <div ref={surface} class="surface" style={{ cursor }} />;
}

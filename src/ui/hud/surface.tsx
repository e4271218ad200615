import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boxHolds, grown } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import type { Controls } from '../../input/controls.ts';
import { tapMap } from '../../input/touch.ts';
import { lastPress } from '../double-click.ts';
import { type GestureListener, watchGestures } from '../gestures.ts';

/** Screen pixels by which a press may miss a label. */
const REACH = { mouse: 2, finger: 12 } as const;
/** Screen pixels that the mouse must move to take over from a target that was chosen outright. */
const NUDGE = 24;

/** The unit whose speech bubble is at this place on the screen. */
function ownerAt(at: Point, reach: number): string | undefined {
  return [...document.querySelectorAll<HTMLElement>('[data-owner]')].find((label) =>
    boxHolds(grown(label.getBoundingClientRect(), reach), at),
  )?.dataset.owner;
}

function gesturesOf(controls: Controls): GestureListener {
  const { pointing } = controls;
  let resting: Point | undefined;
  const point = (at: Point | undefined, { shiftKey }: PointerEvent): void => {
    [controls.mouse, resting] = [at, undefined];
    pointing.clear();
    Object.assign(pointing, { locked: at && ownerAt(at, REACH.mouse), exact: shiftKey });
  };
  return {
    hover: (at, event) => {
      // The mouse leaving for a button, or being nudged, must not wipe out what was chosen without it.
      const isChosen = !controls.mouse && pointing.locked !== undefined;
      if (at ? isChosen && distance((resting ??= at), at) < NUDGE : !controls.mouse) return;
      point(at, event);
    },
    tap: (at, event) => {
      if (event.pointerType !== 'mouse') return tapMap(controls, at, ownerAt(at, REACH.finger));
      point(at, event);
      if (event.button === 0 && lastPress() !== 'strayed') controls.act(lastPress() === 'again');
      else if (event.button === 2) controls.cancel();
    },
  };
}

/** The transparent element over the map that receives mouse and touch input. */
export function MapSurface({ controls, cursor }: { controls: Controls; cursor: string }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => watchGestures(surface.current!, controls.camera, gesturesOf(controls)), [controls]);
  return <div ref={surface} class="surface" style={{ cursor }} />;
}

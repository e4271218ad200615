// What lies over the map: the element that receives mouse and touch input, and the labels.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { thingsAt } from '../../range/picking.ts';
import type { Range, RangeThing } from '../../range/range.ts';
import type { Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import { raised } from '../../input/tilt.ts';
import { BODY_HEIGHT } from '../../world/measures.ts';
import { type GestureListener, watchGestures } from '../gestures.ts';
import { ObstaclePins, Pin } from '../hud/pin.tsx';
import { percent } from '../../text/numbers.ts';
import type { RangeScreen } from './range-screen.ts';
import { ODDS_TEXT } from '../../text/odds.ts';

/** Screen pixels by which a press may miss something. */
const REACH = { mouse: 5, finger: 16 } as const;

function gesturesOf(range: Range, camera: Camera, surface: HTMLElement): GestureListener {
  const under = (at: Point, { pointerType }: PointerEvent): RangeThing[] =>
    thingsAt(range, camera.toMap(at), (pointerType === 'mouse' ? REACH.mouse : REACH.finger) / camera.scale);
  const movable = (at: Point, event: PointerEvent): RangeThing | undefined => {
    const things = under(at, event).filter((thing) => !range.propOf(thing)?.fixed);
    return typeof things[0] === 'string'
      ? things[0]
      : (things.find((one) => one === range.selected) ?? things[0]);
  };
  return {
    hover: (at, event) => {
      if (event.buttons === 0) surface.style.cursor = at && movable(at, event) !== undefined ? 'grab' : '';
    },
    // Each tap on things that lie over one another, as a sill and a lintel do, picks the next.
    tap: (at, event) => {
      const things = under(at, event);
      range.selected = things[(things.findIndex((one) => one === range.selected) + 1) % things.length];
    },
    grab: (at, event) => {
      // Commit any field that is being edited before the selection changes.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const thing = event.button === 0 ? movable(at, event) : undefined;
      if (thing === undefined) return undefined;
      const [place, held] = [range.placeOf(thing), camera.toMap(at)];
      return (to) => {
        if (!range.propOf(thing) && !range.setup.people.some(({ name }) => name === thing)) return;
        const { x, y } = camera.toMap(to);
        range.selected = thing;
        range.move(thing, { x: place.x + x - held.x, y: place.y + y - held.y });
      };
    },
  };
}

export function Board({ screen, range }: { screen: RangeScreen; range: Range }): JSX.Element {
  const { camera } = screen.canvas;
  const { state, target, table } = range.duel;
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => watchGestures(surface.current!, camera, gesturesOf(range, camera, surface.current!)),
    [range, camera],
  );
  return (
    <>
      <div ref={surface} class="surface" />
      <div
        class="labels"
        aria-hidden="true"
        data-view={screen.view.value}
        data-revision={screen.revision.value}
      >
        {state.units.map((unit) => (
          <Pin
            key={unit.name}
            camera={camera}
            at={raised(unit.at, BODY_HEIGHT[unit.stance] + 0.4)}
            class="tag"
          >
            <span data-unit={unit.name} />
            {unit === target && (
              <span class={`chip big ${table.possible ? '' : 'warning'}`}>
                {table.possible ? percent(table.hit) : ODDS_TEXT.noShot}
              </span>
            )}
          </Pin>
        ))}
        <ObstaclePins camera={camera} table={table} friends={state.units.map(({ name }) => name)} />
      </div>
    </>
  );
}

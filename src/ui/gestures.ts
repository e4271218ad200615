import { type Point, between, distance } from '../geometry/point.ts';
import type { Camera } from '../input/camera.ts';

/** Screen pixels that a press may wander and still be a click. */
const SLOP = { mouse: 7, finger: 14 } as const;
/** A pinch zooms one step each time that it has grown or shrunk by this factor. */
const PINCH_STEP = 1.35;
/** Wheel travel for one step of the zoom. A mouse's notch is about 100; a touchpad sends many small ones. */
const WHEEL_STEP = 90;

export interface GestureListener {
  /** The mouse has moved. `at` is undefined when it has left the map. */
  hover(at: Point | undefined, event: PointerEvent): void;
  /** A click or a tap, with any button. */
  tap(at: Point, event: PointerEvent): void;
  /** A press. If it gives a function, a drag goes to that and does not pan. */
  grab?(at: Point, event: PointerEvent): ((to: Point) => void) | undefined;
}

/** Dragging pans the camera, and the wheel or a pinch zooms it. Gives a function that stops listening. */
export function watchGestures(surface: HTMLElement, camera: Camera, listener: GestureListener): () => void {
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => surface.addEventListener(name, handle, { signal: stop.signal, passive: false });
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
  const presses = new Map<number, Point>();
  let dragging = false;
  let carry: ((to: Point) => void) | undefined;
  let pinch = 0;
  let wheel = 0;

  on('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, placeOf(event));
    dragging = presses.size > 1;
    carry = dragging ? undefined : listener.grab?.(placeOf(event), event);
    const [first, second] = presses.values();
    pinch = second ? distance(first!, second) : 0;
  });
  on('pointermove', (event) => {
    const at = placeOf(event);
    const last = presses.get(event.pointerId);
    if (event.pointerType === 'mouse') listener.hover(at, event);
    if (!last) return;
    dragging ||= distance(last, at) > (event.pointerType === 'mouse' ? SLOP.mouse : SLOP.finger);
    if (!dragging) return;
    if (carry) carry(at);
    else camera.drag((at.x - last.x) / presses.size, (at.y - last.y) / presses.size);
    presses.set(event.pointerId, at);
    const [first, second] = presses.values();
    const spread = second ? distance(first!, second) : pinch;
    if (spread > pinch * PINCH_STEP || spread * PINCH_STEP < pinch) {
      camera.zoom(Math.sign(spread - pinch), between(first!, second!, 0.5));
      pinch = spread;
    }
  });
  on('pointerup', (event) => {
    if (presses.delete(event.pointerId) && !dragging) listener.tap(placeOf(event), event);
  });
  on('pointercancel', (event) => presses.delete(event.pointerId));
  on('pointerleave', (event) => event.pointerType === 'mouse' && listener.hover(undefined, event));
  // Or the browser would follow a tap with a click, on whatever the tap has just brought up under the finger.
  on('touchend', (event) => event.cancelable && event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    wheel += event.deltaY;
    if (Math.abs(wheel) < WHEEL_STEP) return;
    camera.zoom(-Math.sign(wheel), placeOf(event));
    wheel = 0;
  });
  return () => stop.abort();
}

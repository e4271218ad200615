// Which part of the screen the HUD's panels leave free. All in screen pixels.
import { type Box, boxHolds, grown, spanInBox } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';

/** Pixels kept between a card and the line of fire. */
const LINE_MARGIN = 36;
/** The room that a figure takes round its feet, in metres, and the labels over it, in pixels. */
const FIGURE = { side: 0.5, above: 1.1, below: 0.4, labelSide: 14, labelAbove: 36 } as const;

function areaOf({ left, top, right, bottom }: Box): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/** The largest rectangle of the screen that no panel covers, or the whole screen if there is none. */
export function clearingAmong(screen: Box, panels: readonly Box[]): Box {
  const fromTop = panels.toSorted((a, b) => a.top - b.top);
  let best: Box | undefined;
  for (const left of [screen.left, ...panels.map((panel) => panel.right)])
    for (const right of [screen.right, ...panels.map((panel) => panel.left)]) {
      const inColumn = fromTop.filter((panel) => panel.left < right && panel.right > left);
      let { top } = screen;
      for (const next of [...inColumn, { top: screen.bottom, bottom: screen.bottom }]) {
        const gap = { left, top, right, bottom: Math.min(next.top, screen.bottom) };
        if (areaOf(gap) > (best ? areaOf(best) : 0)) best = gap;
        top = Math.max(top, next.bottom);
      }
    }
  return best ?? screen;
}

/** The box of a figure that stands at this pixel, with its labels. `scale` is pixels to a metre. */
export function figureAt({ x, y }: Point, scale: number): Box {
  const side = FIGURE.side * scale + FIGURE.labelSide;
  const top = y - FIGURE.above * scale - FIGURE.labelAbove;
  return { left: x - side, top, right: x + side, bottom: y + FIGURE.below * scale };
}

/** Where a figure can stand and be wholly in the clearing. */
export function standingRoomIn(clearing: Box, scale: number): Box {
  const { left, top, right, bottom } = grown(clearing, -2);
  const figure = figureAt({ x: 0, y: 0 }, scale);
  return {
    left: left - figure.left,
    top: Math.min(top - figure.top, bottom - figure.bottom),
    right: Math.max(right - figure.right, left - figure.left),
    bottom: bottom - figure.bottom,
  };
}

/** Of the places for a card, the first that hides least of a line. Its far end matters most, then its near end. */
export function clearestOf(places: readonly Box[], from: Point, to: Point): number {
  const hidden = places.map((place) => {
    const box = grown(place, LINE_MARGIN);
    const [enter, leave] = spanInBox(box, from, to) ?? [0, 0];
    return 4 * Number(boxHolds(box, to)) + 2 * Number(boxHolds(box, from)) + leave - enter;
  });
  return hidden.indexOf(Math.min(...hidden));
}

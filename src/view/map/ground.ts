import type { Box } from '../../geometry/box.ts';
import { overlap, type Painter } from './stroke.ts';

export const PLAIN_GROUND = '#7d7a62';

/** Every so many lines of the grid is stronger, to count distances by. */
const MAJOR = 5;
/** Metres. */
const LINE = 1 / 32;

/** Fills the map with one colour and, if `grid`, a faint line at every metre. */
export function groundPainter(bounds: Box, colour: string, grid: boolean): Painter {
  return (area) => {
    const box = overlap(bounds, area);
    if (!box) return [];
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const shade = (metre: number): string => (metre % MAJOR === 0 ? '#1c1a1024' : '#1c1a1012');
    return [
      {
        box,
        paint(brush) {
          brush.fillStyle = colour;
          brush.fillRect(box.left, box.top, width, height);
          for (let x = Math.ceil(box.left); grid && x < box.right; x++) {
            brush.fillStyle = shade(x);
            brush.fillRect(x, box.top, LINE, height);
          }
          for (let y = Math.ceil(box.top); grid && y < box.bottom; y++) {
            brush.fillStyle = shade(y);
            brush.fillRect(box.left, y, width, LINE);
          }
        },
      },
    ];
  };
}

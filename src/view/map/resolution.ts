import { clamp } from '../../geometry/point.ts';
import type { Size } from '../../tiled/model.ts';
import { PIXELS } from '../scale.ts';

/** Whole canvas pixels to a metre, along each axis. */
export interface Resolution {
  readonly x: number;
  readonly y: number;
  /** Whether the canvas is smoothed when it is scaled to the screen. */
  readonly smooth: boolean;
  /** Whole metres along the side of a patch. */
  readonly patch: number;
}

/** The most pixels to a metre for a map of plain blocks, which has no pixel art to keep crisp. */
const FINEST_PLAIN = 128;
const PATCH_PIXELS = 512;
const COARSEST = 4;

/**
 * Art is painted at a whole multiple of its own pixels, which keeps it crisp. That is halved while it is at
 * least twice as fine as the screen, so memory follows the screen's size and not the area in view.
 */
export function resolutionFor(zoom: number, tileSize?: Size): Resolution {
  const { width, height } = tileSize ?? { width: FINEST_PLAIN, height: FINEST_PLAIN };
  const onScreen = Math.max(PIXELS * zoom, COARSEST);
  const [x, y] = [width, height].map((own) => {
    let pixels = own * Math.ceil(PIXELS / own);
    while (pixels / 2 >= onScreen) pixels /= 2;
    return Math.round(pixels);
  }) as [number, number];
  return {
    x,
    y,
    smooth: !tileSize || onScreen < Math.min(width, height),
    patch: clamp(Math.floor(PATCH_PIXELS / Math.max(x, y)), 2, 32),
  };
}

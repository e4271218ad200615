// Plain blocks and ground outside any map: for the firing range, and for what is conjured in play.
import type Phaser from 'phaser';
import type { Box } from '../../geometry/box.ts';
import type { Shape } from '../../world/shape.ts';
import { DEPTH } from '../scale.ts';
import { blockBox, blockStrokes } from './block-strokes.ts';
import type { Finish } from './finishes.ts';
import { groundPainter, PLAIN_GROUND } from './ground.ts';
import type { Look } from './looks.ts';
import { resolutionFor } from './resolution.ts';
import { Sheet } from './sheet.ts';
import { stacksOf } from './stacks.ts';
import type { Stroke } from './stroke.ts';

/** They are painted once, as for this zoom. */
const ZOOM = 2;

export interface LooseArt {
  setAlpha(alpha: number): void;
  destroy(): void;
}

/** Shows a shape as a plain block that sorts with the figures. `finish` overrides its colours. */
export function showBlock(
  scene: Phaser.Scene,
  shape: Shape,
  look: Look = 'whole',
  finish?: Finish,
): LooseArt {
  const area = blockBox(shape);
  return show(scene, blockStrokes(shape, area, look, finish), area, DEPTH.marks - 1);
}

/** Shows plain ground with a metre grid. It is one canvas, so it suits a few dozen metres at most. */
export function showGround(scene: Phaser.Scene, bounds: Box): LooseArt {
  return show(scene, groundPainter(bounds, PLAIN_GROUND, true)(bounds), bounds, DEPTH.ground);
}

function show(scene: Phaser.Scene, strokes: readonly Stroke[], area: Box, groundDepth: number): LooseArt {
  const images = stacksOf(strokes, area, groundDepth).map(
    (stack) => new Sheet(scene, stack, resolutionFor(ZOOM), 0).image,
  );
  return {
    setAlpha: (alpha) => images.forEach((image) => image.setAlpha(alpha)),
    destroy: () => images.forEach((image) => image.destroy()),
  };
}

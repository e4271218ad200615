// Plain blocks that are no part of a map: those added on the firing range.
import type Phaser from 'phaser';
import type { Shape } from '../../world/shape.ts';
import { DEPTH } from '../scale.ts';
import { blockBox, blockStrokes } from './block-strokes.ts';
import type { Finish } from './finishes.ts';
import type { Look } from './looks.ts';
import { resolutionFor } from './resolution.ts';
import { TileSheet } from './sheet.ts';
import { stacksOf } from './stacks.ts';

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
  const images = stacksOf(blockStrokes(shape, area, look, finish), area, DEPTH.marks - 1).map(
    (stack) => new TileSheet(scene, stack, resolutionFor(ZOOM), 0).image,
  );
  return {
    setAlpha: (alpha) => images.forEach((image) => image.setAlpha(alpha)),
    destroy: () => images.forEach((image) => image.destroy()),
  };
}

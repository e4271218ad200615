// Gives a figure or a portrait someone's own colours, by swapping ramps of the palette for others.
import ramps from '../../assets/jobs/colours.json' with { type: 'json' };
import type { Colours } from '../rules/state/unit.ts';

const PARTS = ['skin', 'hair', 'coat'] as const;

function stepsOf(ramp: string): number[] {
  return ramp.split(' ').map((hex) => parseInt(hex, 16));
}

export function coloursKey(colours: Colours): string {
  return PARTS.map((part) => colours[part]).join('-');
}

/** Changes RGBA pixels in place. */
export function recolour(pixels: Uint8ClampedArray, colours: Colours): void {
  const swaps = new Map(
    PARTS.flatMap((part) => {
      const { from, to } = ramps[part];
      const steps = stepsOf(to[colours[part] % to.length]!);
      return from.flatMap((ramp) => stepsOf(ramp).map((colour, step) => [colour, steps[step]!] as const));
    }),
  );
  for (let at = 0; at < pixels.length; at += 4) {
    const swapped =
      pixels[at + 3] && swaps.get((pixels[at]! << 16) | (pixels[at + 1]! << 8) | pixels[at + 2]!);
    if (swapped) pixels.set([swapped >> 16, (swapped >> 8) & 255, swapped & 255], at);
  }
}

/** Fills a canvas from an image, beginning `top` pixels down it. */
export function drawRecoloured(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  colours: Colours,
  top = 0,
): void {
  context.drawImage(image, 0, -top);
  const picture = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  recolour(picture.data, colours);
  context.putImageData(picture, 0, 0);
}

import type { Side } from '../../src/rules/state/names.ts';
import { grid, type Legend } from '../draw/grid.ts';
import { type Colour, LINEN, SKIN, STEEL, STONE, STRAW, tone, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { mirrored, outlined, recoloured } from '../draw/transform.ts';
import { CAST, type CastName, isCastName } from '../figures/cast/cast.ts';
import { FUR } from '../figures/hound.ts';
import { legendOf, SIDE_RAMPS, sideLegend } from '../figures/looks.ts';
import { FACE, GEAR, SHOULDERS } from './faces.ts';
import type { FigureName } from '../figures/names.ts';

function gear(kind: FigureName, legend: Legend): Picture {
  for (const [names, text] of Object.entries(GEAR)) {
    const index = names.split(' ').indexOf(kind);
    if (index >= 0) return grid(text, legend, index);
  }
  throw new Error(`No portrait for ${kind}`);
}

/** A bust on a dark ground of the side's colour, lit from the left. */
export function portrait(kind: FigureName | CastName, side: Side): Picture {
  const legend = kind === 'beast' ? { ...FUR, ...sideLegend(side) } : legendOf(kind, side);
  const half = new Picture(32, 32);
  if (isCastName(kind)) {
    const face = grid(CAST[kind].face, legend);
    half.stamp(face, 0, half.height - face.height);
  } else {
    if (kind !== 'beast') half.stamp(grid(FACE, legend), 0, 8).stamp(grid(SHOULDERS, legend), 0, 26);
    half.stamp(gear(kind, legend));
  }

  const ramp = SIDE_RAMPS[side];
  const darker = (colour: Colour): Colour => {
    const own = [ramp, SKIN, WOOD, STEEL, STONE, STRAW, LINEN].find((each) => each.includes(colour));
    return own ? tone(own, own.indexOf(colour) - 1) : colour;
  };
  const right = recoloured(mirrored(half), (colour, x, y) =>
    x > 20 || (x === 16 && y > 16 && y < 21) ? darker(colour) : colour,
  );
  const bust = half.stamp(right);
  for (const [x, y, detail] of (isCastName(kind) && CAST[kind].details) || [])
    bust.stamp(grid(detail, legend), x, y);
  return new Picture(32, 32, ramp[0]).stamp(outlined(bust));
}

/** The rifleman's face alone. */
export function favicon(): Picture {
  return portrait('rifleman', 'party');
}

/** The favicon in a margin, as a launcher may crop an icon to a circle. The shoulders go on to the foot. */
export function appIcon(size: number): Picture {
  const face = favicon();
  const margin = face.width / 6;
  const place = (pixel: number): number => ((pixel + 0.5) / size) * (face.width + 2 * margin) - margin;
  const bust = new Picture(size, size, (x, y) => face.at(place(x), Math.min(place(y), face.height - 1)));
  return new Picture(size, size, face.at(0, 0)).stamp(bust);
}

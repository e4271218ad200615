import type { Content } from '../content/content.ts';
import type { Colours } from '../rules/state/unit.ts';

/** A unit, or a map's placement of one. */
export interface Drawable {
  readonly kind: string;
  readonly figure?: string;
  readonly sheet?: { readonly figure?: string; readonly colours?: Colours };
}

/** Its kind's look, unless its map has given it a figure. */
export function lookOf(
  { kinds }: Content,
  { kind, sheet, figure = sheet?.figure }: Drawable,
): Content['kinds'][string]['look'] {
  const { look } = kinds[kind]!;
  return figure === undefined
    ? look
    : { ...look, figure, image: undefined, sheet: undefined, portrait: undefined };
}

export function coloursOf({ sheet }: Drawable): Colours | undefined {
  return sheet?.colours;
}

import { type Box, boxAround, cornersOf, grown } from '../geometry/box.ts';
import { checkExtent } from '../tiled/limits.ts';
import type { Survey } from './survey.ts';

/** Metres of ground kept round a unit that stands beyond an infinite map's tiles. */
const MARGIN = 1;

/** A finite map's own size. An infinite map has no edge in Tiled, so it grows to hold its objects. */
export function boundsOf({ map, pieces }: Survey): Box {
  if (!map.infinite) return map.extent;
  const placed = pieces.filter(({ source }) => source.object);
  const boxes = placed.map(({ meaning, outline }) =>
    grown(outline.box, meaning.class === 'Unit' ? MARGIN : 0),
  );
  const { left, top, right, bottom } = boxAround([map.extent, ...boxes].flatMap(cornersOf));
  const bounds = {
    left: Math.floor(left),
    top: Math.floor(top),
    right: Math.ceil(right),
    bottom: Math.ceil(bottom),
  };
  checkExtent(`${map.path}, with its objects`, bounds);
  return bounds;
}

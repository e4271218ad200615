import { Model } from '../draw/model.ts';
import { range, sequence } from '../draw/noise.ts';
import { EARTH, WOOD } from '../draw/palette.ts';
import { HAY, plain, SACKING } from '../draw/skins.ts';

/** What is left of something `width` by `depth` pixels. It lies flat, so that nobody takes it for cover. */
export function debris(material: string, width: number, depth: number, seed: number): Model {
  const [model, next] = [new Model(), sequence(seed)];
  const spread = (size: number): number => (next() - 0.5) * (size - 6);
  if (material === 'sandbag') model.lump([0, 0, 0], [width / 2, depth / 2, 2], plain(EARTH, 4));
  for (const n of range(3 + Math.round((width * depth) / 220))) {
    const [x, y] = [spread(width), spread(depth)];
    if (material === 'sandbag') model.lump([x, y, 1], [4, 3, 2], SACKING);
    else if (material === 'straw') model.lump([x, y, 0], [6, 4, 2], HAY);
    else
      model.beam(
        [x, y, 0],
        [(x + spread(width) * 2) / 3, (y + spread(depth)) / 2, n % 2],
        2,
        plain(WOOD, 1.6 + (n % 3) * 0.7),
      );
  }
  return model;
}

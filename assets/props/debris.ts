import { Model } from '../draw/model.ts';
import { range, sequence } from '../draw/noise.ts';
import { EARTH, STONE, WOOD } from '../draw/palette.ts';
import { HAY, plain, SACKING } from '../draw/skins.ts';

/** What is left of something `width` by `depth` pixels. It lies flat, so that nobody takes it for cover. */
export function debris(material: string, width: number, depth: number, seed: number): Model {
  const [model, next] = [new Model(), sequence(seed)];

  const count = 5 + Math.round((width * depth) / 200);
  for (const n of range(count)) {
    const out = Math.sqrt((n + 0.5) / count);
    const [x, y] = [
      Math.cos(n * 2.4 + seed) * out * (width / 2 - 4),
      Math.sin(n * 2.4 + seed) * out * (depth / 2 - 2),
    ];
    const [dx, dy] = [2 + next() * 3, (next() - 0.5) * 6];
    if (material === 'sandbag')
      model.lump([x, y, 0], [5, 3, n % 2 ? 1 : 3], n % 2 ? plain(EARTH, 4) : SACKING, 3);
    else if (material === 'rock' && n % 5)
      model.lump([x, y, 0], [dx + 2, 3 + (n % 2), 2 + (n % 3)], plain(STONE, 1.4 + (n % 3) * 0.5), 3);
    else if (material === 'straw')
      model.beam([x - dx, y - dy, 0.5], [x + dx, y + dy, 0.5], 1, HAY).lump([x, y, 0], [4, 2, 1], HAY);
    else model.beam([x - dx, y - dy, 0], [x + dx, y + dy, 0], 2, plain(WOOD, 2.2 + (n % 3) * 0.7));
  }
  return model;
}

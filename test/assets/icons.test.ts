import { expect, test } from 'vitest';
import { icons } from '../../assets/interface/icons.ts';

test('no two icons share a name or a picture', () => {
  const all = icons();
  expect(new Set(all.map(([name]) => name)).size).toBe(all.length);
  expect(new Set(all.map(([, picture]) => picture.pixels.join())).size).toBe(all.length);
});

import { readFileSync, readdirSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { PARTS } from '../../scripts/phaser-parts.ts';

test('the build holds every part of Phaser that the view reads', async () => {
  const read = new Set<string>();
  for (const file of readdirSync('src/view', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  )) {
    const { code } = await transformWithOxc(readFileSync(`src/view/${file}`, 'utf8'), file);
    for (const [, name] of code.matchAll(/\bPhaser\.([\w.]+)/g)) read.add(name);
  }
  const held = [...Object.keys(PARTS), 'AUTO', 'CANVAS'];
  expect(read).toContain('Game');
  expect([...read].filter((name) => !held.some((part) => `${name}.`.startsWith(`${part}.`)))).toEqual([]);
});

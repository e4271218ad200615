import { readdirSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { Picture } from '../../assets/draw/picture.ts';
import { fromPng } from '../../assets/draw/png.ts';
import { outputs } from '../../assets/outputs.ts';

const built = outputs();

function isCommitted(path: string, content: Picture | object): boolean {
  const bytes = readFileSync(path);
  if (!(content instanceof Picture))
    return JSON.stringify(JSON.parse(bytes.toString())) === JSON.stringify(content);
  const saved = fromPng(bytes);
  return (
    saved.width === content.width &&
    Buffer.from(saved.pixels.buffer).equals(Buffer.from(content.pixels.buffer))
  );
}

test('the committed sheets, tilesets and pack are what `npm run art` makes', () => {
  const stale = built.filter(([path, content]) => !isCommitted(path, content)).map(([path]) => path);
  expect(stale).toEqual([]);
});

test('no committed picture has lost its source', () => {
  const committed = ['assets/sheets', 'maps/tilesets']
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.name.endsWith('.png'))
    .map((entry) => relative('.', `${entry.parentPath}/${entry.name}`).replaceAll(sep, '/'));
  const drawn = built.map(([path]) => path).filter((path) => path.endsWith('.png'));
  expect(committed.toSorted()).toEqual(drawn.toSorted());
});

test('no picture has an empty transparency chunk, which Tiled warns of', () => {
  const pictures = built.map(([path]) => path).filter((path) => path.endsWith('.png'));
  expect(pictures.filter((path) => readFileSync(path).includes('\0\0\0\0tRNS'))).toEqual([]);
});

import { expect, test } from 'vitest';
import { archivesOf, withManifest, withoutManifest } from '../../src/cli/map-archives.ts';
import { archiveOf, unpackArchive } from '../../src/save/map-archive.ts';

const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const TEXTS = { 'duel.tmj': '{}', 'pieces/forêt.tmj': 'a\nb', 'pieces/index.json': '', 'art/a.png': '\0' };
const APART = ['duel.tmj', 'pieces'];

test('a folder within another can have an archive, which takes nothing from one whose name begins alike', () => {
  const paths = ['tilesets/mine/a.tsj', 'tilesets/mines/a.tsj', 'tilesets/a.tsj'];
  expect(paths.map((path) => archiveOf(path, ['tilesets/mine']))).toEqual(['tilesets/mine', '/', '/']);
});

test('each file comes back whole, from the archive of its folder or from the shared one', async () => {
  const { addresses, files } = await archivesOf(filesOf(TEXTS), APART);
  const opened = Object.entries(addresses).map(([name, address]) => [
    name,
    [...unpackArchive(files.get(address))].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
  ]);
  const entries = Object.entries(TEXTS);
  expect(Object.fromEntries(opened)).toEqual({
    'duel.tmj': [entries[0]],
    pieces: entries.slice(1, 3),
    '/': [entries[3]],
  });
});

test('an edit changes the address of its own archive, and of no other', async () => {
  const before = await archivesOf(filesOf(TEXTS), APART);
  const after = await archivesOf(filesOf({ ...TEXTS, 'pieces/index.json': '[]' }), APART);
  expect(
    Object.keys(after.addresses).filter((name) => after.addresses[name] !== before.addresses[name]),
  ).toEqual(['pieces']);
});

test('a page has one manifest, whatever is written in it', () => {
  const manifest = { maps: ['</script>$&'], projects: [], menu: {}, archives: {} };
  const page = withManifest(withManifest('<head></head>', { ...manifest, maps: [] }), manifest);
  expect(JSON.parse(/json">(.*?)<\/script>/.exec(page)[1])).toEqual(manifest);
  expect(withoutManifest(page)).toBe('<head></head>');
});

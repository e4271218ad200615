// What needs the built game is in browser/export.spec.ts and package/package.spec.ts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { adventureFiles } from '../../src/cli/export/adventure-files.ts';
import { saveIdFor } from '../../src/cli/export/save-id.ts';
import { siteFiles, writeSite } from '../../src/cli/export/site.ts';
import { hashOf } from '../../src/cli/map-archives.ts';
import { unpackArchive } from '../../src/save/map-archive.ts';
import { field, hero, thing } from '../adventure/tale.ts';
import { longOdds } from './long-odds.ts';

const { run, save } = longOdds();
const exit = (map) => thing('Exit', '', [9, 0, 1, 5], { map });
const textOf = (bytes) => new TextDecoder().decode(bytes);

test('it takes the files that the adventure uses, and no path of this machine', async () => {
  const tilesets = [
    { firstgid: 1, source: '../art/set.tsx' },
    { firstgid: 9, tilewidth: 32, tileheight: 32, image: '../secret.txt' },
  ];
  const map = save('a/maps/yard.tmj', {
    ...JSON.parse(field([hero, exit('cellar.tmj')], { story: 'story.ink', content: '../pack.yaml' })),
    tilesets,
    editorsettings: { export: { target: '/home/private/yard.lua' } },
  });
  const others = {
    'maps/cellar.tmj': field([]),
    'maps/story.ink': 'INCLUDE more.ink',
    'maps/more.ink': '=== hello ===\n-> END',
    'pack.yaml': 'weapons: { club: { from: sword, look: { image: art/club.png } } }',
    'art/club.png': '',
    'art/set.tsx':
      '<tileset tilewidth="32" tileheight="32"><editorsettings><export target="/home/private"/></editorsettings></tileset>',
    'game.tiled-project': { commands: [{ command: '/home/private/node' }], propertyTypes: [] },
  };
  for (const [path, body] of Object.entries({
    ...others,
    'maps/unused.tmj': field([]),
    'secret.txt': 'private',
  }))
    save(`a/${path}`, body);
  writeFileSync(save('a/art/club.png', ''), readFileSync('assets/sheets/favicon.png'));

  const adventure = await adventureFiles(map);
  expect(adventure.map).toBe('maps/yard.tmj');
  expect([...adventure.files.keys()].toSorted()).toEqual([...Object.keys(others), adventure.map].toSorted());
  expect(adventure.leftOut).toEqual([expect.stringMatching(/a\/secret.txt$/)]);
  expect([...adventure.files.values()].map(textOf).join()).not.toContain('private');
});

test('a path that leaves its folder and comes back still leads somewhere', async () => {
  const map = save('b/levels/yard.tmj', field([hero], { story: '../levels/story.ink' }));
  save('b/levels/story.ink', '=== hello ===\n-> END');
  expect([...(await adventureFiles(map)).files.keys()]).toEqual(['levels/yard.tmj', 'levels/story.ink']);
});

test("a site has the title as text and none of the game's own maps, and is zipped with its page at the top", async () => {
  const built = dirname(save('dist/index.html', '<head><title>Long Odds</title></head>'));
  const listed = ['index.html', 'assets/game.js', 'assets/maps/skirmish.bin'];
  for (const path of listed.slice(1)) save(`dist/${path}`, '');
  save('dist/manifest.webmanifest', { name: 'Long Odds', icons: [] });
  save(
    'dist/service-worker.js',
    listed.map((url) => ({ revision: url === 'index.html' ? 'old' : null, url })),
  );
  const adventure = await adventureFiles(save('c/yard.tmj', field([hero])));
  const about = { id: 'c', title: '</title><b>"$&', credits: ['Ada', 'Bo'], button: 'skirmish', art: {} };
  const site = await siteFiles(built, adventure, about);
  const out = join(built, '../new/c.zip');
  expect(writeSite(out, site)).toBe(readFileSync(out).length);
  const zipped = unzipSync(readFileSync(out));
  const archive = Object.keys(zipped).find((path) => path.endsWith('.bin'));
  expect(Object.keys(zipped).toSorted()).toEqual([
    'assets/game.js',
    archive,
    'index.html',
    'manifest.webmanifest',
    'service-worker.js',
  ]);
  expect([...unpackArchive(zipped[archive]).keys()]).toEqual(['yard.tmj']);
  expect(JSON.parse(textOf(zipped['service-worker.js']))).toEqual([
    { revision: hashOf(zipped['index.html']), url: 'index.html' },
    { revision: null, url: 'assets/game.js' },
    { revision: null, url: archive },
  ]);
  expect(textOf(zipped['index.html'])).not.toContain('<b>');
  expect(decodeURIComponent(textOf(zipped['index.html']))).toContain('"credits":["Ada","Bo"]');
  expect(textOf(zipped['index.html'])).toContain('<title>&#60;/title&#62;&#60;b&#62;&#34;$&#38;</title>');
  expect(() => writeSite(out, site)).toThrow(/EEXIST/);
});

test('an adventure keeps its save id, and one of the same name elsewhere has another', () => {
  const [one, other] = ['d', 'e'].map((folder) => save(`${folder}/yard.tmj`, ''));
  const { id } = saveIdFor(one);
  expect(saveIdFor(one)).toMatchObject({ id, isNew: false });
  expect(saveIdFor(other).id).not.toBe(id);
  save('d/yard.save-id', '');
  expect(() => saveIdFor(one)).toThrow(/holds no id/);
});

test('it refuses errors, and anything in its way, and writes nothing', () => {
  const [good, kept] = [save('f/good.tmj', field([hero])), save('f/out/notes.zip', 'mine')];
  for (const out of [kept, dirname(kept)])
    expect(run('export', good, out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is there already'),
    });
  expect(readFileSync(kept, 'utf8')).toBe('mine');

  const [bad, out] = [save('f/bad.tmj', field([hero], { story: 'bad.ink' })), join(dirname(good), 'new')];
  save('f/bad.ink', '-> nowhere');
  expect(run('export', bad, out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.ink, line 1'),
  });
  expect(run('export', good, out, '--title', ' ').status).toBe(2);
  expect([out, good.replace('.tmj', '.save-id'), bad.replace('.tmj', '.save-id')].filter(existsSync)).toEqual(
    [],
  );
});

test('an Exit that leads nowhere fails the check and the export, and nothing is written', () => {
  const map = save('dead-end/yard.tmj', field([hero, exit('celar.tmj')]));
  const out = join(dirname(map), 'site');
  expect(run('check', map)).toMatchObject({ status: 1, stdout: expect.stringContaining('1 error') });
  expect(run('export', map, out)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*"celar.tmj"/),
  });
  expect(existsSync(out)).toBe(false);
});

test('a title picture or an icon that cannot be used stops the export', () => {
  const [map, notes] = [save('g/yard.tmj', field([hero])), save('g/notes.txt', 'notes')];
  const out = join(dirname(map), 'site');
  for (const part of ['picture', 'icon']) {
    const { status, stderr } = run('export', map, out, `--${part}`, notes);
    expect([status, existsSync(out)]).toEqual([1, false]);
    expect(stderr).toContain(`the ${part} ${notes} is not a PNG`);
  }
});

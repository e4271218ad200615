// maps/ is a project like those that `init` writes. `npx vitest run test/cli/project.test.ts -u` brings it up to date.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { madeFiles } from '../../src/cli/project/files.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { TICKS_PER_SECOND } from '../../src/rules/state/time.ts';
import { longOdds } from './long-odds.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { field } from '../adventure/tale.ts';

const { run, json, save } = longOdds();
const folder = join(dirname(save('a file', '')), 'my maps');
const starter = join(folder, 'starter.tmj');
beforeAll(() => void run('init', folder));

test('maps/ has the same project and templates', async () => {
  for (const [path, text] of madeFiles(
    'node',
    '../build/cli.js',
    (await loadScenario('maps/starter.tmj', DISK)).scenario.content,
  ))
    await expect(text).toMatchFileSnapshot(`../../maps/${path}`);
});

test('the starter has no problem, has what it promises, and stays quiet while the party waits', async () => {
  expect(json('check', starter)).toMatchObject([{ ok: true, problems: [] }]);
  const { scenario, first } = await loadScenario(starter, DISK);
  expect(first.files.filter((file) => !file.startsWith(folder))).toEqual([]);
  expect(first.level.doors).toHaveLength(1);
  expect(
    first.level.shapes.map(({ material, name, kind }) => `${kind} ${kind === 'cover' ? material : name}`),
  ).toEqual(expect.arrayContaining(['cover glass', 'cover hedge', 'wall tree', 'blocker water']));
  const game = new Game(scenario, 'starter', { seed: 1, difficulty: 'normal' });
  for (let tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) game.act({ type: 'tick' }, 'party');
  const { phase, units, tick } = game.adventure.state;
  expect([phase, tick]).toEqual(['exploring', 40 * TICKS_PER_SECOND]);
  expect(units.map(({ side }) => side).join()).toBe('party,party,party,enemy,enemy,enemy');
});

test('every template can be placed', async () => {
  const templates = madeFiles('', '', BASE_CONTENT).filter(([path]) => path.startsWith('templates/'));
  const map = JSON.parse(readFileSync(starter, 'utf8'));
  map.layers = [
    {
      type: 'objectgroup',
      name: 'All',
      objects: templates.map(([template], n) => ({ id: n + 1, template, x: 64 + n * 16, y: 200 })),
    },
  ];
  const { ok, first, problems } = await loadScenario(save('my maps/all.tmj', map), DISK);
  expect([ok, first.level.units.length]).toEqual([true, 25]);
  expect(problems.map(({ message }) => /Exit|Trigger/.exec(message)?.[0])).toEqual(['Exit', 'Trigger']);
});

test("Tiled's Check command runs as the project has it, with no PATH", () => {
  const { commands } = JSON.parse(readFileSync(join(folder, 'long-odds.tiled-project'), 'utf8'));
  const check = commands.find(({ name }) => name === 'Check');
  const words = check.arguments.replace('%mapfile', `"${starter}"`).match(/(?<=^"| ")[^"]+|(?<= )\w+(?= ")/g);
  expect(spawnSync(check.command, words, { cwd: folder, env: {}, encoding: 'utf8' }).stdout).toBe(
    `${starter}: ok\n`,
  );
});

test('init fills in what is missing and replaces nothing', () => {
  const again = join(dirname(folder), 'again');
  run('init', again);
  writeFileSync(join(again, 'starter.tmj'), 'my work');
  rmSync(join(again, 'tilesets/ground.png'));
  expect(run('init', again)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Wrote 1 file in .*, and left \d+/),
  });
  expect(readFileSync(join(again, 'starter.tmj'), 'utf8')).toBe('my work');
  expect(existsSync(join(again, 'tilesets/ground.png'))).toBe(true);
  expect(readdirSync(again).toSorted()).toEqual([
    'content.schema.json',
    'content.yaml',
    'long-odds.tiled-project',
    'long-odds.tiled-session',
    'starter.tmj',
    'templates',
    'tilesets',
  ]);
});

test('init brings an older schema up to date', () => {
  const schema = save('older/content.schema.json', '{}');
  expect(run('init', join(schema, '..')).stdout).toContain('content.schema.json has been brought up to date');
  expect(JSON.parse(readFileSync(schema, 'utf8')).properties).toHaveProperty('clauses');
});

test('init refuses a file', () => {
  expect(run('init', save('a file', ''))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/it is a file/),
  });
});

test("init has Tiled offer the pack's names, and keeps what else the project has", () => {
  const own = join(dirname(folder), 'own');
  const path = join(own, 'long-odds.tiled-project');
  const project = () => JSON.parse(readFileSync(path, 'utf8'));
  const kinds = () => project().propertyTypes.find(({ name }) => name === 'Kind').values;
  run('init', own);
  expect(kinds()).toContain('bailiff');
  writeFileSync(path, JSON.stringify({ ...project(), folders: ['mine'] }));
  writeFileSync(join(own, 'content.yaml'), 'kinds:\n  ogre: { from: rusher, health: 90 }');
  expect(run('init', own).stdout).toContain('now offers');
  expect([kinds().includes('ogre'), project().folders]).toEqual([true, ['mine']]);
  expect(json('content', join(own, 'starter.tmj'))).toContainEqual(
    expect.objectContaining({ section: 'kinds', name: 'ogre', health: 90, weapon: 'sword' }),
  );
  expect(json('content').map(({ name }) => name)).not.toContain('ogre');
});

test("init gives an older project the classes and properties that it lacks, and keeps the designer's own", () => {
  const place = { id: 7, name: 'Place', type: 'class', members: [{ name: 'darkness', value: '50%' }] };
  const mine = { id: 3, name: 'Mine', type: 'class', members: [] };
  const path = save('older/long-odds.tiled-project', { propertyTypes: [place, mine] });
  run('init', dirname(path));
  const typesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).propertyTypes;
  const offered = (types) =>
    Object.fromEntries(
      types.map(({ name, values, members }) => [name, values ?? new Set(members.map((one) => one.name))]),
    );
  const types = typesIn(path);
  expect(offered(types)).toEqual(offered([...typesIn(join(folder, 'long-odds.tiled-project')), mine]));
  expect(types[0].members[0]).toEqual(place.members[0]);
  expect(new Set(types.map(({ id }) => id)).size).toBe(types.length);
  expect(run('init', dirname(path)).stdout).not.toContain('now offers');
});

test("odds takes a pack's weapon", () => {
  const [from, to] = ['party', 'enemy'].map((side) => ({
    type: 'Unit',
    name: side,
    point: true,
    x: side === 'party' ? 64 : 192,
    y: 64,
    properties: [{ name: 'side', value: side }],
  }));
  const map = save('my maps/duel.tmj', field([from, to], { content: 'content.yaml' }));
  expect(run('odds', map, '--from', 'party', '--to', 'enemy', '--weapon', 'Blunderbuss').stdout).toContain(
    'blunderbuss',
  );
});

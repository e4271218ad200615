// docs/making-maps.md, from an empty folder to an export that a friend can drop.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { strFromU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { adventureFiles } from '../../src/cli/export/adventure-files.ts';
import { siteFiles } from '../../src/cli/export/site.ts';
import { loadLinkedMaps } from '../../src/cli/linked-maps.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { Drops } from '../../src/ui/authoring/drops.ts';
import { sharedTitleOf } from '../../src/ui/authoring/shared-title.ts';
import { guideIn } from '../guide.ts';
import { titlePicture } from '../own-art.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();

/** As much of the built game as an export rewrites. */
function builtSite() {
  save('dist/manifest.webmanifest', { icons: [{ purpose: 'any' }, { purpose: 'maskable' }] });
  save('dist/service-worker.js', [{ revision: 'old', url: 'index.html' }]);
  return dirname(save('dist/index.html', '<head><title></title><link rel="icon" href="own.png" /></head>'));
}

async function dropped(files) {
  let source;
  const drops = new Drops({ lastDropped: () => undefined, play: (given) => void (source = given) });
  await drops.take(new Map([['flour.zip', new Blob([zipSync(Object.fromEntries(files))])]]));
  return source ?? drops.question.value.text;
}

test('the guide leads to an export with its own figure, sound, clause and title picture', async () => {
  const folder = dirname(save('flour/notes.txt', ''));
  const [guide, at] = [guideIn(folder), (file) => join(folder, file)];
  run('init', folder);
  guide.addMap();
  expect(run('check', at('starter.tmj')).stdout).toContain('this adventure can never end');
  guide.addStoryAndWeapon();
  guide.addFigure();
  guide.addStepsAndTitle();
  expect(json('check', at('starter.tmj'))[0].problems).toEqual([]);
  expect(run('run', at('mill.tmj'), at('mill.yaml'))).toMatchObject({ status: 0, stderr: '' });

  // The same shot of the duck gun, with the clause and without.
  guide.edit('starter.tmj', (add) => {
    add('Units', { name: 'Crow', template: 'templates/enemy/rusher.tj', x: 280, y: 333 });
    add('Props', { template: 'templates/props/crate.tj', x: 230, y: 350 });
  });
  writeFileSync(at('shot.yaml'), '- { type: attack, unit: Ada, target: Crow }');
  const chance = () => json('run', at('starter.tmj'), at('shot.yaml'))[1].preview.harm[0].chance;
  const [twice, marked] = [chance(), guide.read('starter.tmj')];
  guide.write('starter.tmj', marked.replace('Sitting duck', ''));
  expect(twice).toBeGreaterThan(chance() + 0.01);
  guide.write('starter.tmj', marked);

  const about = { id: 'flour', title: 'Flour', credits: ['By Bo'], button: 'campaign' };
  const { titleArt: art } = await loadLinkedMaps(at('starter.tmj'));
  const site = await siteFiles(builtSite(), await adventureFiles(at('starter.tmj')), { ...about, art });
  const [, tabIcon] = /rel="icon" href=".\/([^"]*)/.exec(strFromU8(site.get('index.html')));
  expect(strFromU8(site.get('service-worker.js'))).toContain(tabIcon);
  expect(JSON.parse(strFromU8(site.get('manifest.webmanifest'))).icons).toEqual([{ purpose: 'any' }]);
  for (const [file, side] of [
    [tabIcon, 64],
    ['icon-192.png', 192],
    ['icon-512.png', 512],
  ]) {
    const { width, data } = decode(site.get(file));
    const middle = 2 * side * (side + 1);
    expect([width, data[0], data[middle]]).toEqual([side, 0xa0, 0xe8]);
  }

  const source = await dropped(site);
  const { problems, scenario } = await loadScenario(source.path, source.files);
  const { name, picture, hasDifficulty, media } = await sharedTitleOf(source);
  expect([problems, name, hasDifficulty, source.credits]).toEqual([[], 'Flour', true, ['By Bo']]);
  expect(new Uint8Array(await picture.arrayBuffer())).toEqual(titlePicture());
  expect([[...media.sheets.keys()], [...media.sounds.keys()]]).toEqual([['miller.json'], ['quack']]);
  expect(scenario.content.weapons['duck gun'].sound).toBe('quack');
  expect(await dropped([...site].filter(([path]) => !path.endsWith('.bin')))).toContain('missing or damaged');
});

// The steps of docs/making-maps.md, with its own examples, on a folder that `init` has written.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { millerFiles, painted, titlePicture, toneWav } from './own-art.ts';

const guide = readFileSync('docs/making-maps.md', 'utf8');
const examples = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\n([^\`]*)`, 'g'))].map(([, text]) => text);

const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
export const metres = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value * 32]));

export function guideIn(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const write = (file, body) => writeFileSync(join(folder, file), body);
  const [weapon, records, steps] = examples('yaml');
  function edit(file, change) {
    const map = JSON.parse(read(file));
    const add = (layer, object) =>
      map.layers.find(({ name }) => name === layer).objects.push({ id: map.nextobjectid++, ...object });
    change(add, map);
    write(file, JSON.stringify(map));
  }
  const set = (file, values) => edit(file, (_, map) => map.properties.push(...properties(values)));
  function addToPack(text) {
    let pack = read('content.yaml');
    for (const section of text.split(/^(?=\w)/m)) {
      const heading = new RegExp(`^${section.split('\n')[0]}\n`, 'm');
      pack = heading.test(pack) ? pack.replace(heading, section) : pack + section;
    }
    write('content.yaml', pack);
  }
  return {
    read,
    write,
    edit,
    addMap() {
      write('mill.tmj', read('starter.tmj'));
      edit('mill.tmj', (add, map) => {
        map.properties.find(({ name }) => name === 'title').value = 'The mill';
        add('Units', { name: 'west', template: 'templates/places/start.tj', ...metres({ x: 3, y: 10.5 }) });
      });
      edit('starter.tmj', (add) => {
        const to = properties({ map: 'mill.tmj', start: 'west' });
        add('Props', { template: 'templates/places/exit.tj', ...metres({ x: 27, y: 9.5 }), properties: to });
      });
      set('starter.tmj', { first: true });
    },
    addStoryAndWeapon() {
      write('story.ink', examples('ink')[0]);
      addToPack(`weapons:\n${weapon}`);
      set('mill.tmj', { story: 'story.ink', arrive: 'mill', cleared: 'mill_cleared' });
    },
    addFigure() {
      const files = { ...millerFiles({ trim: true }), 'quack.wav': toneWav(600, 0.2) };
      for (const [file, body] of Object.entries(files)) write(file, body);
      write('content.yaml', read('content.yaml').replace(/(duck gun: .*) }/, '$1, sound: quack }'));
      addToPack(records);
      edit('starter.tmj', (_, { layers }) => {
        const ada = layers.flatMap(({ objects = [] }) => objects).find(({ name }) => name === 'Ada');
        ada.properties = properties({ kind: 'miller' });
      });
      set('starter.tmj', { clauses: 'Sitting duck' });
    },
    addStepsAndTitle() {
      write('mill.yaml', steps);
      write('title.png', titlePicture());
      write(
        'icon.png',
        painted(16, 16, [
          [0, 0, 16, 16, 0xa04838],
          [4, 4, 8, 8, 0xe8d8b0],
        ]),
      );
      set('starter.tmj', { picture: 'title.png', icon: 'icon.png' });
    },
  };
}

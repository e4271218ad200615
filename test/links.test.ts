import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);
const links = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  })),
);
const anchorsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  const leads = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !leads(link))).toEqual([]);
});

test('every picture is on a page', () => {
  const isShown = (name) => links.some(({ file }) => file === join('docs/pictures', name));
  expect(readdirSync('docs/pictures').filter((name) => !isShown(name))).toEqual([]);
});

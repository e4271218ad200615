import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no two exports have one name', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const names = sources.flatMap(
    (path) =>
      readFileSync(`src/${path}`, 'utf8').match(
        /(?<=^export (?:async |abstract )?(?!async|abstract)\w+\*? )\w+/gm,
      ) ?? [],
  );
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, n) => names.indexOf(name) !== n)).toEqual([]);
});

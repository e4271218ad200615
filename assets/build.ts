import { mkdirSync, writeFileSync } from 'node:fs';
import { format } from 'oxfmt';
import { Picture } from './draw/picture.ts';
import { toPng } from './draw/png.ts';
import { outputs } from './outputs.ts';

const files = outputs();
for (const [path, content] of files) {
  const url = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', url), { recursive: true });
  if (content instanceof Picture) writeFileSync(url, toPng(content));
  // Laid out by the project's formatter, so that a rebuild never fails the format check.
  else writeFileSync(url, (await format('art.json', JSON.stringify(content), { printWidth: 110 })).code);
}
console.log(`Wrote ${files.length} files.`);

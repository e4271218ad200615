// node scripts/run-bundled.js FILE [ARGUMENT...]: runs TypeScript as a bundle, which is faster than tsx and can start workers.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { build } from 'vite';

const [file, ...given] = process.argv.slice(2);
const outDir = join('node_modules/.cache', file.replaceAll(/\W/g, '-'));
await build({ logLevel: 'warn', build: { ssr: file, outDir } });
const bundle = join(outDir, `${basename(file, '.ts')}.js`);
process.exitCode = spawnSync(process.execPath, [bundle, ...given], { stdio: 'inherit' }).status ?? 1;

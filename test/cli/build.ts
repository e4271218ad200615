// Builds the command once, before any test.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

export default async function setup({ provide }) {
  // Under node_modules, the build finds its packages and is in nobody's way.
  const outDir = mkdtempSync('node_modules/.long-odds-');
  await build({ logLevel: 'error', build: { ssr: true, outDir } });
  provide('command', join(outDir, 'cli.js'));
  return () => rmSync(outDir, { recursive: true });
}

import { defineConfig } from 'vitest/config';
import { siteMaps } from './src/cli/site-maps.ts';

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: isSsrBuild ? [] : [siteMaps()],
  server: { host: '127.0.0.1' },
  build: isSsrBuild
    ? { outDir: 'build', rolldownOptions: { input: { cli: 'src/cli/main.ts' } } }
    : { chunkSizeWarningLimit: 2000 },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
}));

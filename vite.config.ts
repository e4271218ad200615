import { defineConfig } from 'vitest/config';

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  server: { host: '127.0.0.1' },
  build: isSsrBuild
    ? { outDir: 'build', rolldownOptions: { input: { cli: 'src/cli/main.ts' } } }
    : { chunkSizeWarningLimit: 2000 },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
}));

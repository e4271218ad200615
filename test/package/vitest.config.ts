import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since it builds the game, installs its packages and needs Tiled.
export default defineConfig({
  test: { include: ['test/package/*.spec.ts'], testTimeout: 120_000, hookTimeout: 300_000 },
});

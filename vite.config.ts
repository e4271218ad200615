import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './scripts/browsers.ts';
import { LICENCES, moreLicences } from './scripts/licences.ts';
import { linkPreview } from './scripts/link-preview.ts';
import { phaserParts } from './scripts/phaser-parts.ts';
import { startFailure } from './scripts/start-failure.ts';
import { webApp } from './scripts/web-app.ts';
import { siteMaps } from './src/cli/site-maps.ts';

/** Those that play whole games, make many maps or files, or start the built command. `vitest run` with no mode takes all. */
const LONG_TESTS = [
  'test/ai/{combinations,fairness,strength}.test.ts',
  'test/assets/{outputs,painter}.test.ts',
  'test/campaign/*.test.ts',
  'test/chance/fitted.test.ts',
  'test/cli/*.test.ts',
  'test/compatibility/*.test.ts',
  'test/*/fuzz.test.ts',
  'test/generator/maps.test.ts',
  'test/online/storing.test.ts',
  'test/save/{format-,released}*.test.ts',
  'test/shot/rolls.test.ts',
  'test/soak/{places,soak}.test.ts',
];

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  // A missing file must be a 404, not the page again.
  appType: 'mpa',
  plugins: isSsrBuild
    ? []
    : [siteMaps(), startFailure(), linkPreview(), moreLicences(), phaserParts(), webApp()],
  publicDir: !isSsrBuild && 'assets/sheets/app',
  oxc: { jsx: { importSource: 'preact' } },
  optimizeDeps: {
    entries: ['index.html'],
    rolldownOptions: {
      transform: { jsx: { importSource: 'preact' } },
      // inkjs's modules load only in the order in which src/level/ink/inkjs.ts asks for them, so none may hold another.
      preserveEntrySignatures: 'strict',
    },
  },
  server: { host: '127.0.0.1' },
  build: isSsrBuild
    ? {
        outDir: 'build',
        rolldownOptions: {
          input: {
            cli: 'src/cli/main.ts',
            'serve-worker': 'src/cli/online-server/worker.ts',
            'season-worker': 'src/cli/season/worker.ts',
            'simulate-worker': 'src/cli/simulate/worker.ts',
          },
        },
      }
    : {
        target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
        chunkSizeWarningLimit: 2000,
        license: { fileName: LICENCES },
      },
  // The caps on time and memory are what make a hang or a blow-up in the tests on damaged files a failure.
  test: {
    include: mode === 'long' ? LONG_TESTS : ['test/**/*.test.ts'],
    exclude: mode === 'quick' ? LONG_TESTS : [],
    globalSetup: mode === 'quick' ? [] : 'test/cli/build.ts',
    // Loading and warming the rules anew for each file would take a third of the run.
    isolate: false,
    unstubGlobals: true,
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Most of what the rules make is soon dropped, and a large heap for new objects is collected less often.
    execArgv: ['--max-old-space-size=1024', '--max-semi-space-size=64'],
  },
}));

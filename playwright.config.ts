import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

/** With no GPU, Chromium would emulate one for every frame, which is slower. WebGL is still emulated. */
function launching(names: readonly string[]): LaunchOptions {
  const onPath = names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  return { executablePath: process.env.CHROMIUM ?? onPath, args: ['--disable-gpu'] };
}

/** For profiles and private windows. Other tests prefer the headless shell, which takes a sixth less time. */
export const WHOLE_BROWSER = launching(BROWSERS);

// The production build is served from a sub-path, as a static host might. `npm run build` comes first.
const port = process.env.PORT ?? '4317';
const site = process.env.SITE ?? 'dist';
const baseURL = `http://127.0.0.1:${port}/games/long-odds/`;

const OTHERS = 'other-browsers.spec.ts';

export default defineConfig({
  testDir: 'test/browser',
  outputDir: `test-results/${port}`,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'others', testMatch: OTHERS },
    { name: 'chromium', testIgnore: OTHERS },
  ],
  use: {
    baseURL,
    actionTimeout: 20_000,
    // offline.spec.ts allows it. Elsewhere it would fetch the whole site for every test.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
    launchOptions: launching(['chromium-headless-shell', ...BROWSERS]),
  },
  webServer: {
    command: `node --import tsx test/browser/host-site.ts ${site} ${baseURL}`,
    url: baseURL,
  },
});

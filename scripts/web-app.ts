import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TITLE_TEXT } from '../src/text/title.ts';

/** As `theme-color` in index.html. */
const INK = '#1b1620';

/** Writes the web app manifest, and builds the service worker with a list of the site's files. */
export function webApp(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['index.html', 'assets/**'],
      // Online play is of no use offline, and most players never need its client.
      globIgnores: ['assets/online-*'],
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'long-odds-quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
    manifest: {
      name: TITLE_TEXT.name,
      short_name: TITLE_TEXT.name,
      description: TITLE_TEXT.motto,
      display: 'standalone',
      theme_color: INK,
      background_color: INK,
      icons: [192, 512].flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
  });
}

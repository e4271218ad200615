import type { Plugin } from 'vite';
import { TITLE_TEXT } from '../src/text/title.ts';

/** What chat programs show for a link. Some take only a whole address for its picture, which `LONG_ODDS_SITE` gives. */
export function linkPreview(): Plugin {
  const site = process.env['LONG_ODDS_SITE']?.replace(/\/?$/, '/') ?? './';
  const tags = {
    'og:type': 'website',
    'og:title': TITLE_TEXT.name,
    'og:description': TITLE_TEXT.preview,
    'og:image': `${site}preview.png`,
  };
  return {
    name: 'long-odds-link-preview',
    transformIndexHtml: () => [
      ...Object.entries(tags).map(([property, content]) => ({
        tag: 'meta',
        attrs: { property, content },
        injectTo: 'head' as const,
      })),
      { tag: 'meta', attrs: { name: 'twitter:card', content: 'summary_large_image' }, injectTo: 'head' },
    ],
  };
}

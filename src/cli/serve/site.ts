import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { ONLINE_TAG } from '../../online/tag.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';

/** The built game in `folder`, with its page marked as one that has rooms. */
export function onlineSite(folder: string): RequestListener {
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '</head>',
    `<meta name="${ONLINE_TAG}" /></head>`,
  );
  const files = sirv(folder, {
    etag: true,
    extensions: [],
    // What is under assets/ has its hash in its name.
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith('/assets/') ? FOR_EVER : 'no-cache'),
  });
  return (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // The page's address is the invitation.
    response.setHeader('referrer-policy', 'no-referrer');
    if (!/^\/(index\.html)?(\?|$)/.test(request.url!)) return files(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' });
    response.end(page);
  };
}

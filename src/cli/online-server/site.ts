import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';
import { ONLINE_TAG } from '../../online/tag.ts';
import { pathIn } from '../map-server/map-routes.ts';
import { CONTENT_TYPES, LOOPBACK } from '../map-server/server.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';
const PAGE = 'index.html';

interface SiteFile {
  readonly body: Buffer;
  readonly headers: OutgoingHttpHeaders;
}

function siteFile(path: string, bytes: Buffer): SiteFile {
  const body =
    path === PAGE
      ? Buffer.from(String(bytes).replace('</head>', `<meta name="${ONLINE_TAG}" /></head>`))
      : bytes;
  const headers = {
    'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
    'content-length': body.length,
    // What is under assets/ has its hash in its name.
    'cache-control': path.startsWith('assets/') ? FOR_EVER : 'no-cache',
    etag: `"${createHash('sha256').update(body).digest('base64url')}"`,
  };
  return { body, headers };
}

/**
 * The built game in `folder`, with its page marked as one that has rooms. It is read once, so that pages get the
 * version that the rooms run whatever a new build does to the folder.
 */
export function onlineSite(folder: string): RequestListener {
  const files = new Map<string | undefined, SiteFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const [path, file] = [name.replaceAll(sep, '/'), join(folder, name)];
    if (statSync(file).isFile()) files.set(path, siteFile(path, readFileSync(file)));
  }
  files.set('', files.get(PAGE)!);
  return ({ url, method, headers }, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // The page's address is the invitation.
    response.setHeader('referrer-policy', 'no-referrer');
    const file = url!.startsWith('/') && files.get(pathIn(new URL(`http://${LOOPBACK}${url}`)));
    if (!file) response.writeHead(404).end();
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405).end();
    else if (headers['if-none-match'] === file.headers.etag) response.writeHead(304, file.headers).end();
    else response.writeHead(200, file.headers).end(file.body);
  };
}

// Serves a folder from a sub-path, as a plain static host would.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Port 0 in `address` is any free one. Its `faults` answer, in its place, for the files that their keys match. */
export async function staticHost(folder: string, address: string, { gzip = false } = {}) {
  const url = new URL(address);
  const base = url.pathname;
  const faults = new Map<RegExp, (response) => void>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, address);
    const file = decodeURIComponent(pathname.replace(/\/$/, '/index.html').slice(base.length));
    const [, fault] = [...faults].find(([pattern]) => pattern.test(file)) ?? [];
    if (fault) return fault(response);
    const found =
      pathname.startsWith(base) && !file.includes('..')
        ? readFile(join(folder, file))
        : Promise.reject(new Error(file));
    found.then(
      (bytes) =>
        response
          .writeHead(200, {
            'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
            ...(gzip && { 'content-encoding': 'gzip' }),
          })
          .end(gzip ? gzipSync(bytes) : bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(Number(url.port), url.hostname), 'listening');
  url.port = String(server.address().port);
  const stop = async () => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  return { address: url.href, port: Number(url.port), stop, faults };
}

// Serves a folder from a sub-path, as a plain static host would: `tsx static-host.ts FOLDER URL`.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const [folder, address] = process.argv.slice(2);
const { hostname, port, pathname: base } = new URL(address);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

createServer((request, response) => {
  const { pathname } = new URL(request.url, address);
  const file = decodeURIComponent(pathname.slice(base.length)) || 'index.html';
  const found =
    pathname.startsWith(base) && !file.includes('..')
      ? readFile(join(folder, file))
      : Promise.reject(new Error(file));
  found.then(
    (bytes) =>
      response
        .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' })
        .end(bytes),
    () => response.writeHead(404).end(),
  );
}).listen(Number(port), hostname);

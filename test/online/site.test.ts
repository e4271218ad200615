import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { onlineSite } from '../../src/cli/online-server/site.ts';

const folder = mkdtempSync(join(tmpdir(), 'long-odds-'));
mkdirSync(join(folder, 'assets'));
writeFileSync(join(folder, 'index.html'), '<head></head>');
writeFileSync(join(folder, 'assets/game.js'), 'the old build');
const server = createServer(onlineSite(folder));
await once(server.listen(0, '127.0.0.1'), 'listening');
// As a new build does.
rmSync(folder, { recursive: true });
afterAll(() => server.close().closeAllConnections());

async function ask(path, headers = {}, method = 'GET') {
  const { address: host, port } = server.address();
  const [response] = await once(request({ host, port, path, headers, method }).end(), 'response');
  return { status: response.statusCode, body: await text(response), ...response.headers };
}

test.each([undefined, 'bytes=9-3', 'bytes=-0', 'bytes=999-', 'bytes=x'])(
  'a file that has been deleted is served whole, with the range %s',
  async (range) => {
    expect(await ask('/assets/game.js', range && { range })).toMatchObject({
      status: 200,
      body: 'the old build',
      'content-type': 'text/javascript',
      'cache-control': expect.stringContaining('immutable'),
    });
  },
);

test('the page is marked as having rooms, and is checked on every visit', async () => {
  const page = await ask('/?room=1');
  expect(page).toMatchObject({
    body: expect.stringContaining('long-odds-online'),
    'cache-control': 'no-cache',
  });
  expect(await ask('/index.html', { 'if-none-match': page.etag })).toMatchObject({ status: 304, body: '' });
  expect((await ask('/', {}, 'POST')).status).toBe(405);
});

test.each(['/assets', '/assets/new.js', '/../package.json', '/%', '/%00', '//', '//[', '*', 'http://[/'])(
  '%s is refused',
  async (path) => expect([400, 404]).toContain((await ask(path)).status),
);

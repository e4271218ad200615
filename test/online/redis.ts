// A Redis of the test's own, which keeps nothing when it stops.
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { createServer } from 'node:net';

export const hasRedis = () => spawnSync('redis-server', ['--version']).status === 0;

export async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  let child, exited;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
      exited = once(child, 'exit');
      for await (const [said] of on(child.stdout, 'data'))
        if (String(said).includes('Ready to accept')) break;
    },
    stop: () => (child.kill('SIGKILL'), exited),
  };
  await redis.start();
  return redis;
}

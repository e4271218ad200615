// A TCP relay on loopback, which can fall silent as a network does: nothing closes, and nothing is lost.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function startRelay(target) {
  const sockets = new Set();
  /** What is waiting to be passed on, while the relay is silent. */
  let held;
  const pass = (step) => (held ? held.push(step) : step());
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: new URL(target).port, allowHalfOpen: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => pass(() => to.write(bytes)));
      from.on('end', () => pass(() => to.end()));
      from.on('error', () => pass(() => to.destroy()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    cut: () => (held = []),
    mend() {
      for (const step of held) step();
      held = undefined;
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

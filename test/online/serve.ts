// The built `long-odds serve`, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** `node` are options for Node itself. */
export async function startServe(words, node = []) {
  const child = spawn(process.execPath, [...node, 'build/cli.js', 'serve', ...words], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const said = await Promise.race([
    once(child.stdout, 'data').then(String),
    exited.then(() => Promise.reject(new Error('the server did not start'))),
  ]);
  return {
    child,
    said,
    url: /http:\S+/.exec(said)[0],
    /** Gives its exit status. */
    stop: async () => (child.kill('SIGTERM'), (await exited)[0]),
  };
}

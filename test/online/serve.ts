// The built `long-odds serve`, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** `node` are options for Node itself. */
export async function startServe(words, node = []) {
  const child = spawn(process.execPath, [...node, 'build/cli.js', 'serve', ...words], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text)).pipe(process.stderr);
  const exited = once(child, 'exit');
  const said = await Promise.race([
    once(child.stdout, 'data').then(String),
    exited.then(() => Promise.reject(new Error('the server did not start'))),
  ]);
  return {
    child,
    said,
    url: /http:\S+/.exec(said)[0],
    errors: () => errors,
    /** Gives its exit status. */
    stop: async (signal = 'SIGTERM') => (child.kill('SIGCONT'), child.kill(signal), (await exited)[0]),
  };
}

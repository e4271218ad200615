import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { ONLINE_LIMITS } from '../online/limits.ts';
import { wholeNumberFrom } from './arguments.ts';
import type { ServeOptions } from './online-server/start.ts';
import { LOOPBACK } from './map-server/server.ts';

const USUAL_PORT = 5190;

function redisUrl(typed: string): string {
  if (/^rediss?:$/.test(URL.parse(typed)?.protocol ?? '')) return typed;
  throw new InvalidArgumentError('Give an address such as redis://127.0.0.1:6379.');
}

function publicAddress(typed: string): string {
  if (!typed.includes('://') && URL.canParse(`ws://${typed}`)) return typed.replace(/\/$/, '');
  throw new InvalidArgumentError('Give a host with any port or path, such as example.org/1.');
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the game with online play')
    .option('--host <host>', 'the address to listen on', LOOPBACK)
    .option('--port <n>', '0 for any free one', wholeNumberFrom(0, 65_535), USUAL_PORT)
    .option('--data <dir>', 'where rooms are stored', join(homedir(), '.long-odds', 'rooms'))
    .option('--rooms <n>', 'the most that it holds', wholeNumberFrom(1, 1_000_000), ONLINE_LIMITS.rooms)
    .option('--redis <url>', 'share the rooms with other processes', redisUrl)
    .option('--public-address <address>', 'with --redis: where players reach this process', publicAddress)
    .action(async (options: ServeOptions) => {
      // No other command pays for loading Colyseus.
      const { startServing } = await import('./online-server/start.ts');
      await startServing(options, new URL('serve-worker.js', import.meta.url));
    });
}

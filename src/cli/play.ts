import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative } from 'node:path';
import type { Command } from 'commander';
import { wholeNumberFrom } from './arguments.ts';
import { EXIT, Failure } from './failure.ts';
import { atHome, builtGame } from './home.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { MapRoutes } from './map-server/map-routes.ts';
import { LOOPBACK, startServer } from './map-server/server.ts';
import type { Watch } from './map-server/watch.ts';
import { print, printError } from './print.ts';
import { isSeasonFile, NO_MAP } from './season/season-file.ts';

/** A browser keeps saves by address, so the same port is tried first every time. */
const USUAL_PORT = 5180;
/** Seconds with no page open after which `--until-closed` stops: time enough for a browser to start. */
const LINGER = 30;

interface Options {
  readonly port?: number;
  readonly open?: boolean;
  readonly untilClosed?: boolean;
}

async function listen(site: string, maps: MapRoutes, port: number | undefined): Promise<Server> {
  try {
    return await startServer(site, maps, port ?? USUAL_PORT);
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    const fault = code === 'EADDRINUSE' ? 'is in use' : code === 'EACCES' && 'is not allowed';
    if (!fault) throw thrown;
    if (port !== undefined)
      throw new Failure(
        EXIT.badFile,
        `error: port ${port} ${fault}. Give another with --port, or --port 0 for any free one.`,
      );
    printError([
      `Port ${USUAL_PORT} ${fault}, so another is used. Games saved on one port do not show on another.`,
    ]);
    return startServer(site, maps, 0);
  }
}

function openInBrowser(address: string): void {
  const opener =
    process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => printError(['No browser could be started. Open the address yourself.']))
    .unref();
}

function stopWhenClosed(watch: Watch): void {
  let idle = 0;
  setInterval(() => {
    idle = watch.hasListeners ? 0 : idle + 1;
    if (idle >= LINGER) process.exit();
  }, 1000);
}

async function play(typed: string | undefined, { port, open, untilClosed }: Options): Promise<void> {
  const found = typed === undefined ? undefined : statSync(typed, { throwIfNoEntry: false });
  if (typed !== undefined && !found?.isFile()) {
    const cause = found?.isDirectory() ? 'it is a folder. Name a map in it.' : 'there is no such file.';
    throw new Failure(EXIT.badFile, `error: ${typed}: ${cause}`);
  }

  if (typed !== undefined && isSeasonFile(typed))
    throw new Failure(EXIT.badFile, `error: ${typed}: ${NO_MAP}`);
  const map = typed === undefined ? undefined : (await loadLinkedMaps(relative('.', typed))).path;
  const maps = new MapRoutes(atHome('maps'), map);
  const server = await listen(builtGame(), maps, port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print([
    `Long Odds is at ${address}`,
    `${map === undefined ? '' : `It reloads whenever ${map} or one of its files is saved. `}Ctrl+C stops it.`,
  ]);
  if (open) openInBrowser(address);
  if (untilClosed) stopWhenClosed(maps.watch);
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('serve the game to this machine; with a map, play that and reload it on every save')
    .argument('[map]', 'a Tiled map')
    .option(
      '--port <n>',
      `0 for any free one (default: ${USUAL_PORT}, if it is free)`,
      wholeNumberFrom(0, 65_535),
    )
    .option('--open', 'open it in the browser')
    .option('--until-closed', `stop once no page has been open for ${LINGER} seconds`)
    .action(play);
}

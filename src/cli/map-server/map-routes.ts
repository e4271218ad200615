// The addresses by which the page gets its maps, and hears of saves.
import type { ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { digestOf } from '../../save/digest.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { DISK } from '../disk.ts';
import { withoutManifest } from '../map-archives.ts';
import { indexOf } from './map-index.ts';
import { References } from './references.ts';
import { isServable } from './servable.ts';
import { Watch } from './watch.ts';

/** The menu, and any index of a folder of maps. They are served although they are not Tiled's. */
const MAP_LISTS = /^maps\/(game|.+\/index)\.json$/;

export function answer(response: ServerResponse, status: number, body: string | Uint8Array = ''): void {
  response.statusCode = status;
  response.end(body);
}

/** The path that an address names, unless it would leave its folder or name something hidden. */
export function pathIn({ pathname }: URL): string | undefined {
  try {
    const path = decodeURIComponent(pathname);
    return /\/\.|[\\\0]/.test(path) ? undefined : path.slice(1);
  } catch {
    return undefined;
  }
}

export class MapRoutes {
  readonly watch = new Watch();
  private readonly folder: string;
  private readonly references: References | undefined;

  /** `folder` holds the game's own maps. `map` is the one being worked on, anywhere on the disk. */
  constructor(folder: string, map?: string) {
    this.folder = folder;
    this.references = map === undefined ? undefined : new References(map, () => this.watch.hangUp());
  }

  /** The page, marked as one that has a server to listen to. It reads the maps from there, not from archives. */
  marked(html: string): string {
    const map = encodeURIComponent(this.references?.map ?? '');
    const id = digestOf(resolve(this.references?.map ?? ''));
    return withoutManifest(html).replace(
      '</head>',
      `<meta name="long-odds-live" content="${map}" data-id="${id}" /></head>`,
    );
  }

  /** False when the address is not one of these. */
  async serve(url: URL, response: ServerResponse): Promise<boolean> {
    const path = pathIn(url) ?? '';
    if (!/^(maps|live)\//.test(path)) return false;
    response.setHeader('content-type', 'application/octet-stream');
    const inFolder = join(this.folder, path.slice('maps/'.length));
    const asked = url.searchParams.get('path') ?? '';

    if (path === 'live/changes') this.watch.listen(response);
    else if (path === 'maps/index.json') answer(response, 200, JSON.stringify(await indexOf(this.folder)));
    else if (path.startsWith('maps/')) await this.send(response, path, inFolder, MAP_LISTS.test(path));
    else if (path === 'live/file' && (await this.references?.has(asked)))
      await this.send(response, asked, asked, asked === this.references?.map);
    else if (path === 'live/project' && (await this.references?.has(asked)))
      answer(response, 200, await DISK.findProject?.(asked));
    else answer(response, 404);
    return true;
  }

  private async send(response: ServerResponse, name: string, file: string, trusted: boolean): Promise<void> {
    this.watch.add(name, file);
    try {
      const bytes = await DISK.read(file);
      if (!bytes) answer(response, 404);
      else if (trusted || (await isServable(file, bytes))) answer(response, 200, bytes);
      else
        answer(
          response,
          403,
          'it is not a whole Tiled or Aseprite file, an image, a sound, an .ink file or a .yaml file',
        );
    } catch (thrown) {
      answer(response, 500, reasonOf(thrown));
    }
  }
}

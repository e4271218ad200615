import { statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';

const LOOK_EVERY_MS = 150;

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}

/**
 * Tells pages when a file that they asked for has changed. It looks at paths and not at open files, so it
 * follows a save by renaming, and a file or a folder that is not there yet.
 */
export class Watch {
  private readonly pages = new Set<ServerResponse>();
  /** By the name that pages know it by. */
  private readonly files = new Map<string, { readonly file: string; stamp: string }>();
  private timer: NodeJS.Timeout | undefined;

  get hasListeners(): boolean {
    return this.pages.size > 0;
  }

  /** Call it before reading the file, or a save in between would be missed. */
  add(name: string, file: string): void {
    // Files are not checked while no page listens, so their stamps may be stale.
    if (!this.files.has(name) || !this.hasListeners) this.files.set(name, { file, stamp: stampOf(file) });
  }

  /** Answers with a stream of server-sent events, each a list of names. */
  listen(page: ServerResponse): void {
    page.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
    this.pages.add(page);
    this.timer ??= setInterval(() => this.look(), LOOK_EVERY_MS);
    page.on('close', () => {
      this.pages.delete(page);
      if (this.hasListeners) return;
      clearInterval(this.timer);
      this.timer = undefined;
    });
  }

  /** Pages connect again by themselves, and then check which map is being served. */
  hangUp(): void {
    for (const page of this.pages) page.destroy();
  }

  private look(): void {
    const changed = [...this.files].flatMap(([name, watched]) => {
      const before = watched.stamp;
      watched.stamp = stampOf(watched.file);
      return watched.stamp === before ? [] : [name];
    });
    if (changed.length > 0) for (const page of this.pages) page.write(`data: ${JSON.stringify(changed)}\n\n`);
  }
}

import { loadLinkedMaps } from '../linked-maps.ts';

/** The files that a map, its linked maps and its story refer to, or have done since the server started. */
export class References {
  /** A new link can make it need naming from a higher folder. */
  map: string;
  private readonly onRenamed: () => void;
  private readonly known = new Set<string>();
  private reading: Promise<void> | undefined;

  constructor(map: string, onRenamed: () => void) {
    [this.map, this.onRenamed] = [map, onRenamed];
    this.known.add(map);
  }

  /** The map is read again only when a page asks for something new. */
  async has(path: string): Promise<boolean> {
    // A reading that is under way may have begun before the last save.
    if (!this.known.has(path)) await this.reading;
    if (!this.known.has(path)) await (this.reading ??= this.read());
    return this.known.has(path);
  }

  private async read(): Promise<void> {
    const { files, path } = await loadLinkedMaps(this.map).finally(() => (this.reading = undefined));
    for (const file of files) this.known.add(file);
    if (path === this.map) return;
    this.map = path;
    this.onRenamed();
  }
}

import { loadScenario } from '../../level/load-scenario.ts';
import { DISK } from '../disk.ts';

/** The files that a map, its linked maps and its story refer to, or have done since the server started. */
export class References {
  readonly map: string;
  private readonly known = new Set<string>();
  private reading: Promise<void> | undefined;

  constructor(map: string) {
    this.map = map;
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
    const { files } = await loadScenario(this.map, DISK).finally(() => (this.reading = undefined));
    for (const file of files) this.known.add(file);
  }
}

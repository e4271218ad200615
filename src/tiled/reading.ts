import { isAbsolute, type ReadFile, resolvePath } from './files.ts';
import { BYTE_LIMIT, LIMITS } from './limits.ts';
import type { Image } from './model.ts';
import { type Document, parseDocument } from './document.ts';
import { MapError, type Problems, reasonOf } from './problems.ts';
import { fromBase64 } from './unpack.ts';

/** The files behind one map: each is read once, listed, and reported when it is missing. */
export class Reading {
  readonly problems: Problems;
  readonly #read: ReadFile;
  readonly #asked = new Set<string>();
  readonly #linked = new Set<string>();
  readonly #documents = new Map<string, Promise<Document | undefined>>();
  readonly #images = new Map<string, Promise<boolean>>();

  constructor(read: ReadFile, problems: Problems) {
    this.#read = read;
    this.problems = problems;
  }

  /** Missing files too, so that a watcher sees them arrive. */
  get files(): string[] {
    return [...this.#asked];
  }

  async document(path: string): Promise<Document | undefined> {
    if (!this.#documents.has(path)) {
      this.#documents.set(
        path,
        this.#bytes(path).then((bytes) => bytes && parseDocument(path, bytes)),
      );
    }
    return this.#documents.get(path);
  }

  /** A tileset or template that the file `namer` refers to. Its absence is reported once. */
  async linked(
    kind: 'tileset' | 'template',
    written: string,
    namer: string,
    where: string,
    report: 'error' | 'warn' = 'error',
  ): Promise<{ path: string; body: unknown } | undefined> {
    if (isAbsolute(written)) {
      this.problems[report](where, notPortable(kind, written));
      return undefined;
    }
    const path = resolvePath(namer, written);
    const known = this.#linked.has(report + path);
    this.#linked.add(report + path);
    const document = await this.document(path);
    if (!document) {
      if (!known) this.problems[report](where, `the ${kind} ${path} is missing.`);
      return undefined;
    }
    if (document.kind !== kind) throw new MapError(where, `${path} is not a Tiled ${kind}.`);
    return { path, body: document.body };
  }

  /** Where an image's bytes are. Without them the map has a warning. */
  async image(written: string, namer: string, where: string): Promise<Pick<Image, 'path' | 'bytes'>> {
    const embedded = /^data:[^,]*;base64,/.exec(written);
    if (embedded) return { bytes: fromBase64(written.slice(embedded[0].length), where) };
    if (isAbsolute(written)) {
      this.problems.warn(where, notPortable('image', written));
      return {};
    }
    const path = resolvePath(namer, written);
    if (!this.#images.has(path)) this.#images.set(path, this.#bytes(path).then(Boolean));
    if (await this.#images.get(path)) return { path };
    this.problems.warn(where, `the image ${path} is missing, so a placeholder is drawn.`);
    return {};
  }

  async #bytes(path: string): Promise<Uint8Array | undefined> {
    this.#asked.add(path);
    const bytes = await this.#read(path).catch((thrown: unknown) => {
      throw new MapError(path, `could not be opened (${reasonOf(thrown)}).`);
    });
    if (bytes && bytes.length > LIMITS.bytes) throw new MapError(path, `it is larger than ${BYTE_LIMIT}.`);
    return bytes;
  }
}

function notPortable(kind: string, written: string): string {
  return `the ${kind} ${written} has an absolute path, which is not followed. Save it beside the map and choose it again in Tiled.`;
}

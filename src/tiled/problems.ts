import type { Point } from '../geometry/point.ts';

export interface Problem {
  /** A map with an error is not played. */
  readonly severity: 'error' | 'warning';
  /** Plain text that names the file and, where there is one, the layer, object and property. */
  readonly message: string;
  /** In metres. */
  readonly at?: Point;
}

/** An error after which reading cannot go on. */
export class MapError extends Error {
  constructor(where: string, cause: string) {
    super(`${where}: ${cause}`);
  }
}

/** One slip in a much-used tile or template must not bury the reader. */
const MOST_LISTED = 100;

export class Problems {
  readonly #found = { error: new Map<string, Problem>(), warning: new Map<string, Problem>() };

  error(where: string, cause: string, at?: Point): void {
    this.#add('error', `${where}: ${cause}`, at);
  }

  warn(where: string, cause: string, at?: Point): void {
    this.#add('warning', `${where}: ${cause}`, at);
  }

  addAll(problems: readonly Problem[]): void {
    for (const { severity, message, at } of problems) this.#add(severity, message, at);
  }

  /** Records whatever was thrown while `path` was being read. */
  caught(path: string, thrown: unknown): void {
    if (thrown instanceof MapError) this.#add('error', thrown.message);
    else this.error(path, `could not be read (${reasonOf(thrown)}).`);
  }

  get anyError(): boolean {
    return this.#found.error.size > 0;
  }

  /** Errors first. */
  list(): Problem[] {
    return (['error', 'warning'] as const).flatMap((severity) => {
      const all = [...this.#found[severity].values()];
      if (all.length <= MOST_LISTED) return all;
      const message = `There are ${all.length - MOST_LISTED} more ${severity}s.`;
      return [...all.slice(0, MOST_LISTED), { severity, message }];
    });
  }

  #add(severity: Problem['severity'], message: string, at?: Point): void {
    if (!this.#found[severity].has(message)) {
      this.#found[severity].set(message, { severity, message, ...(at && { at }) });
    }
  }
}

export function reasonOf(thrown: unknown): string {
  return (thrown instanceof Error ? thrown.message : String(thrown)).split('\n')[0]!.slice(0, 200);
}

/** Text from a map, made short and safe to print on one line. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

export function inLayer(path: string, name: string): string {
  return `${path}, layer ${quoted(name)}`;
}

export function inObject(where: string, { id, name }: { id?: number; name?: string }): string {
  return `${where}, object ${[name && quoted(name), id && `#${id}`].filter(Boolean).join(' ') || 'with no id'}`;
}

/** Such as "1 error, 2 warnings". Empty for none. */
export function problemCounts(problems: readonly Problem[]): string {
  const counts = (['error', 'warning'] as const).flatMap((kind) => {
    const count = problems.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : [`${count} ${kind}${count === 1 ? '' : 's'}`];
  });
  return counts.join(', ');
}

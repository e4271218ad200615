/** Timers by name. Setting one replaces the last of that name. */
export class Timers {
  private readonly running = new Map<string, { readonly timer: NodeJS.Timeout; readonly due: number }>();
  private readonly onError: (thrown: unknown) => void;

  constructor(onError: (thrown: unknown) => void) {
    this.onError = onError;
  }

  set(name: string, seconds: number, run: () => void): void {
    this.clear(name);
    const timer = setTimeout(() => {
      this.running.delete(name);
      try {
        run();
      } catch (thrown) {
        this.onError(thrown);
      }
    }, seconds * 1000);
    this.running.set(name, { timer, due: Date.now() + seconds * 1000 });
  }

  /** Milliseconds. */
  left(name: string): number | undefined {
    const due = this.running.get(name)?.due;
    return due && due - Date.now();
  }

  clear(name: string): void {
    clearTimeout(this.running.get(name)?.timer);
    this.running.delete(name);
  }

  clearAll(): void {
    for (const name of this.running.keys()) this.clear(name);
  }
}

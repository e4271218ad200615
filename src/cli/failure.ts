export const EXIT = { badFile: 1, badUsage: 2 } as const;

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  readonly status: number;
  readonly lines: readonly string[];

  constructor(status: number, message: string | readonly string[]) {
    const lines = [message].flat();
    super(lines.join('\n'));
    this.lines = lines;
    this.status = status;
  }
}

export const EXIT = { badFile: 1, badUsage: 2 } as const;

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

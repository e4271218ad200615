/** Work that can be spread over frames. It yields after each small piece. */
export type Coroutine<Result> = Generator<undefined, Result, undefined>;

export function runToEnd<Result>(work: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

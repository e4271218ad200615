/** inkjs ends this message with the source code of the class that it wanted. */
const WRONG_TYPE = /^([^]*?) is not of type (?:class|function)\b[^]*/;

/** What went wrong in a running story, for its writer. */
export function faultMessage(thrown: unknown): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return message.replace(WRONG_TYPE, (_, value: string) =>
    value === 'Void'
      ? 'a function that returns nothing is used as a value'
      : `${value} is the wrong kind of value here`,
  );
}

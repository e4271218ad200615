import { printError } from '../print.ts';

/** All that a running server has to report. `text` may be several lines, as a stack is. */
export function logServer(text: string): void {
  printError(text.split('\n'));
}

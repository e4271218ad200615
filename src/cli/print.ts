// The only file that writes to the terminal. Names and errors quote files, which must not send it control codes.
import { Console } from 'node:console';
import { type Interface, createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { OutputConfiguration } from 'commander';

const CLEAR_LINE = '\r\u001B[K';

/** Line breaks become a space. Other control codes but the tab are spelt as in JSON, so JSON keeps its meaning. */
function printable(line: string): string {
  return line
    .replaceAll(/[\r\n]+/g, ' ')
    .replaceAll(/(?!\t)\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** For errors and warnings. */
export function printError(lines: readonly string[]): void {
  print(lines, process.stderr);
}

/** Takes the place of the last such line, on a terminal only. An empty one clears it. */
export function printProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + printable(line));
}

/** The lines that a person types, each after the prompt. */
export function promptFor(prompt: string): Interface {
  return createInterface({ input: process.stdin, output: process.stdout, prompt: printable(prompt) });
}

function linesOf(text: string): string[] {
  return text.replace(/\n$/, '').split('\n');
}

export const COMMANDER_OUTPUT: OutputConfiguration = {
  writeOut: (text) => print(linesOf(text)),
  writeErr: (text) => printError(linesOf(text)),
};

/** From now on, whatever is logged goes to stderr. */
export function redirectConsole(): void {
  const write = (text: Buffer, _encoding: string, done: () => void): void => {
    printError(linesOf(text.toString()));
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
}

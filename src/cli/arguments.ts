// Readers for the values of options. Words are read as maps read them: case and surrounding spaces are ignored.
import { InvalidArgumentError, Option } from 'commander';
import { suggestion } from '../content/near-miss.ts';
import { plain } from '../level/values.ts';

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object per line, and nothing else');
}

/** NaN unless the text is a decimal number. */
export function decimal(typed: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain(typed)) ? Number(typed) : NaN;
}

export function numberFrom(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = decimal(typed);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumberFrom(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = decimal(typed);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The dice take 32 bits. */
export const seedNumber = wholeNumberFrom(0, 0xffff_ffff);

export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    if (choices.includes(plain(typed))) return plain(typed);
    throw new InvalidArgumentError(suggestion(typed, choices));
  });
}

// Days in UTC, written as 2027-03-14 and counted from the start of 1970.
// oxlint-disable no-restricted-globals -- these only convert, and read no clock

const DAY_MS = 86_400_000;

export function dayNumberOf(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function dayNumbered(number: number): string {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

/** `time` is in milliseconds since 1970. */
export function dayAt(time: number): string {
  return dayNumbered(Math.floor(time / DAY_MS));
}

/** The 30th of February is none. */
export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    Number.isInteger(dayNumberOf(text)) &&
    dayNumbered(dayNumberOf(text)) === text
  );
}

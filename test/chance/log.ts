// A run's fights, one to a line, from which it can go on or be fitted again.
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

/** Opens the log at `path`, or one that keeps nothing. `fights` is undefined if they are of another `fingerprint`. */
export function openLog(path, fingerprint) {
  const text = path && existsSync(path) ? readFileSync(path, 'utf8') : '';
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  const fights = (whole.match(/.+/g) ?? []).map((line) => JSON.parse(line));
  if (!fights.every((fight) => isDeepStrictEqual(fight.fingerprint, fingerprint))) return {};
  // A run that was stopped may have left half a line.
  if (fights.length > 0 && whole !== text) truncateSync(path, Buffer.byteLength(whole));
  return {
    fights,
    add: (fight) => path && appendFileSync(path, `${JSON.stringify({ ...fight, fingerprint })}\n`),
  };
}

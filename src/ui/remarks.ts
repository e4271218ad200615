// Who is speaking on the map: a boss, or anyone who calls out in a fight.
import type { Content } from '../content/content.ts';
import { callOn, type Occasion } from '../game/calls.ts';
import type { Playing } from '../game/playback.ts';
import { playingSideOf } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { CALLS } from '../text/calls.ts';
import { remarkOn } from '../text/clauses.ts';

export interface Remark {
  readonly unit: Unit;
  readonly text: string;
  readonly born: number;
}

/** Milliseconds: for which a remark is shown, and from one call to the next. */
const SHOWN_MS = 3200;
const QUIET_MS = 9000;
/** These are called however lately someone spoke. */
const PRESSING: readonly Occasion[] = ['long-shot', 'own-side', 'gave-up'];

/** In any fight since the page opened, oldest first. */
const called: string[] = [];

/** One that has not been called yet, or else the one that was called longest ago. */
function freshest(lines: readonly string[]): string {
  const unused = lines.filter((line) => !called.includes(line));
  const line =
    unused[Math.floor(Math.random() * unused.length)] ?? called.find((one) => lines.includes(one))!;
  if (called.includes(line)) called.splice(called.indexOf(line), 1);
  called.push(line);
  return line;
}

export class Remarks {
  private last: Remark | undefined;
  private now = 0;
  /** A boss says nothing twice. */
  private readonly said = new Set<string>();

  get remark(): Remark | undefined {
    return this.last && this.now - this.last.born < SHOWN_MS ? this.last : undefined;
  }

  /** `now` is in real milliseconds. */
  update(now: number): void {
    this.now = now;
  }

  clear(): void {
    this.last = undefined;
  }

  /** Gives a boss's remark, for the log. */
  witness(content: Content, playing: Playing): Remark | undefined {
    const { now: born, last, remark } = this;
    const own = remarkOn(content, playing.recorded);
    if (own && !this.said.has(own.text)) {
      this.said.add(own.text);
      return (this.last = { ...own, born });
    }
    const call = callOn(content, playing);
    if (!call || content.kinds[call.unit.kind]!.lines || (remark && this.said.has(remark.text)))
      return undefined;
    if (PRESSING.includes(call.occasion) || born - (last?.born ?? -Infinity) >= QUIET_MS)
      this.last = { unit: call.unit, text: freshest(CALLS[call.occasion][playingSideOf(call.unit)]), born };
    return undefined;
  }
}

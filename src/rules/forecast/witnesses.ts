// Who notices an order, in a forecast of it.
import type { Point } from '../../geometry/point.ts';
import { unawareGuards } from '../perception/notice.ts';
import type { Notice, Trace, TraceOf } from '../state/traces.ts';
import { TASK_TYPES } from '../state/unit.ts';
import { LEAST_SHOWN } from './chances.ts';
import type { Forecast, Result } from './forecast.ts';

/** From the mildest to the gravest. */
const NOTICES: readonly Notice[] = ['glimpse', ...TASK_TYPES, 'alerted'];

/** A guard who may notice. */
export interface Witness {
  readonly name: string;
  /** The most that they make of it in each result, with the chance of that, the gravest first. */
  readonly notices: readonly { readonly notice: Notice; readonly chance: number }[];
  /** They may see one of the party, or its attack. */
  readonly sees: boolean;
}

function tracesOf<Type extends Trace['type']>({ now, later }: Result, type: Type): TraceOf<Type>[] {
  return [...now.traces, ...later.traces].filter((trace): trace is TraceOf<Type> => trace.type === type);
}

export function witnessesIn({ before, results }: Forecast): Witness[] {
  const noticed = results.map((result) => tracesOf(result, 'noticed'));
  return unawareGuards(before).flatMap(({ name }) => {
    const own = noticed.map((traces) => traces.filter(({ unit }) => unit === name));
    const gravest = own.map((traces) =>
      NOTICES.findLast((one) => traces.some(({ notice }) => notice === one)),
    );
    const notices = NOTICES.filter((notice) => gravest.includes(notice))
      .reverse()
      .map((notice) => ({
        notice,
        chance: results.reduce((sum, { chance }, n) => sum + (gravest[n] === notice ? chance : 0), 0),
      }))
      // What would round to 0% is left out, unless it is all that there is to tell of a guard.
      .filter(
        ({ chance }, _, all) => chance >= LEAST_SHOWN || all.every((other) => other.chance < LEAST_SHOWN),
      );
    return notices.length > 0
      ? { name, notices, sees: own.flat().some(({ notice }) => notice === 'glimpse') }
      : [];
  });
}

/** The sounds that are made in the likeliest result, and the places at which the party is seen. */
export function giveawaysIn({ results }: Forecast): { sounds: TraceOf<'sound'>[]; seenAt: Point[] } {
  return {
    sounds: tracesOf(results[0]!, 'sound'),
    seenAt: [...new Set(tracesOf(results[0]!, 'noticed').flatMap(({ seenAt }) => seenAt ?? []))],
  };
}

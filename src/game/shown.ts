// The state that is on the screen while events play out of their order.
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isShared } from './timeline.ts';

/** An event on its way through the playback. */
export interface Pending {
  readonly recorded: KnownEvent;
  /** The state when the event before it was over, and when it is itself. */
  readonly before: Knowledge;
  readonly after: Knowledge;
  stage: 'waiting' | 'running' | 'over';
}

function stateOf({ stage, recorded, after }: Pending): Knowledge {
  return stage === 'over' ? after : recorded.state;
}

/**
 * The map is as the last shared event to have started left it. So is each unit, unless it has gone ahead of that or
 * has yet to catch up. `queue` is in the order in which things happened.
 */
export function shownIn(queue: readonly Pending[]): Knowledge {
  const waiting = queue.findIndex(({ stage }) => stage === 'waiting');
  const inOrder = (waiting < 0 ? queue.length : waiting) - 1;
  const last = Math.max(
    inOrder,
    queue.findLastIndex(({ stage, recorded }) => stage !== 'waiting' && isShared(recorded.event)),
  );
  const base = last < 0 ? queue[0]!.before : stateOf(queue[last]!);
  const sources = new Map<string, Knowledge>();
  queue.forEach((pending, n) => {
    const { event } = pending.recorded;
    const name = 'unit' in event ? event.unit : undefined;
    if (name === undefined) return;
    if (pending.stage !== 'waiting' && n > last) sources.set(name, stateOf(pending));
    else if (pending.stage === 'waiting' && n < last && !sources.has(name)) sources.set(name, pending.before);
  });
  if (sources.size === 0) return base;
  const names = new Set([...base.units.map(({ name }) => name), ...sources.keys()]);
  return { ...base, units: [...names].flatMap((name) => unitNamed(sources.get(name) ?? base, name) ?? []) };
}

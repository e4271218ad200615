// One side's share of a command's result. Each state goes as a JSON Patch on the one before.
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { AdventureResult } from '../adventure/draft.ts';
import { type KnownAdventure, knownAdventure } from '../adventure/known-adventure.ts';
import type { KnownResult } from '../game/session.ts';
import { knownTo } from '../rules/perception/knowledge.ts';
import type { GameEvent } from '../rules/state/events.ts';
import type { PlayingSide } from '../rules/state/state.ts';

export interface FightUpdate {
  /** Counts the side's own updates, so that it cannot tell how many commands it has missed. */
  readonly step: number;
  /** Each patch gives the state at the time of its event. */
  readonly events: readonly { readonly event: GameEvent; readonly patch: Operation[] }[];
  /** Gives the adventure afterwards. */
  readonly patch: Operation[];
}

type Result = Pick<AdventureResult, 'adventure' | 'events'>;

function shareOf(side: PlayingSide, { adventure, events }: Result): KnownResult {
  const known = knownTo(side, { state: adventure.state, events });
  return { adventure: knownAdventure(adventure, known.state), events: known.events };
}

/** What one side has been told so far. */
export class SideFeed {
  readonly opening: KnownResult;
  adventure: KnownAdventure;
  step: number;

  constructor(side: PlayingSide, start: Result, step = 0) {
    this.step = step;
    this.opening = shareOf(side, start);
    this.adventure = this.opening.adventure;
  }

  /** Undefined when the side has noticed nothing, so that not even the timing of a hidden move shows. */
  next(result: Result): FightUpdate | undefined {
    const before = this.adventure;
    const { adventure, events } = shareOf(before.state.side, result);
    const states = [before.state, ...events.map(({ state }) => state)];
    const patch = jsonPatch.compare({ ...before, state: states.at(-1) }, adventure);
    this.adventure = adventure;
    if (events.length + patch.length === 0) return undefined;
    return {
      step: ++this.step,
      events: events.map(({ event, state }, n) => ({ event, patch: jsonPatch.compare(states[n]!, state) })),
      patch,
    };
  }
}

function patched<Value>(value: Value, patch: Operation[]): Value {
  return patch.length === 0 ? value : jsonPatch.applyPatch(value, patch, false, false).newDocument;
}

export function afterUpdate(before: KnownAdventure, update: FightUpdate): KnownResult {
  let { state } = before;
  const events = update.events.map(({ event, patch }) => ({ event, state: (state = patched(state, patch)) }));
  return { adventure: patched({ ...before, state }, update.patch), events };
}

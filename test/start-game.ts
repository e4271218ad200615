import { beginMap, initialDraft } from '../src/rules/start.ts';

/** One map with no adventure round it. */
export function startGame(stage, seed) {
  const draft = initialDraft(stage, seed);
  beginMap(draft);
  return { state: draft.state, events: draft.events };
}

import { alertWhoNotices, callForHelp } from '../perception/alarm.ts';
import { lookAround } from '../perception/perception.ts';
import type { MapDraft } from '../state/draft.ts';
import { type PlayingSide, fighters } from '../state/state.ts';
import { fadeCover } from '../perception/terrain-memory.ts';
import { endEffects, startEffects } from '../effects/over-time.ts';

export function beginTurn(draft: MapDraft, side: PlayingSide): void {
  const { round, first, turn } = draft.state;
  endEffects(draft, turn);
  draft.set({ turn: side, round: side === first ? round + 1 : round, undo: [] });
  fadeCover(draft, (raised) =>
    raised
      .map((cover) => (cover.side === side ? { ...cover, turns: cover.turns - 1 } : cover))
      .filter(({ turns }) => turns > 0),
  );
  startEffects(draft, side);
  if (side === 'enemy') {
    alertWhoNotices(draft);
    callForHelp(draft);
  }
  for (const { name, maxAp } of fighters(draft.state, side))
    draft.update(name, { ap: maxAp, change: 0, watching: false });
  lookAround(draft);
  draft.emit({ type: 'turn-began', side, round: draft.state.round });
}

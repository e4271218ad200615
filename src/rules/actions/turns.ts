import { distance } from '../../geometry/point.ts';
import { endEffects, startEffects } from '../effects/over-time.ts';
import { runReactions, runTurnPassives } from '../passives/reactions.ts';
import { alertWhoNotices, callForHelp } from '../perception/alarm.ts';
import { lookAround, tipOff } from '../perception/perception.ts';
import { fadeCover } from '../perception/terrain-memory.ts';
import { readTracks } from '../perception/tracks.ts';
import type { MapDraft } from '../state/draft.ts';
import { fighters, opposing, type PlayingSide } from '../state/state.ts';
import { runForBell, sendRunner } from './bell.ts';
import { testNerve, wearDownTheLast } from './nerve.ts';
import { runTrains } from './trains.ts';
import { releaseWindUps } from './use.ts';

function followScent(draft: MapDraft, side: PlayingSide): void {
  for (const { kind, at } of fighters(draft.state, side)) {
    const { smell } = draft.stage.content.kinds[kind]!;
    for (const other of smell > 0 ? fighters(draft.state, opposing(side)) : [])
      if (distance(at, other.at) <= smell) tipOff(draft, side, other);
  }
}

export function beginTurn(draft: MapDraft, side: PlayingSide): void {
  const { round, first, turn } = draft.state;
  endEffects(draft, turn);
  wearDownTheLast(draft, turn);
  if (turn === first) runTrains(draft);
  draft.set({ turn: side, round: side === first ? round + 1 : round, undo: [] });
  fadeCover(draft, (raised) =>
    raised
      .map((cover) => (cover.side === side ? { ...cover, turns: cover.turns - 1 } : cover))
      .filter(({ turns }) => turns > 0),
  );
  if (side === 'enemy') {
    alertWhoNotices(draft);
    callForHelp(draft);
  }
  for (const { name, maxAp } of fighters(draft.state, side))
    draft.update(name, { ap: maxAp, leftoverAp: 0, uses: 0, watching: false });
  lookAround(draft);
  draft.emit({ type: 'turn-began', side, round: draft.state.round });
  if (!draft.isForecast) testNerve(draft, side);
  releaseWindUps(draft, side);
  startEffects(draft, side);
  runReactions(draft);
  runTurnPassives(draft, side);
  if (!draft.isForecast && side === 'enemy') runForBell(draft);
  if (!draft.isForecast && side === 'party') sendRunner(draft, fighters(draft.state, 'enemy'));
  lookAround(draft);
  followScent(draft, side);
  readTracks(draft, side);
}

import { alertWhoNotices, callForHelp } from './alarm.ts';
import { lookAround } from './perception.ts';
import type { Play } from './play.ts';
import { type Team, fighters } from './state.ts';
import { fadeCover } from './terrain-memory.ts';
import { endEffects, startEffects } from './effects/over-time.ts';

export function beginTurn(play: Play, team: Team): void {
  const { round, first, turn } = play.state;
  endEffects(play, turn);
  play.set({ turn: team, round: team === first ? round + 1 : round, undo: [] });
  fadeCover(play, (raised) =>
    raised
      .map((cover) => (cover.team === team ? { ...cover, turns: cover.turns - 1 } : cover))
      .filter(({ turns }) => turns > 0),
  );
  startEffects(play, team);
  if (team === 'enemy') {
    alertWhoNotices(play);
    callForHelp(play);
  }
  for (const { name, maxAp } of fighters(play.state, team))
    play.update(name, { ap: maxAp, change: 0, watching: false });
  lookAround(play);
  play.emit({ type: 'turn-began', team, round: play.state.round });
}

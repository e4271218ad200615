import { alertWhoNotices, callForHelp } from './alarm.ts';
import { lookAround } from './perception.ts';
import type { Play } from './play.ts';
import type { Team } from './state.ts';
import { fadeWards } from './terrain-memory.ts';
import { isUp } from './unit.ts';

/** AP lost in the turn after a shot in the legs. */
export const HOBBLED_AP = 4;

export function beginTurn(play: Play, team: Team): void {
  const { round, first } = play.state;
  play.set({ turn: team, round: team === first ? round + 1 : round, undo: [] });
  fadeWards(play, (wards) =>
    wards
      .map((ward) => (ward.team === team ? { ...ward, rounds: ward.rounds - 1 } : ward))
      .filter((ward) => ward.rounds > 0),
  );
  if (team === 'enemy') {
    alertWhoNotices(play);
    callForHelp(play);
  }
  for (const unit of play.state.units.filter((other) => other.side === team && other.alert && isUp(other))) {
    const ap = Math.max(0, unit.maxAp - (unit.hobbled ? HOBBLED_AP : 0));
    play.update(unit.name, { ap, change: 0, watching: false, hobbled: false });
  }
  lookAround(play);
  play.emit({ type: 'turn-began', team, round: play.state.round });
}

// The party walks in file: each member follows the one before.
import { direction, distance } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { findRoute } from '../../world/route.ts';
import type { CommandOf } from '../commands.ts';
import type { Planned, Play } from '../play.ts';
import { type State, fighters } from '../state.ts';
import { type Unit, isUp } from '../unit.ts';
import { stopWalking } from './walking.ts';

/** Metres: a follower sets off beyond the first, stops within the second, and replans when the goal is the third stale. */
const FILE = { start: 1.5, stop: 1.05, stale: 1 } as const;

/** Metres within which a follower plans a way round those who stand still. */
const STEERS_ROUND = 6;

/** Nobody follows a leader who is holding: that is how one member scouts alone. */
function fileOf(state: State, party: readonly Unit[]): Unit[] {
  const leader = party.find((unit) => unit.name === state.leader);
  if (!leader) return [];
  const file = [leader];
  const left = party.filter((unit) => unit !== leader);
  while (left.length > 0) {
    left.sort((a, b) => distance(a.at, file.at(-1)!.at) - distance(b.at, file.at(-1)!.at));
    file.push(left.shift()!);
  }
  return file;
}

export function followLeader(play: Play): void {
  const world = play.stage.walkways(play.state);
  const party = fighters(play.state, 'party').filter((unit) => !unit.holding);
  // After a fight or a change of leader people stay where they are, until the leader moves.
  if (!party.some((unit) => unit.walk)) return;
  const file = fileOf(play.state, party);
  file.slice(1).forEach((unit, n) => {
    const ahead = file[n]!;
    const metres = distance(unit.at, ahead.at);
    if (metres <= (unit.walk ? FILE.stop : FILE.start) && canWalk({ world, bodies: [] }, unit.at, ahead.at)) {
      return stopWalking(play, unit.name);
    }
    if (unit.walk && distance(unit.walk.at(-1)!, ahead.at) < FILE.stale) return;
    const standing = play
      .near(unit.at, STEERS_ROUND)
      .filter(
        (other) =>
          isUp(other) &&
          !other.walk &&
          other !== ahead &&
          other.name !== unit.name &&
          distance(other.at, unit.at) < STEERS_ROUND,
      );
    const walk =
      findRoute({ world, bodies: standing.map((other) => other.at) }, unit.at, ahead.at) ??
      findRoute({ world, bodies: [] }, unit.at, ahead.at);
    if (walk) play.update(unit.name, { walk });
  });
}

export function planLead(unit: Unit): Planned {
  if (unit.side !== 'party') return { reason: 'bad-order' };
  return { ap: 0, run: (play) => play.set({ leader: unit.name }) };
}

export function planHold(state: State, unit: Unit, { holding }: CommandOf<'hold'>): Planned {
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  return {
    ap: 0,
    run: (play) => {
      play.update(unit.name, { holding });
      stopWalking(play, unit.name);
    },
  };
}

export function planSteer(state: State, { direction: along }: CommandOf<'steer'>): Planned {
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  return {
    ap: 0,
    run: (play) => {
      play.set({ steering: along && direction({ x: 0, y: 0 }, along) });
      stopWalking(play, state.leader);
    },
  };
}

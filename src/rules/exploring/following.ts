// The party walks in file: each member follows the one before.
import { centreOf, encloses } from '../../geometry/outline.ts';
import { direction, distance } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { findRoute, routeLength, routeToward } from '../../world/route.ts';
import { stopWalking } from '../actions/movement.ts';
import { areaToJoin } from '../objectives/escort.ts';
import type { MapCommandOf } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { State } from '../state/state.ts';
import { isUp, isWithParty, type Unit } from '../state/unit.ts';

/**
 * Metres. A follower starts walking beyond `start`, stops within `stop`, and replans when its goal has moved
 * by `stale`.
 */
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

export function followLeader(draft: MapDraft): void {
  const world = draft.stage.walkways(draft.state);
  const party = draft.state.units.filter((unit) => isWithParty(unit) && isUp(unit) && !unit.holding);
  // After a fight or a change of leader people stay where they are, until the leader moves.
  if (!party.some((unit) => unit.walk)) return;
  const file = fileOf(draft.state, party);
  file.slice(1).forEach((unit, n) => {
    const ahead = file[n]!;
    const area = areaToJoin(draft.stage, draft.state, unit)?.outline;
    const isOutside = area && !encloses(area, unit.at);
    const goal = isOutside ? centreOf(area) : ahead.at;
    const isClose = distance(unit.at, goal) <= (unit.walk ? FILE.stop : FILE.start);
    if (!isOutside && isClose && canWalk({ world, bodies: [] }, unit.at, goal))
      return stopWalking(draft, unit.name);
    if (unit.walk && distance(unit.walk.at(-1)!, goal) < FILE.stale) return;
    const standing = draft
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
      findRoute({ world, bodies: standing.map((other) => other.at) }, unit.at, goal) ??
      routeToward({ world, bodies: [] }, unit.at, goal);
    if (routeLength(walk) > 0) draft.update(unit.name, { walk });
  });
}

export function planLead(unit: Unit): Planned {
  if (unit.side !== 'party') return { reason: 'bad-command' };
  return { ap: 0, run: (draft) => draft.set({ leader: unit.name }) };
}

export function planHold(state: State, unit: Unit, { holding }: MapCommandOf<'hold'>): Planned {
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  return {
    ap: 0,
    run: (draft) => {
      draft.update(unit.name, { holding });
      stopWalking(draft, unit.name);
    },
  };
}

export function planSteer(state: State, { direction: along }: MapCommandOf<'steer'>): Planned {
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  return {
    ap: 0,
    run: (draft) => {
      draft.set({ steering: along && direction({ x: 0, y: 0 }, along) });
      stopWalking(draft, state.leader);
    },
  };
}

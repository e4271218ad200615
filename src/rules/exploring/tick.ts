import { withinReach } from '../../geometry/buckets.ts';
import { CONE } from '../alarm.ts';
import { QUIET_TURNS, beginCombat, standDown, underThreat } from '../contact.ts';
import { endEffects, startEffects } from '../effects/over-time.ts';
import { land } from '../land.ts';
import { lookAround } from '../perception.ts';
import type { Planned, Play } from '../play.ts';
import { type State, TEAMS, fighters, unitNamed } from '../state.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { isUp } from '../unit.ts';
import { followLeader } from './following.ts';
import { doDuty } from './patrol.ts';
import { keepLookout } from './suspicion.ts';
import { steer, stopWalking, walkOn } from './walking.ts';

/** While exploring, this many ticks count as a turn: for statuses and zones, and for guards who cannot get at the party. */
const TICKS_PER_TURN = 3 * TICKS_PER_SECOND;
/** So many guards may search for a route in one tick, and as many again whose turn it is. */
const SEARCHES_PER_TICK = 4;

export function planTick(state: State): Planned {
  return state.phase === 'exploring' ? { ap: 0, run: tick } : { reason: 'only-exploring' };
}

/** After an opening attack has landed: a fight, unless nobody is left who knows. */
export function openFight(play: Play, before: State, victims: readonly (string | undefined)[]): void {
  if (underThreat(play)) {
    const expected = victims.some((name) => name !== undefined && unitNamed(before, name)!.wary);
    beginCombat(play, expected ? 'expected' : 'surprise');
  } else if (play.state.inFlight.length === 0) {
    for (const { name, maxAp } of fighters(play.state, 'party')) play.update(name, { ap: maxAp });
  }
}

function passTurn(play: Play): void {
  play.set({ quiet: Math.min(QUIET_TURNS, play.state.quiet + 1) });
  for (const team of TEAMS) {
    endEffects(play, team);
    startEffects(play, team);
  }
}

function tick(play: Play): void {
  const before = play.state;
  play.set({ tick: before.tick + 1 });

  if (before.steering && isUp(play.unit(before.leader))) steer(play, before.leader, before.steering);
  followLeader(play);
  for (const { name } of fighters(play.state, 'party')) walkOn(play, name);

  const partyNear = withinReach(fighters(play.state, 'party'), CONE.range);
  // A crowd that all need routes at once is served over several ticks. Each has a turn, so nobody waits for ever.
  const turns = Math.ceil(before.units.length / SEARCHES_PER_TICK);
  let searches = 0;
  before.units.forEach((unit, place) => {
    if (unit.side === 'party' || !isUp(unit)) return;
    if (unit.alert) stopWalking(play, unit.name);
    else if (unit.side === 'neutral' || !keepLookout(play, unit, partyNear(unit.at))) {
      const now = play.unit(unit.name);
      const maySearch = (): boolean => searches++ < SEARCHES_PER_TICK || (place + before.tick) % turns === 0;
      if (now.walk) walkOn(play, unit.name);
      else if (now.duty) doDuty(play, now, now.duty, maySearch);
    }
  });

  const landing = before.inFlight.filter(({ lands }) => lands <= play.state.tick);
  if (landing.length > 0)
    play.set({ inFlight: before.inFlight.filter((flight) => !landing.includes(flight)) });
  for (const { impact } of landing) land(play, impact);
  if (play.state.tick % TICKS_PER_TURN === 0) passTurn(play);
  lookAround(play);

  if (landing.length > 0)
    openFight(
      play,
      before,
      landing.map(({ impact }) => impact.target),
    );
  else if (underThreat(play)) beginCombat(play, 'spotted');
  else if (play.state.quiet >= QUIET_TURNS) standDown(play);
}

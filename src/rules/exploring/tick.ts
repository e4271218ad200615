import { withinReach } from '../../geometry/buckets.ts';
import { beginCombat, QUIET_TURNS, standDown, underThreat } from '../actions/contact.ts';
import { reloadParty } from '../actions/gear.ts';
import { land } from '../actions/land.ts';
import { stopWalking } from '../actions/movement.ts';
import { endEffects, startEffects } from '../effects/over-time.ts';
import { keepAreas, passTime } from '../objectives/progress.ts';
import { isBesieged } from '../objectives/reserves.ts';
import { runReactions } from '../passives/reactions.ts';
import { alertGuard } from '../perception/alarm.ts';
import { GUARD_RANGE, lightingOf } from '../perception/light.ts';
import { unawareGuards } from '../perception/notice.ts';
import { lookAround } from '../perception/perception.ts';
import { findTracks, readTracks } from '../perception/tracks.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import { fighters, PLAYING_SIDES, unitNamed, type State } from '../state/state.ts';
import { TICKS_PER_TURN } from '../state/time.ts';
import { isUp, isWithParty, type Unit } from '../state/unit.ts';
import { findClues } from './clues.ts';
import { followLeader } from './following.ts';
import { doDuty } from './patrol.ts';
import { hearFootsteps, keepLookout } from './suspicion.ts';
import { steer, walkOn } from './walking.ts';

/** Route searches allowed in a tick, first come first served. As many more are allowed by rotation. */
const SEARCHES_PER_TICK = 4;
/** Ticks between looks for clues. */
const CLUE_TICKS = 5;

export function planTick(state: State): Planned {
  return state.phase === 'exploring' ? { ap: 0, run: tick } : { reason: 'only-exploring' };
}

function isShouting({ task }: Unit): boolean {
  return task?.type === 'shout';
}

/** After an opening attack has landed, begins a fight if any alert enemy threatens the party, or more must be waited for. */
export function openFight(draft: MapDraft, before: State): void {
  if (underThreat(draft)) {
    const expected = draft.traces.some(
      (trace) => trace.type === 'attacked' && unitNamed(before, trace.unit)!.wary,
    );
    beginCombat(draft, expected ? 'expected' : 'surprise');
  } else if (isBesieged(draft.stage, draft.state)) {
    beginCombat(draft, 'surprise');
  } else if (draft.state.inFlight.length === 0 && !unawareGuards(draft.state).some(isShouting)) {
    for (const { name, maxAp } of fighters(draft.state, 'party')) draft.update(name, { ap: maxAp });
    reloadParty(draft);
  }
}

/** A witness turns to what they saw, and then cries out. True when they have. */
function shout(draft: MapDraft, guard: Unit): boolean {
  const { duty, task } = guard;
  if (duty && duty.pause > 0) doDuty(draft, guard, duty);
  else alertGuard(draft, guard, unitNamed(draft.state, task!.about!));
  return draft.unit(guard.name).alert;
}

function passTurn(draft: MapDraft): void {
  draft.set({ quiet: Math.min(QUIET_TURNS, draft.state.quiet + 1) });
  if (draft.state.alarm === 'searching' && !unawareGuards(draft.state).some(({ task }) => task))
    draft.set({ alarm: 'quiet' });
  for (const side of PLAYING_SIDES) {
    endEffects(draft, side);
    startEffects(draft, side);
    runReactions(draft);
  }
  for (const side of PLAYING_SIDES) readTracks(draft, side);
}

function tick(draft: MapDraft): void {
  const before = draft.state;
  draft.set({ tick: before.tick + 1 });

  if (before.steering && isUp(draft.unit(before.leader))) steer(draft, before.leader, before.steering);
  followLeader(draft);
  for (const { name } of draft.state.units.filter(isWithParty)) walkOn(draft, name);

  const party = fighters(draft.state, 'party');
  hearFootsteps(draft, party);
  const lighting = lightingOf(draft.stage, draft.state);
  if (draft.state.tick % CLUE_TICKS === 0) for (const find of [findClues, findTracks]) find(draft, lighting);

  const partyNear = withinReach(party, GUARD_RANGE);
  let hasShouted = false;
  // Route searches are spread over several ticks. The rotation makes sure that every guard gets one in the end.
  const turns = Math.ceil(before.units.length / SEARCHES_PER_TICK);
  let searches = 0;
  before.units.forEach((_, place) => {
    const unit = draft.state.units[place]!;
    if (isWithParty(unit) || !isUp(unit)) return;
    if (unit.alert) stopWalking(draft, unit.name);
    else if (isShouting(unit)) hasShouted = shout(draft, unit) || hasShouted;
    else if (unit.side === 'neutral' || !keepLookout(draft, lighting, unit, partyNear(unit.at))) {
      const now = draft.state.units[place]!;
      const maySearch = (): boolean => searches++ < SEARCHES_PER_TICK || (place + before.tick) % turns === 0;
      if (now.walk) walkOn(draft, unit.name);
      else if (now.duty) doDuty(draft, now, now.duty, maySearch);
    }
  });

  const landing = before.inFlight.filter(({ lands }) => lands <= draft.state.tick);
  if (landing.length > 0)
    draft.set({ inFlight: before.inFlight.filter((flight) => !landing.includes(flight)) });
  for (const { impact } of landing) {
    land(draft, impact);
    runReactions(draft);
  }
  if (draft.state.tick % TICKS_PER_TURN === 0) passTurn(draft);
  keepAreas(draft, 1);
  passTime(draft, 1);
  lookAround(draft);

  if (landing.length > 0 || hasShouted) openFight(draft, before);
  else if (underThreat(draft)) beginCombat(draft, 'spotted');
  else if (isBesieged(draft.stage, draft.state)) beginCombat(draft, 'placed');
  else if (draft.state.quiet >= QUIET_TURNS) standDown(draft);
}

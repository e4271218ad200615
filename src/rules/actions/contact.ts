// When a fight begins, and when it is over.
import { regionAt } from '../../world/regions.ts';
import { heal } from '../effects/health.ts';
import { gatherFollowers, moveFollowers } from '../objectives/escort.ts';
import { judgeObjectives, keepAreas, passTime, verdictOn } from '../objectives/progress.ts';
import { bringReserves, isBesieged } from '../objectives/reserves.ts';
import { runReactions, runTurnPassives } from '../passives/reactions.ts';
import { alertGuard, callForHelp } from '../perception/alarm.ts';
import { unawareGuards } from '../perception/notice.ts';
import { lookAround } from '../perception/perception.ts';
import { inSight } from '../perception/sight.ts';
import { fadeCover } from '../perception/terrain-memory.ts';
import { updateClauses } from '../state/clauses.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import { fighters, isOver, opposing, unitNamed, type State } from '../state/state.ts';
import { TICKS_PER_ROUND } from '../state/time.ts';
import { isUp } from '../state/unit.ts';
import { threatOf } from './aiming.ts';
import { sendRunner } from './bell.ts';
import { chaseLimit } from './chase.ts';
import { dashForCover } from './dash.ts';
import { reloadParty } from './gear.ts';
import { land } from './land.ts';
import { rejoin, stopWalking } from './movement.ts';
import { setTrains } from './trains.ts';
import { beginTurn } from './turns.ts';

/** Guards give up the search after this many turns without sight or sound of the party. */
export const QUIET_TURNS = 4;
/** The share of their health with which the fallen get up after a fight. */
const RECOVERY = 0.25;

/** Whether an alert enemy would come after the party, or can shoot it. Raised cover only delays them. */
export function underThreat({ stage, state }: MapDraft): boolean {
  const enemies = fighters(state, 'enemy');
  if (enemies.length === 0) return false;
  const party = fighters(state, 'party');
  const ways = stage.lastingWays(state);
  const regions = party.map((unit) => regionAt(ways, unit.at));
  return enemies.some((enemy) => {
    const [region, wouldChase] = [regionAt(ways, enemy.at), chaseLimit(stage, state, enemy)];
    return (
      party.some((unit, n) => regions[n] === region && wouldChase(unit.at)) ||
      party.some(
        (unit) => inSight(stage.world(state), enemy.at, unit.at) && threatOf(stage, state, enemy, unit) > 0,
      )
    );
  });
}

/**
 * `spotted`: guards who see the party shout and dash for cover, then the party acts.
 * `surprise`: the party acts, with the AP that its opening attack left it.
 * `expected`: it attacked guards who were on the lookout, so they act next.
 * `placed`: the map starts under fire, and everyone stays where the designer put them.
 */
export type Opening = 'spotted' | 'surprise' | 'expected' | 'placed';

export function beginCombat(draft: MapDraft, opening: Opening): void {
  const { inFlight, units } = draft.state;
  draft.set({
    phase: 'combat',
    round: 1,
    turn: 'party',
    first: 'party',
    quiet: 0,
    steering: undefined,
    inFlight: [],
  });
  for (const { name } of units) stopWalking(draft, name);
  for (const { name } of units.filter((unit) => unit.dragging)) draft.update(name, { dragging: undefined });
  for (const { impact } of inFlight) {
    land(draft, impact);
    runReactions(draft);
  }
  for (const guard of unawareGuards(draft.state)) {
    const { type, about = '' } = guard.task ?? {};
    if (type === 'shout' || type === 'ring') alertGuard(draft, guard, unitNamed(draft.state, about));
  }
  if (opening !== 'surprise') callForHelp(draft);
  lookAround(draft);
  draft.emit({ type: 'combat-began' });
  if (opening === 'spotted' && !draft.isForecast) {
    const party = fighters(draft.state, 'party');
    for (const { name, at } of fighters(draft.state, 'enemy')) {
      if (party.some((unit) => inSight(draft.world, at, unit.at))) dashForCover(draft, name);
    }
  }
  if (opening === 'expected') return beginTurn(draft, 'enemy');
  if (!draft.isForecast) sendRunner(draft, fighters(draft.state, 'enemy'));
  draft.emit({ type: 'turn-began', side: 'party', round: 1 });
  runTurnPassives(draft, 'party');
}

export function endCombat(draft: MapDraft): void {
  const { units } = draft.state;
  draft.set({ phase: 'exploring', turn: 'party', undo: [] });
  fadeCover(draft, () => []);
  setTrains(draft, []);
  draft.set({ zones: [], afflictedBy: [] });
  for (const { name } of units.filter((other) => other.alert)) {
    const unit = draft.update(name, { statuses: [] });
    draft.update(name, {
      ap: unit.maxAp,
      leftoverAp: 0,
      uses: 0,
      watching: false,
      charges: unit.maxCharges,
      cooldowns: {},
      windUp: undefined,
      task: undefined,
      stress: 0,
    });
    if (isUp(unit)) draft.update(name, { broken: undefined });
    if (unit.side === 'party' && !isUp(unit)) heal(draft, name, Math.ceil(unit.maxHealth * RECOVERY));
  }
  for (const { name } of units) rejoin(draft, name);
  reloadParty(draft);
  draft.emit({ type: 'combat-ended' });
}

export function standDown(draft: MapDraft): void {
  for (const { name } of fighters(draft.state, 'enemy'))
    draft.update(name, { alert: false, suspicion: 0, watching: false });
  if (
    draft.state.contact &&
    draft.state.inFlight.length === 0 &&
    !unawareGuards(draft.state).some(({ task }) => task)
  )
    draft.set({ contact: undefined });
}

/** Whether the fight gives way to exploring once nobody threatens the party. */
function mayLapse({ stage, state, isForecast }: MapDraft): boolean {
  return state.rules.sneaking && !isForecast && !isBesieged(stage, state);
}

/** Run after every command. A map with neither enemies nor objectives is just for walking round. */
export function checkForEnd(draft: MapDraft): void {
  const party = fighters(draft.state, 'party');
  if (party.length > 0 && !party.some(({ name }) => name === draft.state.leader))
    draft.set({ leader: party[0]!.name });
  if (isOver(draft.state)) return;
  gatherFollowers(draft);
  judgeObjectives(draft);
  if (draft.isForecast) return;
  updateClauses(draft);
  const { state } = draft;
  const outcome = verdictOn(draft);
  if (outcome) {
    draft.set({ phase: outcome, undo: [], inFlight: [] });
    draft.emit({ type: 'ended', won: outcome === 'won' });
  } else if (state.phase === 'combat' && fighters(state, 'enemy').length === 0 && mayLapse(draft))
    endCombat(draft);
}

export function planEndTurn(state: State): Planned {
  if (state.phase !== 'combat') return { reason: 'only-in-combat' };
  return {
    ap: 0,
    run: (draft) => {
      if (state.turn === 'party') moveFollowers(draft);
      else bringReserves(draft);
      if (state.turn === 'enemy') keepAreas(draft, TICKS_PER_ROUND);
      if (state.turn !== state.first) passTime(draft, TICKS_PER_ROUND);
      // What the turn's end has decided stands, whatever the next turn would bring.
      checkForEnd(draft);
      if (draft.state.phase !== 'combat') return;
      if (state.turn === 'enemy' && mayLapse(draft)) {
        const { quiet } = draft.state;
        const hasLost = quiet >= QUIET_TURNS;
        draft.set({ quiet: quiet + 1 });
        if (hasLost || !underThreat(draft)) {
          endCombat(draft);
          if (hasLost) standDown(draft);
          return;
        }
      }
      beginTurn(draft, opposing(state.turn));
    },
  };
}

import { direction, distance, type Point } from '../../geometry/point.ts';
import { rollOnBar } from '../../shot/bar.ts';
import { leanOf } from '../../shot/five-rays.ts';
import { flightOf } from '../../shot/flight.ts';
import type { OutcomeTable } from '../../shot/outcome.ts';
import type { Shot } from '../../shot/shot.ts';
import { endStatuses } from '../effects/status.ts';
import { rolledFacts } from '../passives/modifiers.ts';
import { passivesFor } from '../passives/triggers.ts';
import { withKnownTerrain } from '../perception/terrain-memory.ts';
import { rollsFrom } from '../state/dice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Impact, Struck } from '../state/events.ts';
import { playingSideOf, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import type { Unit } from '../state/unit.ts';
import { isMelee, shotOf, type AttackTerms } from './aiming.ts';
import { spendRound } from './gear.ts';
import { gradingOf } from './grading.ts';
import { wearFrom } from './harm.ts';
import { land } from './land.ts';

/** Where a shot comes down decides who hears it, so its flight varies with what the shooter knows, and not with the dice. */
function flightSeed({ round }: State, { at, ap, weapon }: Unit, { mark }: Shot, outcome: number): number {
  return [round, ap, weapon.loaded, outcome, at.x, at.y, mark.at.x, mark.at.y].reduce(
    (seed, part) => (Math.imul(seed, 31) + Math.floor(part * 64)) | 0,
  );
}

/** One roll on the table that was shown. In combat it lands at once; while exploring it takes its time. */
export function fire(
  draft: MapDraft,
  name: string,
  target: Unit | Point,
  table: OutcomeTable,
  terms: AttackTerms,
): void {
  const { stage } = draft;
  const unit = draft.unit(name);
  const weapon = weaponOf(stage, unit);
  const { overwatch: reaction = false, free } = terms;
  const known = free ? draft.state : withKnownTerrain(draft.state, playingSideOf(unit));
  const shot = shotOf(stage, known, unit, target, terms);
  const outcome = draft.pick(table.outcomes);
  const { lastRoll } = draft;
  const roll =
    lastRoll === undefined
      ? undefined
      : rollOnBar(table.outcomes, gradingOf(stage, known, unit, target), outcome, lastRoll);
  const seed = flightSeed(known, unit, shot, table.outcomes.indexOf(outcome));
  const struck = wearFrom(outcome, shot.round).map(
    ({ shape: { id, name: what, material }, damage }): Struck => ({
      shape: id,
      name: what,
      material,
      damage,
    }),
  );
  const isHit = outcome.end === 'target';
  const triggers = isHit ? (['hit', shot.mark.part, 'attack'] as const) : (['miss', 'attack'] as const);
  const impact: Impact = {
    unit: name,
    weapon: weapon.name,
    abilities:
      'name' in target
        ? passivesFor(stage, draft.state, triggers, {
            user: unit,
            other: target,
            attack: rolledFacts(unit, target, { ...table, ...outcome }, reaction),
          })
        : [],
    target: shot.mark.person?.name,
    part: shot.mark.part,
    hit: table.hit,
    modified: table.modified,
    chance: outcome.chance,
    end: outcome.end,
    name: outcome.name,
    victim:
      outcome.end === 'unit' || (outcome.end === 'target' && shot.mark.person) ? outcome.name : undefined,
    damage: outcome.damage,
    critical: outcome.critical ?? false,
    deflected: outcome.deflected ?? false,
    through: struck.slice(0, outcome.through.length),
    struck: struck[outcome.through.length],
    flight: isMelee(stage, unit)
      ? { from: table.fired.from, piercings: [], to: table.fired.to }
      : flightOf(stage.world(known), shot, outcome, rollsFrom(seed)),
  };

  const { phase, inFlight, tick } = draft.state;
  // A free attack lands within its chain, which could not be counted across ticks.
  const seconds =
    free && phase === 'exploring' ? 0 : distance(impact.flight.from, impact.flight.to) / weapon.speed;
  if (!free) spendRound(draft, name);
  draft.update(name, { facing: direction(unit.at, shot.mark.at) });
  draft.emit({
    type: 'fired',
    unit: name,
    impact,
    lean: leanOf(table.rays, table.fired),
    reaction,
    seconds,
    roll,
  });
  endStatuses(draft, name, 'attack');
  if ('name' in target) endStatuses(draft, name, isHit ? 'hit' : 'miss');
  if (phase === 'exploring' && seconds > 0) {
    draft.set({ inFlight: [...inFlight, { impact, lands: tick + Math.ceil(seconds * TICKS_PER_SECOND) }] });
  } else land(draft, impact, reaction);
}

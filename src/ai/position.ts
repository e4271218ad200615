// A position: what a side knows, as some set-ups would leave it, and what that is worth before anyone else acts.
import type { Point } from '../geometry/point.ts';
import { STANCE_AP } from '../rules/actions/move.ts';
import type { Hazard } from '../rules/effects/hazards.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import { withStats } from '../rules/state/stats.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { bestBurst } from './bursts.ts';
import { livesAtStake } from './goal.ts';
import { escapeAp, harmFrom, hazardsIn, hazardsKey, healthAfter } from './ground.ts';
import type { Lead } from './leads.ts';
import type { Situation } from './situation.ts';
import { Threat, type Victim } from './threat.ts';
import { fireLinesOf, type FireLines } from './fire-lines.ts';
import { afterHarm, lifeOf, steadiness, type HealthOdds, type Life } from './worth.ts';

export interface Foe extends Lead {
  readonly life: Life;
  /** With what is coming to it from the ground and its statuses. */
  readonly health: HealthOdds;
  /** How much of its threat is believed, with so much health left. */
  readonly danger: (health: number) => number;
  readonly threat: Threat;
}

export interface Friend {
  readonly unit: Unit;
  readonly victim: Victim;
  /** What hazards are worth to it at a place. */
  readonly ground: (at: Point) => number;
}

export interface Position {
  readonly known: Knowledge;
  readonly lines: FireLines;
  /** Those who are up. */
  readonly foes: readonly Foe[];
  readonly friends: readonly Friend[];
}

/** How much of a threat is believed, by what is known of the opponent. */
const PRESENCE = { visible: 1, hidden: 0.85, gone: 0.35 } as const;

/** Multiplies the worth of harm from the ground, as caution does that of harm which is only feared. */
const CERTAIN = 3;

/** A unit as it will be in its next turn, with only the statuses that last until then. */
function nextTurn({ stage }: Situation, unit: Unit): Unit {
  const statuses = unit.statuses.filter(({ turns }) => turns > 0);
  return statuses.length === unit.statuses.length ? unit : withStats(stage.content, { ...unit, statuses });
}

/** `lost` is the AP that it must spend on getting clear. */
export function threatFrom(situation: Situation, lines: FireLines, foe: Unit, lost = 0): Threat {
  const { name, at, stance, statuses } = foe;
  const key = `threat ${name} ${at.x} ${at.y} ${lost} ${statuses.map((one) => one.name).join()} ${lines.key}`;
  return situation.keep(key, () => {
    const unit = nextTurn(situation, foe);
    // Its bag is hidden, so it is taken to hold its kind's starting kit.
    const { kit } = situation.stage.content.kinds[foe.kind]!;
    const ap = unit.maxAp - lost - (stance === 'crouched' ? STANCE_AP : 0);
    return new Threat(
      situation,
      lines,
      unit,
      ap,
      situation.keep(`burst ${name}`, () => bestBurst(situation, foe, kit)),
    );
  });
}

function foeOf(
  situation: Situation,
  lines: FireLines,
  hazards: readonly Hazard[],
  lead: Lead,
  unit: Unit,
): Foe {
  const { stage, known, mind } = situation;
  const { trace, weight } = lead;
  const met = trace === 'gone' ? [] : hazards.filter(({ reaches }) => reaches(unit));
  const warned = met.filter(({ after }) => after === known.side);
  const escape = warned.length > 0 ? escapeAp(situation, warned, unit) : 0;
  const trouble = Math.min(1, escape / Math.max(1, unit.maxAp));
  const stays = mind.weights.stays + (1 - mind.weights.stays) * trouble * trouble * trouble;
  const certain = met.filter((one) => !warned.includes(one));
  const [left, ifStaying] = [healthAfter(situation, unit, certain), healthAfter(situation, unit, met)];
  const health = afterHarm([{ health: left, chance: 1 }], left - ifStaying, stays);
  const presence = unit.side === 'neutral' ? 0 : PRESENCE[trace] * (unit.alert ? 1 : PRESENCE.gone);
  return {
    unit,
    trace,
    weight,
    life: lifeOf(stage, mind.weights, unit, weight),
    health,
    danger: (left) => (left > 0 ? presence * steadiness(unit, left) : 0),
    threat: threatFrom(situation, lines, unit, escape === Infinity ? 0 : escape),
  };
}

/** What one of the side, or a bystander, is worth to it. */
export function lifeToSide(situation: Situation, unit: Unit): Life {
  const { stage, known, mind } = situation;
  const atStake = situation.keep('at stake', () => livesAtStake(stage, known));
  return lifeOf(stage, mind.weights, unit, atStake.get(unit.name));
}

function friendOf(situation: Situation, hazards: readonly Hazard[], key: string, unit: Unit): Friend {
  const { name, health, armour, shield } = unit;
  const state = `${name} ${health} ${armour} ${shield}`;
  const victim = situation.keep(`victim ${state}`, (): Victim => ({
    unit,
    life: lifeToSide(situation, unit),
  }));
  if (hazards.length === 0) return { unit, victim, ground: () => 0 };
  const places = situation.keep(`ground ${state} ${key}`, () => new Map<Point, number>());
  const ground = (at: Point): number => {
    if (!places.has(at)) {
      const harm = harmFrom(situation, hazards, { ...unit, at, stance: 'standing' });
      places.set(at, CERTAIN * (victim.life(health - harm) - victim.life(health)));
    }
    return places.get(at)!;
  };
  return { unit, victim, ground };
}

export function positionOf(situation: Situation, known: Knowledge): Position {
  const lines = fireLinesOf(situation.stage, situation.known, known);
  const hazards = hazardsIn(situation, known);
  const key = hazards.length > 0 ? hazardsKey(known) : '';
  return {
    known,
    lines,
    foes: situation.leads.flatMap((lead) => {
      const unit = unitNamed(known, lead.unit.name) ?? lead.unit;
      return isUp(unit) ? foeOf(situation, lines, hazards, lead, unit) : [];
    }),
    friends: situation.friends
      .map((name) => unitNamed(known, name)!)
      .filter(isUp)
      .map((unit) => friendOf(situation, hazards, key, unit)),
  };
}

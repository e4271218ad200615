// Everything that one decision for one unit starts from.
import { effectsWorth } from '../content/effect-traits.ts';
import type { Role } from '../content/schema/gear.ts';
import { groundFor } from '../rules/actions/footing.ts';
import { metresFor } from '../rules/actions/move.ts';
import { hazardsOf, type Hazard } from '../rules/effects/hazards.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Ground } from '../world/ground.ts';
import { destinationOf, type Destination } from './destination.ts';
import { Flood } from './flood.ts';
import { foesOf, type Foe } from './foes.ts';
import { goalOf } from './goal.ts';
import { roleOf, type Mind } from './roles.ts';
import { squadOf, type Squad } from './squad.ts';

/** Below this share of its health a unit is hurt, and leaves the front to those who are not. */
const HURT = 0.4;
const WHEN_HURT = { caution: 2.5, advance: 0.3 } as const;

/** The share of its caution that full urgency takes away. */
const URGENT_CAUTION_LOSS = 0.9;

export interface Situation {
  readonly stage: Stage;
  readonly known: Knowledge;
  readonly unit: Unit;
  readonly mind: Mind;
  readonly role: Role;
  readonly fallingBack: boolean;
  readonly friends: readonly Unit[];
  readonly foes: readonly Foe[];
  readonly hazards: readonly Hazard[];
  readonly destination: Destination;
  readonly squad?: Squad;
  readonly ground: Ground;
  /** Where it can walk this turn. */
  readonly reach: Flood;
}

export const isHurt = (unit: Unit): boolean => unit.health < HURT * unit.maxHealth;

export function situationOf(stage: Stage, known: Knowledge, unit: Unit, mind: Mind): Situation {
  const friends = fighters(known, known.side).filter((other) => other.name !== unit.name);
  const goal = goalOf(stage, known, unit);
  const fallingBack = goal.precious ? friends.length > 0 : isHurt(unit) && !friends.every(isHurt);
  const usual = roleOf(stage, unit);
  const role = fallingBack
    ? {
        ...usual,
        caution: usual.caution * WHEN_HURT.caution,
        advance: usual.advance * WHEN_HURT.advance,
        flank: 0,
      }
    : usual;
  const foes = foesOf(stage, known, unit, mind);
  const destination = destinationOf(stage, known, unit, role, foes, goal);
  const ground = groundFor(stage, known, unit);
  return {
    stage,
    known,
    unit,
    mind,
    role: {
      ...role,
      caution:
        role.caution *
        (destination.inSight ? mind.caution : 1) *
        (1 - URGENT_CAUTION_LOSS * destination.urgency * destination.urgency),
    },
    fallingBack,
    friends,
    foes,
    hazards: hazardsOf(stage, known).filter(({ effects }) => effectsWorth(stage.content, effects) !== 0),
    destination,
    squad: mind.squad ? squadOf(stage, known, unit, friends, foes) : undefined,
    ground,
    reach: new Flood(ground, unit.at, metresFor({ ...unit, stance: 'standing' }), stage.world(known)),
  };
}

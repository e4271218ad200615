// Everything that one decision for one unit starts from.
import { groundFor } from '../rules/actions/footing.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { metresFor } from '../rules/actions/move.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Ground } from '../world/ground.ts';
import { Flood } from './flood.ts';
import { type Foe, foesOf } from './foes.ts';
import { type Quarry, quarryOf } from './quarry.ts';
import { type Mind, roleOf } from './roles.ts';
import { type Role } from '../content/schema/gear.ts';
import { type Squad, squadOf } from './squad.ts';
import { type Hazard, hazardsOf } from '../rules/effects/hazards.ts';
import { goalOf } from './goal.ts';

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
  readonly quarry: Quarry;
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
  const quarry = quarryOf(stage, known, unit, role, foes, goal);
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
        (quarry.inSight ? mind.caution : 1) *
        (1 - URGENT_CAUTION_LOSS * quarry.urgency * quarry.urgency),
    },
    fallingBack,
    friends,
    foes,
    hazards: hazardsOf(stage, known).filter(({ worth }) => worth !== 0),
    quarry,
    squad: mind.squad ? squadOf(stage, known, unit, friends, foes) : undefined,
    ground,
    reach: new Flood(ground, unit.at, metresFor({ ...unit, stance: 'standing' }), stage.world(known)),
  };
}

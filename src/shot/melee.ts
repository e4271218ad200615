import { touches } from '../geometry/crossing.ts';
import { atHeight, distance } from '../geometry/point.ts';
import { fullCheck, sees } from '../visibility/full-check.ts';
import { EYE_HEIGHT, lineHeight } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL, type Shape, spansHeight, stopsSight, stopsWalking } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { BEST_CHANCE } from './aim.ts';
import { markOn } from './mark.ts';
import { hitsBy } from './odds.ts';
import type { Round } from './shot.ts';
import type { NoShot, OutcomeTable, Path } from './outcome.ts';
import type { Person } from './person.ts';

export const MELEE_REACH = 1.8;
/** The chance to land a blow is this at skill 0, and `PER_SKILL` more for each point. */
const UNSKILLED = 0.62;
const PER_SKILL = 0.004;
/** Multiplies the chance of a blow struck round a trunk or over something low. */
const AWKWARD = 0.8;

export interface Blow {
  readonly attacker: Person;
  readonly target: Person;
  readonly skill: number;
  readonly round: Round;
}

/** Walls, and solid cover or glass at chest height. */
export function stopsBlow(shape: Shape): boolean {
  return stopsSight(shape) || (shape.kind === 'cover' && shape.cover === 1 && spansHeight(shape, EYE_HEIGHT));
}

/** With nothing in the way. */
export function blowChance(skill: number): number {
  return Math.min(BEST_CHANCE, UNSKILLED + PER_SKILL * skill);
}

export function meleeTable(world: World, { attacker, target, skill, round }: Blow): OutcomeTable | NoShot {
  const from = atHeight(attacker.at, lineHeight(attacker.stance));
  const to = atHeight(target.at, lineHeight(target.stance));
  const path: Path = {
    line: 'blocked',
    rays: [],
    fired: { name: 'centre', from, to, stops: [] },
    hitList: [],
  };
  if (!sees(world, from, to)) return { ...path, possible: false, reason: 'no-sight' };
  if (distance(from, to) > MELEE_REACH)
    return { ...path, line: 'clear', possible: false, reason: 'out-of-range' };
  if (fullCheck(world, from, to, stopsBlow).verdict === 'wall')
    return { ...path, possible: false, reason: 'covered' };

  const awkward = [...shapesAlong(world, from, to)].some(
    (shape) => shape.kind !== 'blocker' && stopsWalking(shape) && touches(shape.outline, from, to, SEAL),
  );
  const base = blowChance(skill);
  const hit = base * (awkward ? AWKWARD : 1);
  const hits = hitsBy({ mark: markOn(target), round }, { through: [], left: round.damage, chance: hit });
  return {
    ...path,
    line: awkward ? 'lean' : 'clear',
    possible: true,
    base,
    hit,
    expectedDamage: hits.reduce((sum, { chance, damage }) => sum + chance * damage, 0),
    outcomes: [...hits, { end: 'stray', name: 'air', through: [], chance: 1 - hit, damage: 0 }],
    crossfire: [],
  };
}

import { type Point, direction, distance } from '../geometry/point.ts';
import { BURST_HEIGHT, type BlastEffect, blastEffect } from '../shot/blast.ts';
import { firstWall } from '../shot/solid.ts';
import { glance } from '../visibility/glance.ts';
import { EYE_HEIGHT } from '../world/measures.ts';
import { changedWorld, columnOf, isFree, isOnMap, rowOf } from '../world/world.ts';
import { alertWitnesses, makeNoise } from './alarm.ts';
import type { CommandOf, Refusal } from './commands.ts';
import { shoveClear } from './footing.ts';
import { wearDown, wound } from './harm.ts';
import { answerFromOverwatch } from './overwatch.ts';
import { emitChange, lookAround, seesPoint } from './perception.ts';
import type { Planned } from './play.ts';
import { type Stage, wardShape } from './stage.ts';
import { type State, type Ward, teamOf, unitsKnownTo } from './state.ts';
import { type Unit, isUp } from './unit.ts';

export const BLAST = { ap: 6, range: 14, radius: 2.5, damage: 24, noise: 28 } as const;
export const WARD = { ap: 3, range: 9, rounds: 3 } as const;

function whyNoSpell(stage: Stage, state: State, unit: Unit, at: Point, range: number): Refusal | undefined {
  if (unit.charges === 0) return { reason: 'no-charges' };
  if (!isOnMap(stage.world(state), at) || !glance(stage.world(state), unit.at, at))
    return { reason: 'no-sight' };
  return distance(unit.at, at) > range ? { reason: 'out-of-range' } : undefined;
}

/** Exactly what a blast would do to those whom the caster's side can see. */
export function previewBlast(stage: Stage, state: State, unit: Unit, at: Point): BlastEffect {
  return blastEffect(stage.world(state), { ...BLAST, at }, unitsKnownTo(state, teamOf(unit)).filter(isUp));
}

/** A blast is lobbed over anything lower than the eye, to a spot that the caster can see. */
export function planBlast(stage: Stage, state: State, unit: Unit, { at }: CommandOf<'blast'>): Planned {
  const refusal = whyNoSpell(stage, state, unit, at, BLAST.range);
  if (refusal) return refusal;
  const world = stage.world(state);
  if (firstWall(world, { ...at, z: EYE_HEIGHT }, { ...at, z: BURST_HEIGHT }) <= 1)
    return { reason: 'blocked' };
  return {
    ap: BLAST.ap,
    run: (play) => {
      const { wounds, wear } = blastEffect(play.world, { ...BLAST, at }, play.state.units.filter(isUp));
      play.update(unit.name, { charges: unit.charges - 1, facing: direction(unit.at, at), walk: undefined });
      play.emit({ type: 'blasted', unit: unit.name, at, radius: BLAST.radius }, (team) =>
        seesPoint(play, team, at),
      );
      for (const { shape, damage } of wear) wearDown(play, shape.id, damage);
      for (const { name, damage } of wounds) wound(play, name, damage, 'blast');
      for (const { name } of wounds) alertWitnesses(play, play.unit(name), unit);
      makeNoise(play, play.unit(unit.name), at, BLAST.noise);
      lookAround(play);
      answerFromOverwatch(play, unit.name);
    },
  };
}

/** The ward that a unit would conjure at a spot. Its id comes from its cell, as a serial number would tell of others. */
export function wardAt(stage: Stage, state: State, unit: Unit, at: Point): Ward {
  const world = stage.world(state);
  const id = stage.level.shapes.length + rowOf(world, at.y) * world.columns + columnOf(world, at.x);
  return { id, at, facing: direction(unit.at, at), team: teamOf(unit), rounds: WARD.rounds };
}

/** A new ward replaces any in its cell, and starts unworn. */
export function withWard(state: State, ward: Ward): State {
  const wards = [...state.terrain.wards.filter(({ id }) => id !== ward.id), ward];
  return { ...state, terrain: { ...state.terrain, wards }, wear: { ...state.wear, [ward.id]: 0 } };
}

export function planWard(stage: Stage, state: State, unit: Unit, { at }: CommandOf<'ward'>): Planned {
  if (state.phase !== 'combat') return { reason: 'only-in-combat' };
  const refusal = whyNoSpell(stage, state, unit, at, WARD.range);
  if (refusal) return refusal;
  const ward = wardAt(stage, state, unit, at);
  const after = changedWorld(stage.world(state), [wardShape(ward)], []);
  const known = unitsKnownTo(state, teamOf(unit));
  if (known.some((other) => isUp(other) && !isFree(after, other.at))) return { reason: 'occupied' };
  return {
    ap: WARD.ap,
    run: (play) => {
      const { terrain, wear } = withWard(play.state, ward);
      play.set({ terrain, wear });
      play.update(unit.name, { charges: unit.charges - 1, facing: ward.facing });
      shoveClear(play);
      emitChange(play, { type: 'warded', unit: unit.name, at }, wardShape(ward), ward.team);
    },
  };
}

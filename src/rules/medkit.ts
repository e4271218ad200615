import { direction, distance } from '../geometry/point.ts';
import { MELEE_REACH, stopsBlow } from '../shot/melee.ts';
import { fullCheck } from '../visibility/full-check.ts';
import type { CommandOf } from './commands.ts';
import { stepClear } from './footing.ts';
import type { Planned, Play } from './play.ts';
import type { Stage } from './stage.ts';
import { type State, unitNamed } from './state.ts';
import { type Unit, isUp } from './unit.ts';

export const MEDKIT = { ap: 2, heals: 20, revives: 14 } as const;

/** The health that a medkit gives. */
export function medkitGives(patient: Unit, medic?: Unit): number {
  return Math.min(
    patient.maxHealth - patient.health,
    (isUp(patient) ? MEDKIT.heals : MEDKIT.revives) + (medic?.healing ?? 0),
  );
}

/** Someone who is revived gets up crouched, and acts from their next turn. */
export function heal(play: Play, name: string, health: number, by?: string): void {
  const patient = play.unit(name);
  const revived = !isUp(patient);
  play.update(name, { health: patient.health + health, stance: revived ? 'crouched' : patient.stance });
  if (revived) stepClear(play, name);
  play.emit({ type: 'healed', unit: name, by, health, revived });
}

export function planHeal(stage: Stage, state: State, unit: Unit, { target }: CommandOf<'heal'>): Planned {
  const patient = unitNamed(state, target);
  if (!unit.pack.medkit) return { reason: 'no-medkit' };
  if (patient?.side !== unit.side || (!isUp(patient) && patient.side !== 'party'))
    return { reason: 'no-target' };
  if (medkitGives(patient) === 0) return { reason: 'unhurt' };
  const barred = (): boolean =>
    fullCheck(stage.world(state), unit.at, patient.at, stopsBlow).verdict === 'wall';
  if (distance(unit.at, patient.at) > MELEE_REACH || barred()) return { reason: 'too-far' };
  return {
    ap: MEDKIT.ap,
    run: (play) => {
      const facing = patient === unit ? unit.facing : direction(unit.at, patient.at);
      play.update(unit.name, { pack: { ...unit.pack, medkit: unit.pack.medkit! - 1 }, facing });
      heal(play, target, medkitGives(patient, unit), unit.name);
    },
  };
}

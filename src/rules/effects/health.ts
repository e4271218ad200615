import { blastEffect } from '../../shot/blast.ts';
import { stepClear } from '../actions/footing.ts';
import type { MapDraft } from '../state/draft.ts';
import { isUp } from '../state/unit.ts';
import type { Change, Forecast } from './change.ts';
import { facedFrom } from '../state/shield.ts';
import { endStatuses } from './status.ts';

export const forecastHarm: Forecast<'harm'> = (
  { stage, state, user, at, radius, units },
  { damage, soakScale },
) => {
  const from = radius > 0 ? at : user?.at;
  const victims = units
    .filter(isUp)
    .map((unit) => (from ? facedFrom(unit, from) : unit))
    .map((unit) => ({ ...unit, armour: unit.armour * soakScale }));
  if (radius === 0) {
    return victims.flatMap(({ name, armour }): Change[] => {
      const dealt = Math.round(damage - armour);
      return dealt > 0 ? [{ type: 'harm', unit: name, damage: dealt, shielded: 0 }] : [];
    });
  }
  const { wounds, wear } = blastEffect(stage.world(state), { at, radius, damage }, victims);
  return [
    ...wear.map(({ shape, ...worn }): Change => ({ type: 'wear', shape: shape.id, ...worn })),
    ...wounds.map(({ name, ...wound }): Change => ({ type: 'harm', unit: name, ...wound })),
  ];
};

/** Only the party's fallen can be revived: anyone else is dead. */
export const forecastHeal: Forecast<'heal'> = ({ user, units }, effect) =>
  units.flatMap((unit): Change[] => {
    const given = isUp(unit)
      ? effect.health
      : unit.side === 'party' && !unit.broken
        ? effect.revives
        : undefined;
    const room = unit.maxHealth - unit.health;
    if (given === undefined || room === 0) return [];
    const health = Math.min(room, Math.max(1, given + (user?.healing ?? 0)));
    return [{ type: 'heal', unit: unit.name, health, wasted: Math.max(0, 1 - room / given) }];
  });

/** Someone who is revived gets up crouched, and acts from their next turn. */
export function heal(draft: MapDraft, name: string, health: number): void {
  const patient = draft.unit(name);
  const revived = !isUp(patient);
  draft.update(name, {
    health: Math.min(patient.maxHealth, patient.health + health),
    stance: revived ? 'crouched' : patient.stance,
    broken: revived ? undefined : patient.broken,
  });
  endStatuses(draft, name, 'healed');
  if (revived) stepClear(draft, name);
  draft.emit({ type: 'healed', unit: name, health, revived });
}

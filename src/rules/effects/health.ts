import { blastEffect } from '../../shot/blast.ts';
import { harm } from '../actions/harm.ts';
import { stepClear } from '../actions/movement.ts';
import type { MapDraft } from '../state/draft.ts';
import { facedFrom } from '../state/shield.ts';
import { isUp } from '../state/unit.ts';
import { iceUnder } from './ice.ts';
import { coverAlong, comesFrom, type EffectRun } from './scope.ts';
import { endStatuses } from './status.ts';

/** The share of a blast that must be kept off someone for that to be worth telling. */
const LEAST_SHIELDED = 0.005;

export const runHarm: EffectRun<'harm'> = (draft, scope, { damage, soakScale }) => {
  const { source: by, at, radius, reaches } = scope;
  const from = comesFrom(scope);
  const victims = scope.units
    .map((unit) => (from ? facedFrom(unit, from) : unit))
    .map((unit) => ({ ...unit, armour: unit.armour * soakScale }));
  const { wounds, wear } =
    radius > 0
      ? blastEffect(draft.world, { at, radius, damage }, victims)
      : {
          wounds: victims.map(({ name, armour }) => ({
            name,
            damage: Math.round(damage - armour),
            shielded: 0,
          })),
          wear: (reaches ? coverAlong(draft.stage, draft.world, scope) : []).map((shape) => ({
            shape,
            damage,
          })),
        };
  const ice = radius > 0 ? iceUnder(draft.stage, draft.state, at, reaches!) : [];
  harm(draft, {
    by,
    wounds: wounds
      .filter((wound) => wound.damage > 0)
      .map((wound) => ({ ...wound, shielded: wound.shielded > LEAST_SHIELDED })),
    wear: [...wear, ...ice.map((shape) => ({ shape, damage }))].map((worn) => ({
      ...worn,
      shape: worn.shape.id,
    })),
    reaches,
  });
};

/** Only the party's fallen can be revived: anyone else is dead. */
export const runHeal: EffectRun<'heal'> = (draft, { user, units }, effect) => {
  for (const unit of units.map(({ name }) => draft.unit(name))) {
    const given = isUp(unit)
      ? effect.health
      : unit.side === 'party' && !unit.broken
        ? effect.revives
        : undefined;
    if (given !== undefined) heal(draft, unit.name, Math.max(1, given + (user?.healing ?? 0)));
  }
};

/** Someone who is revived gets up crouched, and acts from their next turn. */
export function heal(draft: MapDraft, name: string, given: number): void {
  const patient = draft.unit(name);
  const [revived, health] = [!isUp(patient), Math.min(given, patient.maxHealth - patient.health)];
  if (health <= 0) return;
  draft.update(name, {
    health: patient.health + health,
    stance: revived ? 'crouched' : patient.stance,
    broken: revived ? undefined : patient.broken,
  });
  endStatuses(draft, name, 'healed');
  if (revived) stepClear(draft, name);
  draft.emit({ type: 'healed', unit: name, health, wasted: given - health, revived });
}

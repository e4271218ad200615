import { recordOf } from '../../content/content.ts';
import { hasUsesLeft } from '../actions/abilities.ts';
import { isUp } from '../state/unit.ts';
import type { EffectRun } from './scope.ts';

/** AP that comes back counts as an ability used, so that no turn goes on for ever. */
export const runRestore: EffectRun<'restore'> = (draft, { units }, effect) => {
  const { turn, phase } = draft.state;
  for (const unit of units.map(({ name }) => draft.unit(name)).filter(isUp)) {
    const mayAct = unit.side === turn && !unit.watching && !unit.windUp && hasUsesLeft(unit);
    const ap = mayAct ? Math.min(effect.ap ?? 0, unit.maxAp - unit.ap) : 0;
    const charges = Math.min(effect.charges ?? 0, unit.maxCharges - unit.charges);
    const ability = recordOf(unit.cooldowns, effect.ability) ? effect.ability : undefined;
    if (ap + charges === 0 && ability === undefined) continue;
    draft.update(unit.name, {
      ap: unit.ap + ap,
      uses: unit.uses + Number(phase === 'combat'),
      charges: unit.charges + charges,
      cooldowns: Object.fromEntries(Object.entries(unit.cooldowns).filter(([name]) => name !== ability)),
    });
    draft.emit({ type: 'restored', unit: unit.name, ap, charges, ability });
  }
};

// The rounds that the selected unit could load.
import { ammoFor } from '../content/content.ts';
import type { Session } from '../game/session.ts';
import { isRefusal } from '../rules/apply.ts';
import { bagOf, countOf } from '../rules/state/bag.ts';
import type { MapCommandOf, Refusal } from '../rules/state/commands.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { priceOrRefusal } from './readying.ts';

export interface RoundChoice {
  readonly ammo: string;
  readonly isLoaded: boolean;
  /** In the bag. */
  readonly spare: number;
  readonly intent: MapCommandOf<'reload'>;
  readonly refusal?: Refusal;
}

/** All that fit its weapon, in the content's order, so that each keeps its key. */
export function roundChoices({ stage, shown }: Session, unit: Unit): RoundChoice[] {
  return ammoFor(stage.content, weaponOf(stage, unit)).map((ammo) => {
    const intent = { type: 'reload', unit: unit.name, ammo } as const;
    const planned = priceOrRefusal(stage, shown, intent);
    const refusal = isRefusal(planned) ? planned : undefined;
    return {
      ammo,
      isLoaded: ammo === unit.weapon.ammo,
      spare: countOf(bagOf(shown, unit), ammo),
      intent,
      refusal,
    };
  });
}

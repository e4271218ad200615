// In how many of the fights where it is carried each ability is chosen.
import { NEVER_WORTH } from '../../../src/content/ability-traits.ts';
import { BASE_CONTENT } from '../../../src/content/base.ts';
import { abilitiesOf } from '../../../src/rules/actions/abilities.ts';
import { FightTotals } from '../../../src/simulator/simulate.ts';

/** The abilities that go off by themselves. */
export const BURSTS = [BASE_CONTENT.zones, BASE_CONTENT.materials]
  .flatMap(Object.values)
  .map(({ bursts }) => bursts);

export class AbilityUse extends FightTotals {
  /** Fights, by ability. Those that are passive or go off by themselves are not chosen, and are left out. */
  byAbility = new Map(
    Object.entries(BASE_CONTENT.abilities)
      .filter(([name, { on, ai }]) => !on && !BURSTS.includes(name) && ai.keep < NEVER_WORTH)
      .map(([name]) => [name, { carried: 0, chosen: 0 }]),
  );
  carried = new Set();
  chosen = new Set();

  open(stage, state) {
    this.carried = new Set(state.units.flatMap((unit) => abilitiesOf(stage, state, unit)));
    this.chosen = new Set();
  }

  count(event, state) {
    super.count(event, state);
    if (event.type === 'used' || event.type === 'wound-up') this.chosen.add(event.ability);
  }

  close(state) {
    super.close(state);
    for (const [name, fights] of this.byAbility) {
      // One that comes with a sidearm or a round is carried too, though not at the start.
      if (this.carried.has(name) || this.chosen.has(name)) fights.carried++;
      if (this.chosen.has(name)) fights.chosen++;
    }
  }
}

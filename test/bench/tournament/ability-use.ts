// In how many of the fights where it is carried each ability is chosen.
import { NEVER_WORTH } from '../../../src/content/ability-traits.ts';
import { BASE_CONTENT } from '../../../src/content/base.ts';
import { abilitiesOf } from '../../../src/rules/actions/abilities.ts';
import { FightTotals } from '../../../src/simulator/simulate.ts';

export class AbilityUse extends FightTotals {
  /** Fights, by each ability that has been carried and can be chosen. */
  byAbility = new Map();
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
    // One that comes with a sidearm or a round is carried too, though not at the start.
    for (const name of new Set([...this.carried, ...this.chosen])) {
      const { on, ai } = BASE_CONTENT.abilities[name];
      if (on || ai.keep >= NEVER_WORTH) continue;
      const { carried = 0, chosen = 0 } = this.byAbility.get(name) ?? {};
      this.byAbility.set(name, { carried: carried + 1, chosen: chosen + Number(this.chosen.has(name)) });
    }
  }
}

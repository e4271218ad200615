// The campaign without its geometry: whatever a map offers may happen at any time, to anyone, in any order.
import { itemNamed } from '../../src/adventure/party/item-names.ts';
import { countOf, plus } from '../../src/rules/state/bag.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { scenario } from './scenario.ts';

const { script } = scenario;

export class Wanderer {
  place = scenario.first;
  bag = {};
  dead = new Set();
  spent = new Set();
  sides = new Map();
  alerted = new Set();
  /** The status of each quest, by its title. */
  journal = new Map();
  /** Every line that was shown, and whether its speaker was dead already. */
  lines = [];
  knots = [];
  chosen = new Set();

  /** `clumsiness` is the chance that a neutral's death is among the things that may happen next. */
  constructor(seed, clumsiness) {
    this.roll = rollsFrom(seed);
    this.clumsiness = clumsiness;
    for (const { name } of this.units.filter(({ side }) => side === 'party')) this.sides.set(name, 'party');
    this.story = script.resume(script.fresh(seed), this.functions());
    this.run(this.features.arrive);
  }

  get features() {
    return scenario.features(this.place);
  }

  get units() {
    return scenario.levels.get(this.place).units;
  }

  pick(list) {
    return list[Math.floor(this.roll() * list.length)];
  }

  isThere = ({ id }) => this.features.conditionals.every((each) => each.id !== id || script.holds(each.when));

  standing(side) {
    const sideOf = (name) => this.sides.get(name) ?? this.units.find((unit) => unit.name === name).side;
    return this.features.characters.filter(
      (part) => sideOf(part.name) === side && !this.dead.has(part.name) && this.isThere(part),
    );
  }

  functions() {
    const need = (list, name) => {
      if (!list.some((each) => each.name === name))
        throw new Error(`There is no "${name}" at ${this.place}.`);
    };
    const note = (status) => (title) => {
      if ((this.journal.get(title) ?? 'open') === 'open') this.journal.set(title, status);
    };
    const nothing = () => {};
    return {
      give: (item, count) => this.receive({ [itemNamed(scenario.content, item)]: count }),
      take: (item, count) => this.receive({ [itemNamed(scenario.content, item)]: -count }),
      has: (item) => countOf(this.bag, itemNamed(scenario.content, item)),
      quest: note('open'),
      quest_done: note('done'),
      quest_failed: note('failed'),
      open: (door) => need(scenario.levels.get(this.place).shapes, door),
      heal: (name) => need(this.units, name),
      side: (name, side) => {
        need(this.units, name);
        if (!this.dead.has(name)) this.sides.set(name, side);
      },
      alarm: () => void this.alerted.add(this.place),
      alert: (name) => {
        need(this.units, name);
        this.alerted.add(this.place);
      },
      was_seen: () => this.alerted.has(this.place),
      passed: () => this.roll() < 0.5,
      is_dead: (name) => this.dead.has(name),
      in_party: (name) => this.sides.get(name) === 'party',
      enemies_left: () => this.standing('enemy').length,
      ending: (title) => void (this.ending = title),
      xp: nothing,
      rest: nothing,
      trade: nothing,
    };
  }

  receive(items = {}) {
    for (const [item, count] of Object.entries(items)) this.bag = plus(this.bag, item, count);
  }

  run(knot) {
    if (!knot) return;
    const { story } = this;
    this.knots.push(knot);
    story.ChoosePathString(knot);
    for (;;) {
      while (story.canContinue) {
        const text = story.Continue().trim();
        this.lines.push({ knot, text, posthumous: this.dead.has(text.split(':')[0]) });
      }
      if (story.currentChoices.length === 0) return;
      const { index, sourcePath } = this.pick(story.currentChoices);
      this.chosen.add(sourcePath);
      story.ChooseChoiceIndex(index);
    }
  }

  kill({ name, items, death }, side) {
    this.dead.add(name);
    this.receive(items);
    this.run(death);
    if (side === 'enemy' && this.standing('enemy').length === 0) this.run(this.features.cleared);
  }

  /** Does one thing, of all that the map allows just now. */
  step() {
    const { exits, triggers, containers } = this.features;
    const key = ({ id }) => `${this.place}:${id}`;
    const fresh = (list) => list.filter((each) => this.isThere(each) && !this.spent.has(key(each)));
    const use =
      (each, knot, once = true) =>
      () => {
        if (once) this.spent.add(key(each));
        this.receive(knot === each.knot ? each.items : {});
        this.run(knot);
      };
    const [neutrals, enemies] = [this.standing('neutral'), this.standing('enemy')];
    this.pick([
      ...fresh(exits).map(({ map }) => () => {
        this.place = map;
        // Resuming also resets the script's guard against endless loops, which counts every step since.
        this.story = script.resume(this.story.state.ToJson(), this.functions());
        this.run(this.features.arrive);
      }),
      ...fresh(triggers).map((trigger) => use(trigger, trigger.knot, trigger.once)),
      ...fresh(containers).map((container) => use(container, container.knot)),
      ...neutrals.map((part) => () => this.run(part.dialogue)),
      ...neutrals.filter(() => this.roll() < this.clumsiness).map((part) => () => this.kill(part, 'neutral')),
      ...fresh(enemies).flatMap((part) => (part.wounded ? [use(part, part.wounded)] : [])),
      ...enemies.map((part) => () => this.kill(part, 'enemy')),
    ])();
  }
}

// The campaign without its geometry: whatever a map offers may happen at any time, to anyone, in any order.
import { itemNamed } from '../../src/adventure/party/item-names.ts';
import { countOf, plus } from '../../src/rules/state/bag.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { scenario } from './scenario.ts';

const { script } = scenario;
const LARGEST_PARTY = 4;
/** How much likelier a death is while no game has had it. */
const UNTRIED = 30;
const HEEDS_JOURNAL = 0.9;
/** The chance, out of town, that leaving is not among the things that may happen next. */
const LINGERS = 0.8;
const nothing = () => {};

export class Wanderer {
  place = scenario.first;
  bag = {};
  dead = new Set();
  spared = new Set();
  killed = { neutral: 0, enemy: 0 };
  spent = new Set();
  /** What has been done since the party came to this map. */
  visited = new Set();
  journeys = 0;
  holding = new Map();
  party = new Set();
  clauses = new Set();
  /** By map and name, where the story has changed them. */
  sides = new Map();
  alerted = new Set();
  /** The status of each quest, and the map to which it leads, by its title. */
  journal = new Map();
  places = new Map();
  epilogues = new Map();
  /** Every line that was shown: and whether its speaker was dead already or not on the map. */
  lines = [];
  knots = [];
  /** The knots that offered answers before any words. */
  wordless = [];

  /**
   * `clumsiness` is the chance that a neutral's death is among the things that may happen next. `tried` holds the
   * knots and the choices that any game has had, and a game prefers the others.
   */
  constructor(seed, clumsiness, tried) {
    Object.assign(this, { roll: rollsFrom(seed), clumsiness, tried });
    for (const { name, side } of this.level.units) if (side === 'party') this.party.add(name);
    this.story = script.resume(script.fresh(seed), this.functions());
    this.run(this.features.arrive);
  }

  get features() {
    return scenario.features(this.place);
  }

  get level() {
    return scenario.levels.get(this.place);
  }

  pick(list) {
    return list[Math.floor(this.roll() * list.length)];
  }

  /** A condition is worked out once, until the story next runs. */
  isThere({ id }) {
    const when = this.features.conditionals.find((each) => each.id === id)?.when;
    if (when !== undefined && !this.holding.has(when)) this.holding.set(when, script.holds(when));
    return this.holding.get(when) ?? true;
  }

  /** A map's own party is only for testing it. */
  sideOf(name) {
    const placed = this.level.units.find((unit) => unit.name === name).side;
    return this.sides.get(`${this.place}:${name}`) ?? (placed === 'party' ? undefined : placed);
  }

  isOnMap(name) {
    const part = this.features.characters.find((each) => each.name === name);
    return (
      this.party.has(name) || (part !== undefined && this.sideOf(name) !== undefined && this.isThere(part))
    );
  }

  standing(side) {
    return this.features.characters.filter(
      (part) =>
        !this.dead.has(part.name) &&
        !this.party.has(part.name) &&
        this.sideOf(part.name) === side &&
        this.isThere(part),
    );
  }

  functions() {
    const need = (name, ...lists) => {
      if (!this.party.has(name) && !lists.flat().some((each) => each.name === name))
        throw new Error(`There is no "${name}" at ${this.place}.`);
    };
    const unit = (name) => need(name, this.level.units);
    const place = (name) => need(name, this.level.units, this.features.starts);
    const toward = (name, to) => {
      unit(name);
      place(to);
    };
    const mapAt = (path) => {
      const map = path.replace('.tmj', '');
      if (!scenario.levels.has(map)) throw new Error(`There is no map "${path}".`);
      return map;
    };
    const note = (status) => (title) => {
      if ((this.journal.get(title) ?? 'open') === 'open') this.journal.set(title, status);
    };
    return {
      give: (item, count) => this.receive({ [itemNamed(scenario.content, item)]: count }),
      take: (item, count) => this.lose(itemNamed(scenario.content, item), count),
      has: (item) => countOf(this.bag, itemNamed(scenario.content, item)),
      trade: () => this.lose('coin', Math.floor(this.roll() * 100)),
      quest: note('open'),
      quest_done: note('done'),
      quest_failed: note('failed'),
      quest_place: (title, path) => void this.places.set(title, mapAt(path)),
      travel: (path) => void (this.bound = mapAt(path)),
      open: (door) => need(door, this.level.shapes),
      side: (name, side) => {
        unit(name);
        if (this.dead.has(name)) return;
        if (side !== 'party') this.party.delete(name);
        else if (this.party.add(name).size > LARGEST_PARTY) throw new Error(`There is no room for ${name}.`);
        this.sides.set(`${this.place}:${name}`, side);
      },
      alarm: () => void this.alerted.add(this.place),
      alert: (name) => {
        unit(name);
        this.alerted.add(this.place);
      },
      was_seen: () => this.alerted.has(this.place),
      passed: () => this.roll() < 0.5,
      is_dead: (name) => this.dead.has(name),
      was_spared: (name) => this.spared.has(name),
      killed: (side) => this.killed[side],
      in_party: (name) => this.party.has(name),
      enemies_left: () => this.standing('enemy').length,
      ending: (title) => void (this.ending = title),
      picture: (name) => void (this.picture = name),
      epilogue: (heading, text) => void this.epilogues.set(heading, text),
      clause: (name) => void this.clauses.add(name),
      revoke: (name) => void this.clauses.delete(name),
      has_clause: (name) => this.clauses.has(name),
      boss: unit,
      hunt: (...names) => names.forEach(unit),
      walk: toward,
      face: toward,
      heal: unit,
      follow: unit,
      camera: place,
      fire: place,
      ...Object.fromEntries(
        ['xp', 'rest', 'wait', 'fade', 'sound', 'music', 'prices', 'hide_buttons', 'show_buttons'].map(
          (name) => [name, nothing],
        ),
      ),
    };
  }

  /** A knot counts as untried again once the leads have opened, since there is more for a death to spoil. */
  inAct(knot) {
    return `${knot}:${this.journal.has('Paid Twice')}`;
  }

  receive(items = {}) {
    for (const [item, count] of Object.entries(items)) this.bag = plus(this.bag, item, count);
  }

  lose(item, count) {
    this.receive({ [item]: -Math.min(count, countOf(this.bag, item)) });
  }

  /** Reads on to the next choice, and says whether there were words. The game shows the map as it is by then. */
  hear(knot) {
    const { story } = this;
    const heard = [];
    while (story.canContinue) {
      const text = story.Continue().trim();
      const speaker = /^((?:[A-Z]\w+ ?){1,2}): /.exec(text)?.[1];
      if (text) heard.push({ knot, text, isHint: story.currentTags.includes('hint'), speaker });
    }
    this.holding.clear();
    for (const { speaker, ...line } of heard) {
      const isSpoken = speaker !== undefined && !line.isHint;
      this.lines.push({
        ...line,
        posthumous: this.dead.has(speaker),
        unseen: isSpoken && !this.isOnMap(speaker),
      });
    }
    return heard.some(({ isHint }) => !isHint);
  }

  run(knot) {
    if (!knot || this.ending) return;
    const { story } = this;
    this.knots.push(knot);
    this.tried.knots.add(this.inAct(knot));
    story.ChoosePathString(knot);
    for (let hasWords = false; ;) {
      hasWords = this.hear(knot) || hasWords;
      if (story.currentChoices.length === 0) break;
      if (!hasWords) this.wordless.push(knot);
      const untried = story.currentChoices.filter(({ sourcePath }) => !this.tried.choices.has(sourcePath));
      const { index, sourcePath } = this.pick(untried.length > 0 ? untried : story.currentChoices);
      this.tried.choices.add(sourcePath);
      story.ChooseChoiceIndex(index);
    }
    if (this.bound) this.goTo(this.bound);
  }

  goTo(map) {
    [this.place, this.bound] = [map, undefined];
    this.visited.clear();
    // Resuming also resets the script's guard against endless loops, which counts every step since.
    if (++this.journeys % 10 === 0) this.story = script.resume(this.story.state.ToJson(), this.functions());
    this.run(this.features.arrive);
  }

  fell({ name, items, death }, side) {
    const { place } = this;
    this.dead.add(name);
    // Some enemies give up, and some bystanders are hit by the other side.
    if (this.roll() < 0.7) this.killed[side]++;
    else if (!death) this.spared.add(name);
    this.receive(items);
    this.run(death);
    const isCleared = place === this.place && side === 'enemy' && this.standing('enemy').length === 0;
    if (isCleared) this.run(this.features.cleared);
  }

  /** All that may happen now, and what must. The way out is more often one to which the journal points. */
  survey() {
    const { exits, triggers, containers } = this.features;
    const key = ({ id }) => `${this.place}:${id}`;
    const fresh = (list) =>
      list.filter((each) => !this.spent.has(key(each)) && !this.visited.has(each) && this.isThere(each));
    /** What can be done again is still done only once in each visit. */
    const use = (each, knot, once = true) => ({
      knot,
      happen: () => {
        if (once) this.spent.add(key(each));
        else this.visited.add(each);
        this.receive(knot === each.knot ? each.items : {});
        this.run(knot);
      },
    });
    const death = (part, side) => ({ knot: part.death, happen: () => this.fell(part, side) });
    const objectives = fresh(this.level.objectives ?? []);
    const outcomesOf = ({ goal, unit, within, done, failed }) => {
      if (this.dead.has(unit)) return [goal === 'defeat' ? done : failed];
      return [...(goal === 'defeat' || goal === 'protect' ? [] : [done]), ...(within ? [failed] : [])];
    };
    const settle = (list) => list.flatMap((each) => outcomesOf(each).map((knot) => use(each, knot)));
    const [neutrals, enemies] = [this.standing('neutral'), this.standing('enemy')];
    const ways = fresh(exits);
    const wanted = [...this.places]
      .filter(([title]) => this.journal.get(title) === 'open')
      .map(([, map]) => map);
    const pointed = ways.filter(({ map }) => wanted.includes(map));
    const way = this.pick(pointed.length > 0 && this.roll() < HEEDS_JOURNAL ? pointed : ways);
    const things = [
      ...fresh(triggers).map((trigger) => use(trigger, trigger.knot, trigger.once)),
      ...fresh(containers).map((container) => use(container, container.knot)),
      ...settle(objectives),
      ...neutrals.filter((part) => !this.visited.has(part)).map((part) => use(part, part.dialogue, false)),
      ...fresh(enemies).flatMap((part) => (part.wounded ? [use(part, part.wounded)] : [])),
      ...(enemies.length > 0 ? [death(this.pick(enemies), 'enemy')] : []),
    ];
    const lingers = things.length > 0 && this.place !== 'town' && this.roll() < LINGERS;
    return {
      deaths: neutrals.map((part) => death(part, 'neutral')),
      due: settle(objectives.filter(({ unit }) => this.dead.has(unit))),
      possible: way && !lingers ? [...things, { happen: () => this.goTo(way.map) }] : things,
    };
  }

  /** Does one thing, of all that the map allows just now. A clumsy game prefers a death that no game has had. */
  step() {
    const { deaths, due, possible } = this.survey();
    const accidents = deaths.filter(
      ({ knot }) => this.roll() < this.clumsiness * (this.tried.knots.has(this.inAct(knot)) ? 1 : UNTRIED),
    );
    const next = due[0] ?? this.pick([...possible, ...accidents]);
    if (!next) throw new Error(`There is nothing left to do at ${this.place}, and no way out.`);
    next.happen();
  }
}

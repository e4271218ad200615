// Checks what a side is given against the true game. It asks only who has a line of sight to what, and never reads
// the rules' own record of sightings or witnesses to decide who may be known of.
import { isDeepStrictEqual } from 'node:util';
import type { Adventure } from '../../src/adventure/adventure.ts';
import type { Scenario } from '../../src/adventure/scenario.ts';
import type { KnownResult } from '../../src/game/session.ts';
import { distance, type Point } from '../../src/geometry/point.ts';
import { MOST_UNDOS } from '../../src/rules/actions/undo.ts';
import { inSight } from '../../src/rules/perception/sight.ts';
import type { RecordedEvent } from '../../src/rules/state/draft.ts';
import type { PlayingSide, State } from '../../src/rules/state/state.ts';
import { TICKS_PER_TURN } from '../../src/rules/state/time.ts';
import type { Unit } from '../../src/rules/state/unit.ts';
import { count, type Tally } from './tally.ts';

/** The story may speak of anyone, and shows its cast wherever they are. Reserves, bosses and carriers are announced. */
const TOLD = new Set([
  'talk',
  'journal',
  'hint',
  'epilogue',
  'departed',
  'cast',
  'reserves',
  'boss',
  'carrier',
]);
/** These hold words of the rules, such as `target`, which a map may also use as a name. */
const KEYWORDS = new Set(['type', 'end']);
const SOMEONE = 'someone';
/** Metres. */
const STEP = 0.25;

const placeOf = ({ name, at }: Pick<Unit, 'name' | 'at'>): string => `${name} at ${at.x}, ${at.y}`;
const conditionOf = ({ name, health, stress, statuses }: Unit): string =>
  `${name} with ${health} health, ${stress} stress and [${statuses.map((status) => status.name).join()}]`;
const isUnhurt = ({ health, maxHealth, stress, statuses }: Unit): boolean =>
  health === maxHealth && stress === 0 && statuses.length === 0;

/** The first field in which a memory has changed, but for the place and the tracks to it. A watch and a wind-up may be taken to have ended. */
function newsOf(unit: Unit, last: Unit): string | undefined {
  const kept = {
    ...last,
    at: unit.at,
    tracks: unit.tracks,
    watching: last.watching && unit.watching,
    windUp: unit.windUp && last.windUp,
  };
  return Object.keys(unit).find((field) => field !== 'walk' && !isDeepStrictEqual(unit[field], kept[field]));
}

/** All that one side has had the chance to learn. */
export class Secrets {
  private readonly scenario: Scenario;
  private readonly side: PlayingSide;
  private readonly tally: Tally;
  /** Names, places and conditions of the other units, as they were seen or heard. */
  private readonly learnt = new Set<string>();
  /** Objects that were found harmless, and so need not be searched again. */
  private readonly searched = new WeakSet<object>();
  /** The last few memories that it was given of each, oldest first. */
  private readonly remembered = new Map<string, Unit[]>();
  private zones: State['zones'] = [];
  private last: Adventure | undefined;
  private stage;

  constructor(scenario: Scenario, side: PlayingSide, tally: Tally) {
    [this.scenario, this.side, this.tally] = [scenario, side, tally];
  }

  /** Throws if `given` holds more than the side could know of `adventure` and the `events` that led to it. */
  check(adventure: Adventure, events: readonly RecordedEvent[], given: KnownResult): void {
    const before = this.last;
    const stayed = before?.place === adventure.place;
    this.stage = this.scenario.stage(adventure.place);
    this.last = adventure;
    const watched = new Map((stayed ? this.look(before.state) : []).map(({ name, at }) => [name, at]));
    const inViewAtFirst = new Set(watched.keys());
    const shown = events.filter(({ witnesses }) => witnesses.includes(this.side));
    if (shown.length !== given.events.length) this.fail('other events than it witnessed');
    const cutOf = new Map(shown.map((recorded, n) => [recorded, given.events[n]]));
    for (const recorded of events) this.listen(recorded, adventure.state);
    const { tick } = adventure.state;
    const beginsTurn = events.some(({ event }) => event.type === 'turn-began' && event.side === this.side);
    if (beginsTurn || (tick !== before?.state.tick && tick % TICKS_PER_TURN === 0))
      this.followTracks(adventure.state);
    if (!before && !adventure.state.rules.sneaking) adventure.state.units.forEach((unit) => this.meet(unit));
    for (const [n, recorded] of events.entries()) {
      const { state, event } = recorded;
      // What is there is seen until the train has come.
      const seen = this.look(
        event.type === 'train' ? { ...state, terrain: { ...state.terrain, trains: [] } } : state,
        event,
      );
      // Smoke clears with no event, so whoever is in sight as they are hurt was so just before.
      const hurt = event.type === 'hurt' && seen.find(({ name }) => name === event.unit);
      const unhurt = hurt && events[n - 1]?.state.units.find((unit) => placeOf(unit) === placeOf(hurt));
      if (unhurt) this.learnt.add(conditionOf(unhurt));
      for (const { name, at } of seen) watched.set(name, at);
      // Someone who has been seen during a command may be shown to its end, up to a step from where they were seen.
      const showable = recorded.state.units.filter(
        ({ name, at }) => watched.has(name) && distance(watched.get(name), at) <= STEP,
      );
      for (const unit of showable) this.learnt.add(placeOf(unit)).add(conditionOf(unit));
      const cut = cutOf.get(recorded);
      count(this.tally, cut ? 'event: shown' : 'event: withheld');
      if (cut) this.checkEvent(recorded, cut, new Set(showable.map(placeOf)));
    }
    const seenNow = this.look(adventure.state);
    const inView = new Set(seenNow.map(placeOf));
    const arrivals = stayed
      ? before.state.reserves
      : adventure.state.rules.sneaking
        ? []
        : adventure.state.units;
    const metNow = new Set([...watched.keys(), ...[...seenNow, ...arrivals].map(({ name }) => name)]);
    this.checkState(adventure.state, given.adventure.state, inView, 'afterwards');
    this.checkUnseen(
      given.adventure.state,
      metNow,
      events.some(({ event }) => event.type === 'undone'),
    );
    this.checkZones(adventure, given.adventure.state, before?.story !== adventure.story);
    const foundBody = seenNow.some(({ name, health }) => health === 0 && !inViewAtFirst.has(name));
    this.checkAdventure(adventure, given, foundBody, before);
    const names = [...adventure.state.units, ...adventure.memory.absentUnits]
      .filter(({ side, name }) => side !== this.side && !this.learnt.has(name))
      .map(({ name }) => name);
    this.search(given, new Set(names), 'given');
    const hidden = adventure.state.units.filter(
      (unit) => unit.side !== this.side && !inView.has(placeOf(unit)),
    );
    if (hidden.length > 0) count(this.tally, `command with someone hidden from: ${this.side}`);
  }

  private fail(what: string): never {
    throw new Error(`the ${this.side} is given ${what}`);
  }

  private eyes({ units }: State): Unit[] {
    return units.filter(({ side, alert, health }) => side === this.side && alert && health > 0);
  }

  private sees(state: State, point: Point, eyes: readonly { at: Point }[]): boolean {
    const world = this.stage.world(state);
    return eyes.some(({ at }) => inSight(world, at, point));
  }

  /** Learns of those in sight, and gives them. A walk is seen, and sees, at each of its steps. */
  private look(state: State, event?: RecordedEvent['event']): Unit[] {
    const eyes = this.eyes(state);
    const seen = state.units.filter((unit) => unit.side !== this.side && this.sees(state, unit.at, eyes));
    for (const unit of seen) this.learnt.add(unit.name).add(placeOf(unit)).add(conditionOf(unit));
    if (event?.type === 'moved' && seen.some(({ name }) => name === event.unit))
      for (const at of event.route.filter((step) => this.sees(state, step, eyes)))
        this.learnt.add(placeOf({ name: event.unit, at }));
    const walked = event?.type === 'moved' && eyes.some(({ name }) => name === event.unit) ? event.route : [];
    const viewpoints = [...eyes, ...walked.map((at) => ({ at }))];
    for (const zone of state.zones.filter((one) => !this.learnt.has(placeOf(one)))) {
      const isInside = viewpoints.some(
        ({ at }) => distance(at, zone.at) <= this.stage.content.zones[zone.name].radius,
      );
      if (isInside || this.sees(state, zone.at, viewpoints)) this.learnt.add(placeOf(zone));
    }
    return seen;
  }

  /** As in a line-up. */
  private meet(unit: Unit): void {
    this.learnt.add(unit.name).add(placeOf(unit));
  }

  private hear(unit: Unit): void {
    this.learnt.add(placeOf(unit)).add(placeOf({ name: SOMEONE, at: unit.at }));
  }

  /** Of those who have not been `met` in this command, a side may have learnt where they are, and no more. */
  private checkUnseen({ sightings, heard }: State, met: ReadonlySet<string>, isUndo: boolean): void {
    for (const { at, tick: _tick, tracks, ...more } of heard[this.side]) {
      this.checkTracks(tracks);
      if (!this.learnt.has(placeOf({ name: SOMEONE, at })))
        this.fail('the place of someone whom it did not hear');
      if (Object.keys(more).length > 0)
        this.fail(`the ${Object.keys(more)[0]} of someone whom it only heard`);
    }
    for (const { unit } of sightings[this.side]) {
      const earlier = this.remembered.get(unit.name) ?? [];
      this.remembered.set(
        unit.name,
        earlier.at(-1) === unit ? earlier : [...earlier.slice(-MOST_UNDOS), unit],
      );
      if (met.has(unit.name)) continue;
      if (!earlier.some(({ tracks }) => isDeepStrictEqual(tracks, unit.tracks)))
        this.checkTracks(unit.tracks);
      if (earlier.length === 0) this.fail(`what ${unit.name} is like, unseen`);
      // Undoing a move takes both sides' memories back with it.
      const news = earlier.slice(isUndo ? 0 : -1).map((last) => newsOf(unit, last));
      if (news.every(Boolean)) this.fail(`the ${news[0]} of ${unit.name}, unseen`);
    }
  }

  /** As its turn begins, which while exploring is every so many ticks. */
  private followTracks(state: State): void {
    const eyes = this.eyes(state);
    for (const unit of state.units.filter(({ tracks }) => tracks.some((at) => this.sees(state, at, eyes)))) {
      this.hear(unit);
      this.learnt.add(JSON.stringify(unit.tracks));
    }
  }

  private checkTracks(tracks: Unit['tracks'] = []): void {
    if (tracks.length > 0 && !this.learnt.has(JSON.stringify(tracks)))
      this.fail('tracks that it has not seen');
  }

  /** What tells a side where someone is: a noise, a scent, a guard's cry and the arrival of reserves. */
  private listen({ event, state }: RecordedEvent, after: State): void {
    const { content } = this.stage;
    const own = state.units.filter(({ side, health }) => side === this.side && health > 0);
    const noiseOf = (ability: string): number[] =>
      content.abilities[ability].effects.flatMap(({ type, metres }) => (type === 'noise' ? metres : []));
    const hearIf = (isHeard: (unit: Unit) => boolean): void =>
      [...state.units, ...after.units].filter(isHeard).forEach((unit) => this.hear(unit));
    const carries = (from: Point, metres: number[]): boolean =>
      own.some(({ at }) => distance(at, from) < Math.max(...metres));
    if (event.type === 'landed') {
      const { flight, weapon, abilities } = event.impact;
      if (
        carries(flight.from, [content.weapons[weapon].noise]) ||
        carries(flight.to, abilities.flatMap(noiseOf))
      )
        hearIf(({ name }) => name === event.unit);
    } else if (event.type === 'used' || event.type === 'burst') {
      // A keg that someone sets off gives them away.
      const maker = event.type === 'used' ? event.unit : undefined;
      if (carries(event.at, noiseOf(event.ability)))
        hearIf(({ name, side }) => (maker ? name === maker : side === state.turn));
    } else if (event.type === 'turn-began') {
      // What goes off as the turn begins may move the nose.
      const noses = [...own, ...this.eyes(after)];
      hearIf(({ at }) => noses.some((nose) => distance(nose.at, at) <= content.kinds[nose.kind].smell));
    } else if (event.type === 'reinforced') {
      hearIf(() => this.side === 'enemy');
      for (const unit of state.units) if (unit.arrives !== undefined) this.meet(unit);
    } else if (event.type === 'alerted' && this.side === 'enemy') hearIf(({ side }) => side === 'party');
  }

  private checkEvent(
    { event: whole, state }: RecordedEvent,
    cut: KnownResult['events'][0],
    watched: Set<string>,
  ): void {
    const { event } = cut;
    const hidden = state.units.filter((unit) => unit.side !== this.side && !watched.has(placeOf(unit)));
    const isHidden = (name?: string): boolean => hidden.some((unit) => unit.name === name);
    const { unit, target, impact } = event as { unit?: string; target?: string; impact? };
    const named = [unit, target, impact?.unit, impact?.target, impact?.victim, impact?.name].find(isHidden);
    if (named) this.fail(`the name of ${named}, who is out of sight, in "${event.type}"`);
    if ('impact' in whole && isHidden(whole.impact.victim)) {
      count(this.tally, 'event cut down: hit on someone hidden');
      if (impact.damage > 0 || impact.critical || impact.abilities.length > 0)
        this.fail(`what was done to ${whole.impact.victim}, who is out of sight`);
    }
    if ('unit' in whole && isHidden(whole.unit)) count(this.tally, 'event cut down: act of someone hidden');
    // A walk is shown up to the step that takes it out of sight.
    if (event.type === 'moved' && state.units.find(({ name }) => name === unit).side !== this.side)
      if (event.route.slice(0, -1).some((at) => !this.learnt.has(placeOf({ name: unit, at }))))
        this.fail(`the route of ${unit} out of sight`);
    this.checkState(state, cut.state, watched, `with "${event.type}"`);
  }

  private checkState(state: State, known: State, inView: Set<string>, when: string): void {
    const stranger = known.units.find((unit) => unit.side !== this.side && !inView.has(placeOf(unit)));
    if (stranger) this.fail(`${placeOf(stranger)}, who is out of sight, ${when}`);
    if (known.clues.length + known.inFlight.length + known.quiet > 0) this.fail("the other side's affairs");
    if (this.side !== 'party' && Object.keys(known.bag).length > 0) this.fail("the party's bag");
    if (state.turn !== this.side && known.undo.length > 0) this.fail("the other side's moves to undo");
  }

  /** Smoke rises, and the story's zones are shown. One that is known may be blown about, or leave another. */
  private checkZones({ state }: Adventure, known: State, storyRan: boolean): void {
    const records = this.stage.content.zones;
    const isKnown = ({ name, at }): boolean =>
      this.zones.some(
        (old) =>
          (old.name === name && records[name].drifts) ||
          (distance(old.at, at) === 0 && [old.name, records[old.name].leaves].includes(name)),
      );
    for (const zone of known.zones) {
      const isOpen = zone.side === this.side || records[zone.name].hides || storyRan;
      if (!isOpen && !isKnown(zone) && !this.learnt.has(placeOf(zone)))
        this.fail(`the zone "${zone.name}", which it has not seen`);
    }
    if (known.zones.length < state.zones.length)
      count(this.tally, `command with a zone hidden from: ${this.side}`);
    this.zones = known.zones;
  }

  private checkAdventure(
    adventure: Adventure,
    { adventure: known, events }: KnownResult,
    foundBody: boolean,
    before?: Adventure,
  ): void {
    if (known.story !== undefined || known.left.length + known.dead.length > 0 || known.killed)
      this.fail("the story's insides");
    if (
      known.tallies.some(
        ({ unit }) => !adventure.state.units.some(({ name, side }) => name === unit && side === this.side),
      )
    )
      this.fail("the other side's tallies");
    const isQuiet = adventure.state.phase === 'combat' && before?.story === adventure.story;
    const sawDeath = foundBody || events.some(({ event }) => event.type === 'fell');
    if (isQuiet && known.xp > (before?.xp ?? Infinity) && !sawDeath)
      this.fail('experience for a death that it did not see');
    for (const unit of [...known.cast, ...known.state.reserves]) {
      if (unit.side !== this.side) this.checkOutside(unit);
      this.learnt.add(unit.name);
    }
  }

  private checkOutside({ name, bag = {}, walk = [], duty, hunts, ai, task }: Unit): void {
    if (Object.keys(bag).length > 0) this.fail(`the bag of ${name}`);
    if (walk.length > 1) this.fail(`the route of ${name}`);
    if (duty || hunts || ai || task?.about || task?.from) this.fail(`the orders of ${name}`);
  }

  /** Goes through every field, so that one that is added later is checked too. */
  private search(value: unknown, unheardOf: Set<string>, field: string): void {
    if (typeof value === 'string' && unheardOf.has(value) && !KEYWORDS.has(field))
      this.fail(`the name of ${value} in "${field}"`);
    if (typeof value !== 'object' || value === null || this.searched.has(value)) return;
    this.searched.add(value);
    if (field === 'dice' && Object.keys(value).length > 0) this.fail('the dice');
    const unit = value as Unit;
    if (unit.maxHealth !== undefined) {
      if (unit.side === this.side) return;
      this.checkOutside(unit);
      if (!this.learnt.has(placeOf(unit))) this.fail(`${placeOf(unit)}, where it neither saw nor heard them`);
      if (!isUnhurt(unit) && !this.learnt.has(conditionOf(unit)))
        this.fail(`${conditionOf(unit)}, which it did not see`);
    }
    if (Array.isArray(value)) for (const item of value) this.search(item, unheardOf, field);
    else for (const key in value) if (!TOLD.has(key)) this.search(value[key], unheardOf, key);
  }
}

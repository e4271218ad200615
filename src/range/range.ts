import { centreOf, nearestOn } from '../geometry/outline.ts';
import { type Point, between, clamp, direction, distance, distanceToSegment } from '../geometry/point.ts';
import type { LoadedMap } from '../level/load-map.ts';
import type { Placement } from '../rules/state/level.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Shape } from '../world/shape.ts';
import { nearestSpot } from '../world/spots.ts';
import type { Duel } from './duel.ts';
import { type Prop, type StockName, type Tags, shapesOfProp, stockProp, withTags } from './props.ts';
import { type Setup, duelOf, newcomer, setupOf } from './setup.ts';
import { Volley } from './volley.ts';

/** A person by name, or a shape by id. */
export type RangeThing = string | number;

/** Places to try for a new thing, as shares of the way to the target, and the metres that must be clear round it. */
const DROP_SHARES = [0.7, 0.5, 0.85, 0.3, 0.6, 0.4, 0.15];
const ROOM = 1;
/** Metres from the line of fire within which an obstacle is offered to the keyboard. */
const NEAR_LINE = 4;

/** One map on the firing range, and all that can be done to it. */
export class Range {
  readonly loaded: LoadedMap;
  readonly start: Setup;
  setup: Setup;
  selected: RangeThing | undefined;
  /** The last volley. Any change to the setup clears it. */
  volley: Volley | undefined;
  showsRays = false;
  private latest: { readonly setup: Setup; readonly duel: Duel };
  private nextId: number;
  private volleys = 0;

  constructor(loaded: LoadedMap) {
    this.loaded = loaded;
    this.setup = this.start = setupOf(loaded);
    this.latest = { setup: this.setup, duel: duelOf(loaded.level, this.setup) };
    this.nextId = loaded.level.shapes.length;
  }

  /** Worked out when asked for, so that many moves of the mouse in one frame cost one table. */
  get duel(): Duel {
    const { setup } = this;
    if (this.latest.setup !== setup) this.latest = { setup, duel: duelOf(this.loaded.level, setup) };
    return this.latest.duel;
  }

  /** Everyone, then the obstacles near the line of fire, from the shooter on. */
  get things(): RangeThing[] {
    const { shooter, target } = this.duel;
    const gapOf = ({ outline }: Shape, to: Point): number => distance(to, nearestOn(outline, to));
    const isNear = ({ id, outline }: Shape): boolean =>
      id === this.selected ||
      [centreOf(outline), nearestOn(outline, between(shooter.at, target.at, 0.5))].some(
        (point) => distanceToSegment(point, shooter.at, target.at) < NEAR_LINE,
      );
    const shapes = this.setup.props.flatMap(shapesOfProp).filter(isNear);
    return [
      ...new Set([shooter, target, ...this.setup.people].map(({ name }) => name)),
      ...shapes.sort((a, b) => gapOf(a, shooter.at) - gapOf(b, shooter.at)).map(({ id }) => id),
    ];
  }

  propOf(thing: RangeThing | undefined): Prop | undefined {
    return this.setup.props.find(({ shapes }) => shapes.some(({ id }) => id === thing));
  }

  shapeOf(thing: RangeThing | undefined): Shape | undefined {
    const prop = this.propOf(thing);
    return prop && shapesOfProp(prop).find(({ id }) => id === thing);
  }

  placeOf(thing: RangeThing): Point {
    return (typeof thing === 'string' ? unitNamed(this.duel.state, thing) : this.propOf(thing))!.at;
  }

  change(changes: Partial<Setup>): void {
    this.setup = { ...this.setup, ...changes };
    this.volley = undefined;
  }

  reset(): void {
    this.change(this.start);
    this.selected = undefined;
  }

  /** Makes someone the shooter or the target. If they are already the other, the two swap. */
  cast(role: 'shooter' | 'target', name: string): void {
    const other = role === 'shooter' ? 'target' : 'shooter';
    this.change({ [role]: name, ...(this.setup[other] === name && { [other]: this.setup[role] }) });
  }

  equip(name: string, changes: Partial<Omit<Placement, 'name'>>): void {
    this.change({
      people: this.setup.people.map((one) => (one.name === name ? { ...one, ...changes } : one)),
    });
  }

  /** A person goes to the nearest place where one can stand. */
  move(thing: RangeThing, to: Point): void {
    const { left, top, right, bottom } = this.loaded.level.bounds;
    const at = { x: clamp(to.x, left, right), y: clamp(to.y, top, bottom) };
    if (typeof thing === 'number') return this.shift(thing, () => ({ at }));
    const { stage, state } = this.latest.duel;
    const bodies = state.units.filter(({ name }) => name !== thing).map((unit) => unit.at);
    this.equip(thing, { at: nearestSpot({ world: stage.world(state), bodies }, at) ?? at });
  }

  turn(thing: RangeThing, degrees: number): void {
    this.shift(thing, ({ turn }) => ({ turn: (turn + degrees) % 360 }));
  }

  retag(id: number, tags: Tags): void {
    const prop = this.propOf(id);
    if (!prop) return;
    const shapes = prop.shapes.map((shape) =>
      shape.id === id ? withTags(this.duel.stage.content, shape, tags) : shape,
    );
    this.replace(prop, { ...prop, shapes, retagged: true });
  }

  /** Puts it on the line of fire, where there is room. */
  add(name: StockName | 'bystander'): void {
    const { shooter, target } = this.duel;
    const { props, people } = this.setup;
    const spots = DROP_SHARES.map((share) => between(shooter.at, target.at, share));
    const at = spots.find((spot) => [...props, ...people].every((one) => distance(one.at, spot) > ROOM));
    if (name === 'bystander') {
      const person = newcomer(this.duel.stage.content, people, name, at ?? spots[0]!);
      this.selected = person.name;
      return this.change({ people: [...people, person] });
    }
    const facing = direction(shooter.at, target.at);
    this.selected = this.nextId;
    this.change({
      props: [...props, stockProp(this.duel.stage.content, name, this.nextId++, at ?? spots[0]!, facing)],
    });
  }

  canRemove(thing: RangeThing): boolean {
    return thing !== this.setup.shooter && thing !== this.setup.target && !this.propOf(thing)?.fixed;
  }

  remove(thing: RangeThing): void {
    if (!this.canRemove(thing)) return;
    const gone = this.propOf(thing);
    const { props, people } = this.setup;
    this.change({
      props: props.filter((prop) => prop !== gone),
      people: people.filter(({ name }) => name !== thing),
    });
    this.selected = undefined;
  }

  /** Each volley has dice of its own. */
  fire(): void {
    if (this.duel.table.possible) this.volley = new Volley(this.duel, ++this.volleys);
  }

  private shift(thing: RangeThing, changes: (prop: Prop) => Partial<Prop>): void {
    const prop = this.propOf(thing);
    if (prop && !prop.fixed) this.replace(prop, { ...prop, ...changes(prop) });
  }

  private replace(old: Prop, next: Prop): void {
    this.change({ props: this.setup.props.map((prop) => (prop === old ? next : prop)) });
  }
}

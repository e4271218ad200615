// One of the squad that is being planned for: its temper, its destination, and the ways between its spots.
import type { Role } from '../content/schema/gear.ts';
import { between, distance, type Point } from '../geometry/point.ts';
import { groundFor } from '../rules/actions/footing.ts';
import { metresFor } from '../rules/actions/move.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { runToEnd } from '../world/coroutine.ts';
import { canWalk, type Ground } from '../world/ground.ts';
import type { Route } from '../world/route.ts';
import { pullTaut } from '../world/taut.ts';
import { cellCentre, columnOf, rowOf } from '../world/world.ts';
import { bestBurst } from './bursts.ts';
import { destinationOf, worthOfPlace, type Destination } from './destination.ts';
import { Flood } from './flood.ts';
import { goalOf } from './goal.ts';
import { gunOf } from './gunnery.ts';
import { loadoutsOf, type Loadout } from './loadouts.ts';
import { roleOf } from './roles.ts';
import { spotsOf, type Spot } from './spots.ts';
import type { Situation } from './situation.ts';

/** The share of its caution that full urgency takes away. */
const URGENT_CAUTION_LOSS = 0.9;

/** Metres between the places on a walk at which overwatch is looked for. */
const PASSES_APART = 2;

function strikeOf(situation: Situation, unit: Unit): Member['strike'] {
  const { weapon, melee } = gunOf(situation.stage, unit);
  const best = melee ? weapon : bestBurst(situation, unit, unit.bag);
  return best
    ? { damage: best.damage, metres: best.range + (unit.maxAp - best.ap) / unit.pace / 2 }
    : { damage: 0, metres: 0 };
}

export class Member {
  /** Before any set-up. */
  readonly unit: Unit;
  readonly role: Role;
  readonly destination: Destination;
  /** Round the bodies that its side knows of, with doors open; and with doors as they stand. */
  readonly ground: Ground;
  readonly unhindered: Ground;
  /** What it could do by getting close, and from how far off it could do that in one turn. */
  readonly strike: { readonly damage: number; readonly metres: number };
  /** Where it stands. */
  readonly origin: Spot;
  private readonly situation: Situation;
  private readonly advances = new Map<Point, number>();
  private readonly armed: (Pick<Unit, 'weapon' | 'statuses'> & { loadouts: readonly Loadout[] })[] = [];
  private start: number | undefined;
  private reach: { readonly flood: Flood; readonly spots: readonly Spot[] } | undefined;
  /** By pairs of spots: 1 if there is a straight way between them, and 2 if there is none. */
  private straight: Uint8Array | undefined;

  constructor(situation: Situation, name: string) {
    const { stage, known, mind } = (this.situation = situation);
    const unit = (this.unit = unitNamed(known, name)!);
    const [usual, { searching, advance, watch, flank, range }] = [roleOf(stage, unit), mind.weights];
    const role = { ...usual, advance: advance * usual.advance, range: range * usual.range };
    this.destination = destinationOf(stage, known, unit, role, situation.nearest, goalOf(stage, known, unit));
    const { urgency, inSight } = this.destination;
    this.role = {
      ...role,
      caution:
        situation.caution *
        usual.caution *
        (inSight ? 1 : searching) *
        (1 - URGENT_CAUTION_LOSS * urgency * urgency),
      watch: watch * usual.watch * (1 - urgency),
      flank: flank * usual.flank,
    };
    this.strike = strikeOf(situation, unit);
    this.origin = { at: unit.at, metres: 0, index: 0 };
    this.ground = groundFor(stage, known, unit);
    this.unhindered = { world: stage.world(known), bodies: this.ground.bodies };
  }

  /** The first is where it stands. */
  get spots(): readonly Spot[] {
    const { situation, unit, ground, unhindered } = this;
    if (this.reach) return this.reach.spots;
    const flood = new Flood(ground, unit.at, metresFor({ ...unit, stance: 'standing' }), unhindered.world);
    this.reach = { flood, spots: spotsOf(situation, this, flood) };
    return this.reach.spots;
  }

  /** `unit` is itself, as some set-ups have left it. */
  loadouts(known: Knowledge, unit: Unit): readonly Loadout[] {
    const { weapon, statuses } = unit;
    let kept = this.armed.find((one) => one.weapon === weapon && one.statuses === statuses);
    if (!kept)
      this.armed.push((kept = { weapon, statuses, loadouts: loadoutsOf(this.situation.stage, known, unit) }));
    return kept.loadouts;
  }

  /** Points for the ground that it gains towards its destination. */
  advanceAt(at: Point): number {
    let points = this.advances.get(at);
    if (points === undefined) {
      this.start ??= worthOfPlace(this.destination, this.unit.at);
      this.advances.set(at, (points = worthOfPlace(this.destination, at) - this.start));
    }
    return points;
  }

  /** On foot. Only the way out and the way back may bend, and where another is not straight it is Infinity. */
  metres(from: Spot, to: Spot): number {
    if (from === to) return 0;
    if (from.index >= 0 && to.index >= 0 && from.index * to.index === 0) return from.metres + to.metres;
    const count = this.spots.length;
    const [straight, pair] = [
      (this.straight ??= new Uint8Array(count * count)),
      from.index * count + to.index,
    ];
    const way = straight[pair] || (canWalk(this.unhindered, from.at, to.at) ? 1 : 2);
    if (from.index >= 0) straight[pair] = way;
    return way === 1 ? distance(from.at, to.at) : Infinity;
  }

  /** Places along the straight line between two spots. */
  passes(from: Spot, to: Spot): Point[] {
    const count = Math.floor(distance(from.at, to.at) / PASSES_APART);
    const { world } = this.ground;
    return Array.from({ length: count }, (_, n) => {
      const { x, y } = between(from.at, to.at, (n + 1) / (count + 1));
      return cellCentre(world, columnOf(world, x), rowOf(world, y));
    });
  }

  route(from: Spot, to: Spot): Route {
    if (to.index === 0 && from.index > 0) return this.route(to, from).toReversed();
    if (from.index !== 0 || canWalk(this.unhindered, from.at, to.at)) return [from.at, to.at];
    return runToEnd(pullTaut(this.ground, [from.at, ...this.reach!.flood.pathTo(to.at)]));
  }
}

export function memberOf(situation: Situation, name: string): Member {
  return situation.keep(`member ${name}`, () => new Member(situation, name));
}

// From the designer's placements to units standing on free ground.
import { ammoFor, clauseOfKind, type Content } from '../../content/content.ts';
import { squareAt } from '../../geometry/box.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { heading } from '../../geometry/exact.ts';
import { direction, distance, type Point } from '../../geometry/point.ts';
import { canStand } from '../../world/ground.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import { nearestSpot } from '../../world/spots.ts';
import type { World } from '../../world/world.ts';
import type { Placement } from './level.ts';
import { statsOf, weaponNamed } from './stats.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { Bag, HeldWeapon, Unit } from './unit.ts';

/** The rounds given to units outside the party: enough that the player cannot wait for them to run out. */
const OTHERS_ROUNDS = 200;

/** Fully loaded: with `ammo` if it takes that, or else with its plain rounds. */
export function heldWeapon(content: Content, item: string, ammo?: string): HeldWeapon {
  const weapon = weaponNamed(content, item);
  const fitting = ammoFor(content, weapon);
  return { item, ammo: fitting.find((name) => name === ammo) ?? fitting[0], loaded: weapon.magazine };
}

/** Its kind's kit, the plain rounds for every sort of weapon, and those that its map loads. */
export function startingBag(
  content: Content,
  { side, kind, ammo, supplies }: Pick<Placement, 'side' | 'kind' | 'ammo' | 'supplies'>,
): Bag {
  const rounds = (name: string): [string, number] => [
    name,
    side === 'party' ? content.ammo[name]!.carried : OTHERS_ROUNDS,
  ];
  const plain = Object.values(content.ammo).map((record) => rounds(ammoFor(content, record)[0]!));
  const loaded = ammo === undefined ? [] : [rounds(ammo)];
  const kit = Object.entries(content.kinds[kind]!.kit).filter(([item]) => !supplies || item in content.ammo);
  return Object.fromEntries([...plain, ...kit, ...Object.entries(supplies ?? {}), ...loaded]);
}

export function unitFrom(content: Content, placement: Placement, at: Point, facing: Point): Unit {
  const { name, side, kind, ai, stance, skill, health, armour, ap, charges, fearless, ammo, patrol } =
    placement;
  const { weapon, sidearm } = content.kinds[kind]!;
  const inHand = placement.weapon ?? weapon;
  const inParty = side === 'party';
  const wait = Math.round(placement.wait * TICKS_PER_SECOND);
  const nearest = patrol?.points.toSorted((a, b) => distance(a, at) - distance(b, at))[0];
  const { figure, growth, wears, colours, wounds = 0 } = placement;
  const sheet = {
    skill,
    health,
    armour,
    ap,
    charges,
    fearless,
    growth,
    wears,
    colours,
    ...(figure && { figure }),
  };
  const build = { kind, sheet, clauses: [], statuses: [] };
  const stats = statsOf(content, build);
  return {
    id: placement.id,
    name,
    side,
    ...build,
    ...stats,
    ai,
    at,
    facing,
    stance,
    health: Math.max(1, stats.maxHealth - wounds),
    ap: stats.maxAp,
    leftoverAp: 0,
    tracks: [],
    uses: 0,
    charges: stats.maxCharges,
    weapon: heldWeapon(content, inHand, ammo),
    sidearm: sidearm && sidearm !== inHand ? heldWeapon(content, sidearm) : undefined,
    bag: startingBag(content, placement),
    watching: false,
    cooldowns: {},
    stress: 0,
    alert: inParty,
    suspicion: 0,
    wary: false,
    holding: false,
    arrives: placement.arrives,
    clause: placement.clause ?? clauseOfKind(content, kind),
    hunts: placement.hunts,
    follows: placement.follows ? 'waiting' : undefined,
    duty: inParty
      ? undefined
      : { post: at, facing, patrol, wait, leg: nearest ? patrol!.points.indexOf(nearest) : 0, pause: 0 },
  };
}

/** Those placed on free ground keep their places; the rest take the nearest spots left. */
export function spawnUnits(content: Content, world: World, placements: readonly Placement[]): Unit[] {
  const bodies: Point[] = [];
  const taken = new Buckets<Point>(4 * BODY_WIDTH);
  const take = (at: Point): Point => (bodies.push(at), taken.addBox(at, squareAt(at, BODY_WIDTH)), at);
  const kept = placements.map(({ at }) =>
    canStand({ world, bodies: taken.at(at) }, at) ? take(at) : undefined,
  );
  const party = placements.filter(({ side }) => side === 'party');
  return placements.map((placement, n) => {
    const at = kept[n] ?? take(nearestSpot({ world, bodies }, placement.at) ?? placement.at);
    return unitFrom(content, placement, at, facingOf(placement, party));
  });
}

export function facingOf({ side, at, facing }: Placement, placements: readonly Placement[]): Point {
  // The party is not turned to face its nearest enemy, as that could reveal someone hidden.
  if (facing !== undefined || side === 'party') return heading(facing ?? 0);
  let nearest: Point | undefined;
  for (const other of placements) {
    if (other.side !== 'party') continue;
    if (!nearest || distance(at, other.at) < distance(at, nearest)) nearest = other.at;
  }
  return direction(at, nearest ?? { x: at.x, y: at.y + 1 });
}

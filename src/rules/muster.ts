// From the designer's placements to units standing on free ground.
import { Buckets } from '../geometry/buckets.ts';
import { heading } from '../geometry/exact.ts';
import { type Point, direction, distance } from '../geometry/point.ts';
import { canStand } from '../world/ground.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { nearestSpot } from '../world/spots.ts';
import type { World } from '../world/world.ts';
import type { Content } from './content.ts';
import type { Placement } from './level.ts';
import type { AmmoName, WeaponName } from './names.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { Arm, Unit } from './unit.ts';

/** The party counts its rounds. The other side is not meant to be waited out. */
const POCKETS = { party: { rounds: 36, arrows: 40 }, others: { rounds: 200, arrows: 200 } } as const;

export function armOf(content: Content, weapon: WeaponName, ammo: AmmoName): Arm {
  return { weapon, ammo, loaded: content.weapons[weapon].magazine };
}

export function unitFrom(content: Content, placement: Placement, at: Point, facing: Point): Unit {
  const { name, side, kind, ai, stance, skill, ammo, patrol } = placement;
  const usual = content.kinds[kind];
  const { pace, weapon, sidearm, kit } = usual;
  const { health = usual.health, ap = usual.ap, armour = usual.armour, charges = usual.charges } = placement;
  const inHand = placement.weapon ?? weapon;
  const inParty = side === 'party';
  const { rounds, arrows } = POCKETS[inParty ? 'party' : 'others'];
  const wait = Math.round(placement.wait * TICKS_PER_SECOND);
  const nearest = patrol?.points.toSorted((a, b) => distance(a, at) - distance(b, at))[0];
  return {
    name,
    side,
    kind,
    ai,
    at,
    facing,
    stance,
    skill,
    armour,
    pace,
    health,
    maxHealth: health,
    ap,
    maxAp: ap,
    change: 0,
    charges,
    maxCharges: charges,
    arm: armOf(content, inHand, ammo),
    sidearm: sidearm && sidearm !== inHand ? armOf(content, sidearm, 'ball') : undefined,
    pack: { ball: rounds, ...kit, [ammo]: rounds, arrow: arrows },
    watching: false,
    hobbled: false,
    alert: inParty,
    suspicion: 0,
    wary: false,
    holding: false,
    duty: inParty
      ? undefined
      : { post: at, facing, patrol, wait, leg: nearest ? patrol!.points.indexOf(nearest) : 0, pause: 0 },
  };
}

/** Those placed on free ground keep their places; the rest take the nearest spots left. */
export function muster(content: Content, world: World, placements: readonly Placement[]): Unit[] {
  const bodies: Point[] = [];
  const taken = new Buckets<Point>(4 * BODY_WIDTH);
  const take = (at: Point): Point => (bodies.push(at), taken.add(at, at, BODY_WIDTH), at);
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
  // Turning the party to its nearest enemy would point at someone hidden.
  if (facing !== undefined || side === 'party') return heading(facing ?? 0);
  let nearest: Point | undefined;
  for (const other of placements) {
    if (other.side !== 'party') continue;
    if (!nearest || distance(at, other.at) < distance(at, nearest)) nearest = other.at;
  }
  return direction(at, nearest ?? { x: at.x, y: at.y + 1 });
}

import { centreOf } from '../geometry/outline.ts';
import type { Placement } from '../rules/state/level.ts';
import type { Patrol } from '../rules/state/unit.ts';
import { shown } from '../tiled/fields.ts';
import type { TiledObject } from '../tiled/model.ts';
import { unitNameOf } from './objectives.ts';
import { objectIdOf, type Piece } from './pieces.ts';
import { routeFinder } from './routes.ts';
import type { Survey } from './survey.ts';
import { plain } from './values.ts';

/** The map's units, the piece that each came from, and the pieces that are left once their patrol routes are set aside. */
export function unitsOf({ map, content, pieces, problems }: Survey): {
  units: Placement[];
  placed: Piece[];
  others: Piece[];
} {
  const findRoute = routeFinder(map);
  const routes = new Set<TiledObject | undefined>();
  const patrols = new Map<Piece, Patrol>();
  for (const piece of pieces) {
    if (piece.meaning.class !== 'Unit' || piece.meaning.patrol === undefined) continue;
    const route = findRoute(piece.meaning.patrol);
    if (route?.patrol) {
      patrols.set(piece, route.patrol);
      // A route drawn on a layer of units or walls must not take that layer's class.
      if (!route.object.className.trim()) routes.add(route.object);
    } else {
      const fault = route ? 'is not a polyline or a polygon' : 'is not on the map';
      const cause = `the property "patrol" refers to object ${shown(piece.meaning.patrol)}, which ${fault}.`;
      problems.warn(piece.where, cause, centreOf(piece.outline));
    }
  }

  const kept = pieces.filter(({ source }) => !routes.has(source.object));
  const placed = kept.filter(({ meaning }) => meaning.class === 'Unit');
  const given = new Set(placed.map(({ name }) => plain(name)));
  const kinds = Object.keys(content.kinds);
  const taken = new Set<string>();
  const ids = placed.map(objectIdOf);
  const units = placed.flatMap((piece, n): Placement[] => {
    if (piece.meaning.class !== 'Unit') return [];
    const { side, weapon, ammo, skill, stance, facing, wait, ai, health, armour, ap, charges } =
      piece.meaning;
    const kind =
      piece.meaning.kind ?? kinds.find((name) => content.kinds[name]!.weapon === weapon) ?? kinds[0]!;
    const at = centreOf(piece.outline);
    const keepsName = piece.name && !taken.has(plain(piece.name));
    const name = keepsName
      ? piece.name
      : freeName(piece.name || titleOf(kind), (free) => given.has(free) || taken.has(free));
    taken.add(plain(name));
    const patrol = patrols.get(piece);
    return [
      {
        // One object may place several, which then have only their names.
        id: ids.indexOf(ids[n]) === ids.lastIndexOf(ids[n]) ? ids[n] : undefined,
        name,
        side,
        kind,
        at,
        ...(ammo && { ammo }),
        skill,
        stance,
        wait,
        ...(weapon && { weapon }),
        ...(facing !== undefined && { facing: ((facing % 360) + 360) % 360 }),
        ...(patrol && { patrol }),
        ...(piece.meaning.figure && { figure: piece.meaning.figure }),
        ...(ai && { ai }),
        ...(piece.meaning.clause && { clause: piece.meaning.clause }),
        ...(piece.meaning.arrives && { arrives: piece.meaning.arrives }),
        ...(piece.meaning.follows && { follows: true }),
        ...(piece.meaning.death !== undefined && { fearless: true }),
        ...Object.fromEntries(
          Object.entries({ health, armour, ap, charges }).filter(([, given]) => given !== undefined),
        ),
      },
    ];
  });
  placed.forEach(({ meaning }, n) => {
    const hunts = meaning.class === 'Unit' && unitNameOf(meaning.hunts, units, placed);
    if (hunts) units[n] = { ...units[n]!, hunts };
  });
  return { units, placed, others: kept.filter(({ meaning }) => meaning.class !== 'Unit') };
}

export function titleOf(kind: string): string {
  return kind[0]!.toUpperCase() + kind.slice(1);
}

/** `name`, or else `name` with the first number from 2 that makes it free. */
export function freeName(name: string, isTaken: (plainName: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(plain(free)); number++) free = `${name} ${number}`;
  return free;
}

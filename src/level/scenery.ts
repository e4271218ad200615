import type { Outline } from '../geometry/outline.ts';
import { FLAGS, type FoundTile, tileIn } from '../tiled/gid.ts';
import type { TiledObject } from '../tiled/model.ts';
import { BODY_HEIGHT } from '../world/measures.ts';
import type { Subject } from './meaning.ts';
import type { ObjectPart } from './parts.ts';

/** What the view must know of a tile's picture, beyond what Tiled knows. */
export interface SceneryRole {
  /** A unit's tile only stands in for its figure. What is `flat` has a role only because it can break. */
  readonly kind: 'standing' | 'flat' | 'overhead' | 'unit';
  /** The southmost y of its outlines, in metres; for a painted tile, from the top of its cell. */
  readonly foot: number;
  /** How many shapes it stands for. */
  readonly shapes: number;
  /** The gids to show instead once it is broken, and once it is open or its light is out. */
  readonly broken?: number;
  readonly opened?: number;
}

/** A Floor or an Overhead that has no art. */
export interface Surface {
  readonly kind: 'floor' | 'roof';
  readonly layer: number;
  readonly outline: Outline;
}

/** Art with no role lies flat on the ground. */
export interface Scenery {
  /** By layer, then by gid with its flags. */
  readonly tiles: Map<number, Map<number, SceneryRole>>;
  readonly objects: Map<TiledObject, SceneryRole>;
  readonly surfaces: Surface[];
}

export function sceneryRoleOf(
  parts: readonly ObjectPart[],
  tile: FoundTile,
  gid: number,
  subject: Subject,
): SceneryRole | undefined {
  const has = (name: string): boolean => parts.some(({ meaning }) => meaning.class === name);
  const role: { -readonly [K in keyof SceneryRole]: SceneryRole[K] } = {
    kind: has('Unit') ? 'unit' : has('Overhead') ? 'overhead' : has('Ice') ? 'flat' : 'standing',
    foot: -Infinity,
    shapes: 0,
  };
  const otherPicture = (property: string, id: number | undefined): number | undefined => {
    if (id === undefined) return undefined;
    const { tileset } = tile;
    if (tileIn(tileset, id) && (!tileset.image || id < tileset.tileCount)) {
      return ((gid & FLAGS) | (tileset.firstGid + id)) >>> 0;
    }
    subject.problems.warn(
      subject.where,
      `the property "${property}" is ${id}, but its tileset has no such tile.`,
      subject.at,
    );
    return undefined;
  };

  for (const { meaning, outline } of parts) {
    if (meaning.class === 'Light') role.opened ??= otherPicture('out', meaning.out);
    // A fire on the ground has a picture that changes, and that everyone stands in front of.
    const isFire = meaning.class === 'Blocker' && has('Light');
    if (!('height' in meaning || isFire || meaning.class === 'Ice') || !outline) continue;
    role.shapes++;
    // Whoever stands under a lintel is in front of the doorway's picture, threshold and all.
    const walkedUnder = 'elevation' in meaning && meaning.elevation >= BODY_HEIGHT.standing;
    role.foot = Math.max(role.foot, walkedUnder || isFire ? outline.box.top : outline.box.bottom);
    if ('broken' in meaning) role.broken ??= otherPicture('broken', meaning.broken);
    if (meaning.class === 'Door' || meaning.class === 'Container')
      role.opened ??= otherPicture('opened', meaning.opened);
  }
  return role.kind === 'standing' && role.shapes === 0 ? undefined : role;
}

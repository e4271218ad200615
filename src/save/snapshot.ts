// A game with enough about its maps to be fitted to them again after they have been edited.
import type { Adventure } from '../adventure/adventure.ts';
import type { Realm } from '../adventure/realm.ts';
import type { Level } from '../rules/level.ts';
import type { State } from '../rules/state.ts';
import type { Shape } from '../world/shape.ts';
import { digestOf } from './digest.ts';

/** How a map stood when the game was saved. */
export interface Survey {
  readonly place: string;
  readonly digest: string;
  /** What each shape that the state names by id was, and where. */
  readonly shapes: readonly (readonly [id: number, key: string])[];
}

export interface Snapshot {
  readonly adventure: Adventure;
  readonly surveys: readonly Survey[];
  /** The digest of the compiled story. */
  readonly story?: string;
}

const digests = new WeakMap<object, string>();

export function digestOnce(value: Level | { readonly text: string }): string {
  if (!digests.has(value)) digests.set(value, digestOf(value));
  return digests.get(value)!;
}

/** Says the same of a shape however the map's shapes are numbered. */
export function keyOf({ kind, name, elevation, outline: { box } }: Shape): string {
  return [
    kind,
    name,
    ...[elevation, box.left, box.top, box.right, box.bottom].map((metres) => metres.toFixed(2)),
  ].join(' ');
}

function surveyOf(place: string, level: Level, { terrain, wear }: State): Survey {
  const ids = new Set([
    ...level.doors.map(({ shape }) => shape),
    ...terrain.broken,
    ...Object.keys(wear).map(Number),
  ]);
  const shapes = [...ids].flatMap((id) => (level.shapes[id] ? [[id, keyOf(level.shapes[id])] as const] : []));
  return { place, digest: digestOnce(level), shapes };
}

export function snapshotOf(realm: Realm, adventure: Adventure): Snapshot {
  const surveys = [adventure, ...adventure.left].map(({ place, state }) =>
    surveyOf(place, realm.levels.get(place)!, state),
  );
  return { adventure, surveys, story: realm.script && digestOnce(realm.script.compiled) };
}

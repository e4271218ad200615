// Each side remembers doors and cover as it last saw them. Locks, carts, trains and what the story keeps away are public.
import { distance } from '../../geometry/point.ts';
import type { MapDraft } from '../state/draft.ts';
import type { State, PlayingSide, Terrain, TerrainMemory, RaisedCover } from '../state/state.ts';

/** Both sides know the map as it is. */
export function rememberAll(
  { openDoors, broken, raisedCover }: Terrain,
  wear: State['wear'],
): State['remembered'] {
  const memory = { openDoors, broken, raisedCover, wear };
  return { party: memory, enemy: memory };
}

// Cached so that the same terrain object comes back, which is what `Stage` looks its grids up by.
const derived = new WeakMap<TerrainMemory, { from: Terrain; terrain: Terrain }>();

/** The state with the map as a side remembers it. */
export function withKnownTerrain(state: State, side: PlayingSide): State {
  const memory = state.remembered[side];
  const { wear, ...shapes } = memory;
  let known = derived.get(memory);
  if (known?.from !== state.terrain)
    derived.set(memory, (known = { from: state.terrain, terrain: { ...state.terrain, ...shapes } }));
  return { ...state, terrain: known.terrain, wear };
}

export function inOnlyOne<T>(a: readonly T[], b: readonly T[]): T[] {
  if (a === b) return [];
  const [inA, inB] = [new Set(a), new Set(b)];
  return [...a.filter((one) => !inB.has(one)), ...b.filter((one) => !inA.has(one))];
}

function isSameCover(a: RaisedCover, b: RaisedCover): boolean {
  const alike = a.id === b.id && a.ability === b.ability && a.side === b.side && a.turns === b.turns;
  return alike && distance(a.at, b.at) === 0 && distance(a.facing, b.facing) === 0;
}

// Cached, as it is asked at every step of a walk.
const compared = new WeakMap<TerrainMemory, Pick<State, 'terrain' | 'wear'> & { ids: readonly number[] }>();

/** The ids of the shapes that are not as a side remembers them. */
export function misremembered({ terrain, wear, remembered }: State, side: PlayingSide): readonly number[] {
  const memory = remembered[side];
  let last = compared.get(memory);
  if (last?.terrain !== terrain || last.wear !== wear)
    compared.set(memory, (last = { terrain, wear, ids: [...differences(terrain, wear, memory)] }));
  return last.ids;
}

function differences(terrain: Terrain, wear: State['wear'], memory: TerrainMemory): Set<number> {
  const unmatched = (raisedCover: readonly RaisedCover[], others: readonly RaisedCover[]): number[] =>
    raisedCover.filter((cover) => !others.some((other) => isSameCover(cover, other))).map(({ id }) => id);
  return new Set([
    ...inOnlyOne(terrain.openDoors, memory.openDoors),
    ...inOnlyOne(terrain.broken, memory.broken),
    ...unmatched(terrain.raisedCover, memory.raisedCover),
    ...unmatched(memory.raisedCover, terrain.raisedCover),
    ...Object.keys(wear)
      .map(Number)
      .filter((id) => wear[id] !== memory.wear[id]),
  ]);
}

/** Updates a side's memory of some shapes. Lists are kept sorted, or their order would reveal what changed first. */
export function rememberShapes(draft: MapDraft, side: PlayingSide, ids: ReadonlySet<number>): void {
  if (ids.size === 0) return;
  const { terrain, wear, remembered } = draft.state;
  const old = remembered[side];
  const updated = <Item>(was: readonly Item[], now: readonly Item[], idOf: (item: Item) => number): Item[] =>
    [...was.filter((item) => !ids.has(idOf(item))), ...now.filter((item) => ids.has(idOf(item)))].sort(
      (a, b) => idOf(a) - idOf(b),
    );
  const memory = {
    openDoors: updated(old.openDoors, terrain.openDoors, Number),
    broken: updated(old.broken, terrain.broken, Number),
    raisedCover: updated(old.raisedCover, terrain.raisedCover, (cover) => cover.id),
    wear: Object.fromEntries(updated(Object.entries(old.wear), Object.entries(wear), ([id]) => Number(id))),
  };
  draft.set({ remembered: { ...remembered, [side]: memory } });
}

/** Raised cover fades by rules that both sides know, so what is remembered fades with the real thing. */
export function fadeCover(
  draft: MapDraft,
  fade: (raisedCover: readonly RaisedCover[]) => RaisedCover[],
): void {
  const { terrain, remembered } = draft.state;
  const faded = <Holder extends Pick<Terrain, 'raisedCover'>>(holder: Holder): Holder =>
    holder.raisedCover.length === 0 ? holder : { ...holder, raisedCover: fade(holder.raisedCover) };
  draft.set({
    terrain: faded(terrain),
    remembered: { party: faded(remembered.party), enemy: faded(remembered.enemy) },
  });
}

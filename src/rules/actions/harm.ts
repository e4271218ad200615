import { centreOf } from '../../geometry/outline.ts';
import type { Shape } from '../../world/shape.ts';
import { emitChanges } from '../perception/perception.ts';
import type { MapDraft } from '../state/draft.ts';
import { isUp } from '../state/unit.ts';
import type { State } from '../state/state.ts';
import { STRESS, addStress, mourn } from '../state/stress.ts';
import { leaveClue } from '../exploring/clues.ts';
import { makeSound } from '../perception/alarm.ts';
import { HEARD, unawareGuards } from '../perception/notice.ts';

/** Cover breaks when it has soaked this many times its `soak` in all. */
const SOAKS_TO_BREAK = 3;

export function toughnessOf(shape: Shape): number {
  if (shape.kind !== 'cover') return Infinity;
  return shape.brittle ? 0 : shape.soak * SOAKS_TO_BREAK;
}

/** `by` names the ability, status or zone that did it, unless it was an attack. */
export function wound(
  draft: MapDraft,
  name: string,
  damage: number,
  { by, critical = false }: { readonly by?: string; readonly critical?: boolean } = {},
): void {
  const before = draft.unit(name);
  if (!isUp(before)) return;
  const health = Math.max(0, before.health - damage);
  draft.update(name, { health });
  addStress(draft, name, (STRESS.wound * damage) / before.maxHealth);
  draft.emit({ type: 'hurt', unit: name, damage, critical, by });
  if (health === 0) takeOut(draft, name);
}

/** Someone falls, gives up or is knocked out. A guard leaves a body for the others to hear and to find. */
export function takeOut(draft: MapDraft, name: string, broken?: 'gave-up' | 'knocked-out'): void {
  const out = {
    health: 0,
    ap: 0,
    watching: false,
    statuses: [],
    walk: undefined,
    windUp: undefined,
    task: undefined,
    dragging: undefined,
    stress: 0,
  };
  const unit = draft.update(name, { ...out, broken });
  // Giving up is shouted, so it is known even of someone out of sight.
  if (broken === 'gave-up') draft.emit({ type: 'fell', unit: name, gaveUp: true }, () => true);
  else draft.emit({ type: 'fell', unit: name, ...(broken && { knockedOut: true }) });
  if (unit.side === 'enemy' && unawareGuards(draft.state).length > 0) {
    leaveClue(draft, { type: 'body', about: name });
    makeSound(draft, unit.at, broken ? HEARD.takedown : HEARD.fall);
  }
  mourn(draft, unit);
}

/** Whether so much more damage would break a shape. */
export function wouldBreak({ wear }: State, shape: Shape, damage: number): boolean {
  return damage > 0 && (wear[shape.id] ?? 0) + damage >= toughnessOf(shape);
}

export function wearDown(draft: MapDraft, id: number, damage: number): void {
  const { terrain, wear } = draft.state;
  const shape = draft.stage.shape(draft.state, id);
  if (!shape || damage <= 0 || toughnessOf(shape) === Infinity || terrain.broken.includes(id)) return;
  const worn = (wear[id] ?? 0) + damage;
  draft.set({ wear: { ...wear, [id]: worn } });
  if (worn >= toughnessOf(shape)) breakShapes(draft, [shape]);
}

export function breakShapes(draft: MapDraft, shapes: readonly Shape[]): void {
  if (shapes.length === 0) return;
  const { terrain } = draft.state;
  const ids = shapes.map(({ id }) => id);
  const raisedCover = terrain.raisedCover.filter(({ id }) => !ids.includes(id));
  const broken = [
    ...terrain.broken,
    ...ids.filter((id) => !terrain.raisedCover.some((cover) => cover.id === id)),
  ];
  draft.set({ terrain: { ...terrain, raisedCover, broken } });
  emitChanges(
    draft,
    shapes.map((shape) => ({
      shape,
      event: { type: 'broke', name: shape.name, material: shape.material, at: centreOf(shape.outline) },
    })),
  );
}

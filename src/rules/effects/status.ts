import type { Status } from '../../content/schema/abilities.ts';
import type { MapDraft } from '../state/draft.ts';
import { isImmune } from '../state/givers.ts';
import { isUp } from '../state/unit.ts';

export function setStatus(draft: MapDraft, name: string, status: string): void {
  const unit = draft.unit(name);
  if (!isUp(unit) || isImmune(draft.stage.content, unit, status)) return;
  const others = unit.statuses.filter((other) => other.name !== status);
  const { turns, interrupts, stacks, effects } = draft.stage.content.statuses[status]!;
  const count = Math.min(stacks, unit.statuses.length - others.length + 1);
  draft.update(name, {
    statuses: [...others, ...Array.from({ length: count }, () => ({ name: status, turns }))],
  });
  if (effects.some(({ type }) => type === 'harm')) {
    const { cause, state } = draft;
    const afflictedBy = state.afflictedBy.filter(([victim]) => victim !== name);
    draft.set({ afflictedBy: cause ? [...afflictedBy, [name, cause.unit]] : afflictedBy });
  }
  draft.emit({ type: 'status', unit: name, status });
  if (interrupts) interrupt(draft, name);
}

export function endStatuses(draft: MapDraft, name: string, cause: Status['until']): void {
  const { statuses } = draft.unit(name);
  const kept = statuses.filter((status) => draft.stage.content.statuses[status.name]!.until !== cause);
  if (kept.length < statuses.length) draft.update(name, { statuses: kept });
}

/** Ends a unit's overwatch and its wind-up. */
export function interrupt(draft: MapDraft, name: string): void {
  const { windUp } = draft.unit(name);
  draft.update(name, { watching: false, windUp: undefined });
  if (windUp) draft.emit({ type: 'interrupted', unit: name, ability: windUp.ability });
}

import type { MapDraft } from '../state/draft.ts';
import { isUp } from '../state/unit.ts';
import type { Forecast } from './change.ts';

export const forecastStatus: Forecast<'status'> = ({ units }, { status }) =>
  units.filter(isUp).map(({ name }) => ({ type: 'status', unit: name, status }));

export function setStatus(draft: MapDraft, name: string, status: string): void {
  const unit = draft.unit(name);
  if (!isUp(unit)) return;
  const others = unit.statuses.filter((other) => other.name !== status);
  const { turns } = draft.stage.content.statuses[status]!;
  draft.update(name, { statuses: [...others, { name: status, turns }] });
  draft.emit({ type: 'status', unit: name, status });
}

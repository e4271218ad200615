import type { Play } from '../play.ts';
import { isUp } from '../unit.ts';
import type { Forecast } from './change.ts';

export const forecastStatus: Forecast<'status'> = ({ units }, { status }) =>
  units.filter(isUp).map(({ name }) => ({ type: 'status', unit: name, status }));

export function setStatus(play: Play, name: string, status: string): void {
  const unit = play.unit(name);
  if (!isUp(unit)) return;
  const others = unit.statuses.filter((other) => other.name !== status);
  const { turns } = play.stage.content.statuses[status]!;
  play.update(name, { statuses: [...others, { name: status, turns }] });
  play.emit({ type: 'status', unit: name, status });
}

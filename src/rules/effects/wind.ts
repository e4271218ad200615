// What a map's wind does to smoke and fire.
import { moved } from '../../geometry/point.ts';
import type { Stage } from '../state/stage.ts';
import type { PlacedZone, State } from '../state/state.ts';
import { onFuelIn } from './fire-spread.ts';
import { shortOfWalls } from './scatter.ts';

/** Metres a round. */
export const WIND_SPEED = 3;

/** Where it would carry each of `zones`. Fire lights what is there, even if it stays where it is. */
export function downwindOf(
  stage: Stage,
  state: State,
  zones: readonly PlacedZone[],
): Map<PlacedZone, PlacedZone> {
  const { wind } = stage.level;
  const blown = zones.filter(({ name }) => {
    const { drifts, hides, spreads } = stage.content.zones[name]!;
    return wind && drifts && (hides || spreads);
  });
  const carried = (zone: PlacedZone): PlacedZone => ({
    ...zone,
    at: shortOfWalls(stage.world(state), zone.at, moved(zone.at, wind!, WIND_SPEED)),
  });
  return new Map(blown.map((zone) => [zone, carried(zone)]));
}

/** Of those that the wind reaches, the ones that go with it: each must last, and fire stays on what it is burning. */
export function carriedOf(stage: Stage, state: State, reached: readonly PlacedZone[]): PlacedZone[] {
  if (reached.length === 0) return [];
  const isOnFuel = onFuelIn(stage, state);
  return reached.filter((zone) => zone.turns > 1 && !isOnFuel(zone));
}

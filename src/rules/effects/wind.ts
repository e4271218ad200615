// What a map's wind does to smoke and fire.
import { moved } from '../../geometry/point.ts';
import type { Stage } from '../state/stage.ts';
import type { PlacedZone, State } from '../state/state.ts';
import { isOnFuel } from './fire-spread.ts';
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

/** Whether one that the wind reaches goes with it: it must last, and fire stays on what it is burning. */
export function isCarried(stage: Stage, state: State, zone: PlacedZone): boolean {
  return zone.turns > 1 && !(stage.content.zones[zone.name]!.spreads && isOnFuel(stage, state, zone));
}

import type { Adventure } from '../adventure/adventure.ts';
import { listOf } from '../rules/state/bag.ts';
import { digestOf } from './digest.ts';

/** What a replay must end in. The fields are picked, so that wording or a new field in the state cannot break one. */
export function outcomeDigest({ place, state, xp, dead, journal, ending }: Adventure): string {
  const { dice, tick, phase, round, turn, units, terrain, bag } = state;
  return digestOf([
    [place, dice, tick, phase, round, turn],
    units.map(({ name, side, at, stance, health, ap, alert }) => [
      name,
      side,
      at.x,
      at.y,
      stance,
      health,
      ap,
      alert,
    ]),
    [terrain.openDoors.length, terrain.lockedDoors.length, terrain.broken.length],
    [listOf(bag), xp, dead, journal.map(({ status }) => status), ending !== undefined],
  ]);
}

// What has been learnt of attacks from their real odds.
import type { Part } from '../shot/mark.ts';
import type { Stance } from '../world/measures.ts';
import type { Loadout } from './loadouts.ts';
import type { Spot } from './spots.ts';

/** Where an attack is made from, with what, and at whom. */
export interface Firing {
  readonly spot: Spot;
  readonly stance: Stance;
  readonly loadout: Loadout;
  /** Which of the position's foes. */
  readonly foe: number;
  readonly part: Part;
}

/** What cover really leaves of a shot's chance, and its risk to friends. */
export interface Check extends Firing {
  readonly cover: number;
  readonly risk: number;
}

export function checkOf(
  checks: readonly Check[],
  { spot, stance, loadout, foe, part }: Firing,
): Check | undefined {
  return checks.find(
    (one) =>
      one.spot === spot &&
      one.foe === foe &&
      one.stance === stance &&
      one.part === part &&
      one.loadout === loadout,
  );
}

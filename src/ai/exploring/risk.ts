// What it costs to be somewhere, given the guards that the party knows of.
import { distance, moved, type Point } from '../../geometry/point.ts';
import { secondsToBeSure } from '../../rules/exploring/suspicion.ts';
import { GAIT_SPEED } from '../../rules/exploring/walking.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import { GUARD_RANGE, type Lighting, lightingOf } from '../../rules/perception/light.ts';
import { footstepsOf, notices } from '../../rules/perception/notice.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { fighters, opponentSightings } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { Stance } from '../../world/measures.ts';
import { isFree } from '../../world/world.ts';

/** The faster first. */
const STANCES: readonly Stance[] = ['standing', 'crouched'];
/** Seconds for which a walking guard is expected to keep straight on. */
const LOOK_AHEAD = 2.5;
/** The suspicion that a second of audible footsteps counts as. They draw a guard, and turn them round. */
const FOOTSTEPS = 1;
/** Metres added to the reach of footsteps, as followers cut corners. */
const EARSHOT_MARGIN = 0.5;

/** Suspicion runs from 0 to 1, at which a guard raises the alarm. */
export class NoticeRisk {
  private readonly lighting: Lighting;
  private readonly guards: Unit[];
  /** The least stealthy member, in each stance. */
  private readonly walkers: Record<Stance, Pick<Unit, 'stance' | 'stealth'>>;
  private readonly caution: number;
  private readonly stances: readonly Stance[];

  /** `caution` is the seconds of walking that it is worth to avoid the alarm. */
  constructor(stage: Stage, known: Knowledge, caution: number, stances: readonly Stance[] = STANCES) {
    const stealth = Math.min(...fighters(known, 'party').map((unit) => unit.stealth));
    this.walkers = { standing: { stance: 'standing', stealth }, crouched: { stance: 'crouched', stealth } };
    this.lighting = lightingOf(stage, known);
    this.caution = caution;
    this.stances = stances;
    this.guards = opponentSightings(known, 'party').flatMap(({ unit }) => {
      const at = moved(unit.at, unit.facing, GAIT_SPEED.patrol * LOOK_AHEAD);
      return unit.walk && isFree(this.lighting.world, at) ? [unit, { ...unit, at }] : [unit];
    });
  }

  /** The least that a metre can cost, in seconds. */
  get leastToll(): number {
    return Math.min(...this.stances.map((stance) => 1 / GAIT_SPEED[stance]));
  }

  /** The suspicion that a second of walking here would raise, summed over the guards. */
  rate(at: Point, stance: Stance): number {
    const walker = this.walkers[stance];
    const earshot = stance === 'crouched' ? 0 : footstepsOf(walker) + EARSHOT_MARGIN;
    let rate = 0;
    for (const guard of this.guards) {
      const metres = distance(guard.at, at);
      if (metres > GUARD_RANGE) continue;
      if (metres < earshot) rate += FOOTSTEPS;
      if (notices(this.lighting, guard, { at, stance })) rate += 1 / secondsToBeSure(guard, walker, metres);
    }
    return rate;
  }

  /** What a metre here costs in one stance, in seconds. */
  tollIn(at: Point, stance: Stance): number {
    return (1 + (this.caution > 0 ? this.caution * this.rate(at, stance) : 0)) / GAIT_SPEED[stance];
  }

  /** The same, in the better stance. */
  toll(at: Point): number {
    let least = Infinity;
    for (const stance of this.stances)
      if (least > 1 / GAIT_SPEED[stance]) least = Math.min(least, this.tollIn(at, stance));
    return least;
  }
}

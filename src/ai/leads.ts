// Whom a side has to fight, as far as it knows.
import { kindsFor } from '../content/content.ts';
import { SKILL } from '../content/growth.ts';
import type { Point } from '../geometry/point.ts';
import { isTarget } from '../rules/objectives/targets.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { appearanceOf } from '../rules/perception/seen-unit.ts';
import { unitFrom } from '../rules/state/spawn.ts';
import type { Stage } from '../rules/state/stage.ts';
import { opposing, type PlayingSide, type Sighting } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';

/** An opponent, as last seen or heard. */
export interface Lead {
  readonly unit: Unit;
  /** `hidden`: may well be where it was. `gone`: that place is in sight, and empty. */
  readonly trace: 'visible' | 'hidden' | 'gone';
  /** Multiplies the worth of harming it. */
  readonly weight: number;
}

/** Someone who has only been heard is taken for the first kind of their side. */
function strangerAt({ content }: Stage, side: PlayingSide, at: Point): Unit {
  const kind = kindsFor(content, side)[0] ?? Object.keys(content.kinds)[0]!;
  const placement = { name: '', side, kind, at, skill: SKILL.usual, stance: 'standing', wait: 0 } as const;
  return appearanceOf({ ...unitFrom(content, placement, at, { x: 1, y: 0 }), alert: true, wary: true });
}

/** Its targets, in sight or not. */
export function leadsOf(stage: Stage, known: Knowledge): Sighting[] {
  const { side, sightings, heard } = known;
  return [
    ...sightings[side].filter(({ unit }) => isTarget(stage, known, side, unit)),
    ...heard[side].map(({ at, tick }) => ({
      unit: strangerAt(stage, opposing(side), at),
      visible: false,
      tick,
    })),
  ];
}

// Cover that goes off when it is struck.
import { burstAbilityOf } from '../content/content.ts';
import { effectsWorth } from '../content/effect-traits.ts';
import { withinReach } from '../geometry/buckets.ts';
import { centreOf } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Shape } from '../world/shape.ts';

export interface Keg {
  readonly shape: Shape;
  readonly at: Point;
  readonly radius: number;
  readonly damage: number;
}

/** Metres from someone within which kegs count, and how many of the nearest. */
const NEAR = { metres: 10, most: 3 } as const;

const onMaps = new WeakMap<Stage, (at: Point) => readonly Keg[]>();

function kegsOn({ content, level }: Stage): (at: Point) => readonly Keg[] {
  const kegs = level.shapes.flatMap((shape) => {
    const name = burstAbilityOf(content, shape.material);
    if (name === undefined) return [];
    const { radius, effects } = content.abilities[name]!;
    return { shape, at: centreOf(shape.outline), radius, damage: -effectsWorth(content, effects) };
  });
  return withinReach(kegs, NEAR.metres);
}

export function kegsNear(stage: Stage, { terrain }: State, people: readonly Unit[]): Keg[] {
  if (!onMaps.has(stage)) onMaps.set(stage, kegsOn(stage));
  const gone = new Set([...terrain.broken, ...terrain.absent]);
  const nearest = people.flatMap(({ at }) =>
    onMaps.get(stage)!(at)
      .filter((keg) => !gone.has(keg.shape.id) && distance(keg.at, at) <= NEAR.metres)
      .sort((a, b) => distance(a.at, at) - distance(b.at, at) || a.shape.id - b.shape.id)
      .slice(0, NEAR.most),
  );
  return [...new Set(nearest)];
}

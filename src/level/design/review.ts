import { type Problem, Problems } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';
import { checkFooting } from './footing.ts';
import { checkHazards } from './hazards.ts';
import { planOf } from './plan.ts';
import { checkReach } from './reach.ts';
import { checkUnderFire } from './under-fire.ts';
import { checkWalls } from './walls.ts';

const known = new WeakMap<LoadedMap, readonly Problem[]>();

/** The design mistakes of a map that plays. All are warnings. */
export function reviewMap(loaded: LoadedMap): readonly Problem[] {
  if (!known.has(loaded)) {
    const problems = new Problems();
    const plan = planOf(loaded, problems);
    for (const check of [checkFooting, checkUnderFire, checkWalls, checkReach, checkHazards]) check(plan);
    known.set(loaded, problems.list());
  }
  return known.get(loaded)!;
}

/** Whether a problem's message is about this file. */
export function isAbout({ message }: Problem, path: string): boolean {
  return message.startsWith(`${path}:`) || message.startsWith(`${path},`);
}

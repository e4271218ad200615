import { nearestOn } from '../geometry/outline.ts';
import { type Point, between, direction, distance } from '../geometry/point.ts';
import type { Refusal } from '../rules/commands.ts';
import { knowledgeOf } from '../rules/knowledge.ts';
import type { Stage } from '../rules/stage.ts';
import { type State, unitNamed } from '../rules/state.ts';
import { isUp } from '../rules/unit.ts';
import { sees } from '../visibility/full-check.ts';
import { glance } from '../visibility/glance.ts';
import { receive } from './bag.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { Errand } from './deeds.ts';
import { countOf } from '../rules/bag.ts';

/** Metres over which people talk, as across a counter, and at which a container can be opened. */
const REACH = { talk: 2.4, loot: 1.2 } as const;

/** Where the errand's person or container is, as seen from `from`. */
export function errandPlace(stage: Stage, state: State, errand: Errand, from: Point): Point | undefined {
  if (errand.type === 'talk') return unitNamed(state, errand.target)?.at;
  const container = stage.level.site?.containers.find(({ id }) => id === errand.container);
  return container && nearestOn(container.outline, from);
}

export function knotOf(stage: Stage, state: State, name: string): string | undefined {
  const unit = unitNamed(state, name);
  return unit?.side === 'neutral' && isUp(unit)
    ? stage.level.site?.cast.find((part) => part.name === name)?.dialogue
    : undefined;
}

/** All that can be told from the map alone. */
export function whyNoErrand(stage: Stage, state: State, errand: Errand): Refusal | undefined {
  const unit = unitNamed(state, errand.unit);
  const place = unit?.side === 'party' && isUp(unit) ? errandPlace(stage, state, errand, unit.at) : undefined;
  if (!unit || !place) return { reason: 'bad-order' };
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (errand.type === 'talk' && knotOf(stage, state, errand.target) === undefined)
    return { reason: 'nothing-to-say' };
  if (distance(unit.at, place) > REACH[errand.type]) return { reason: 'too-far' };
  const world = stage.world(state);
  const inReach =
    errand.type === 'talk'
      ? sees(world, unit.at, place)
      : glance(world, unit.at, between(unit.at, place, 0.95));
  return inReach ? undefined : { reason: 'too-far' };
}

export function runErrand(chapter: Chapter, errand: Errand): Outcome {
  const { play, site, adventure } = chapter;
  const refusal = whyNoErrand(play.stage, knowledgeOf(play.state, 'party'), errand);
  if (refusal) return refusal;
  const { at } = play.unit(errand.unit);
  const place = errandPlace(play.stage, play.state, errand, at)!;
  if (errand.type === 'talk') {
    play.update(errand.target, { facing: direction(place, at) });
    chapter.cue(knotOf(play.stage, play.state, errand.target));
  } else {
    const { id, key, items, knot } = site.containers.find((container) => container.id === errand.container)!;
    if (adventure.memory.absent.includes(id)) return { reason: 'bad-order' };
    if (key !== undefined && countOf(play.state.bag, key) === 0) return { reason: 'locked' };
    if (!chapter.spend(id)) return { reason: 'already-so' };
    if (Object.keys(items).length === 0 && knot === undefined) chapter.tell({ type: 'empty' });
    receive(chapter, items);
    chapter.cue(knot);
  }
  play.update(errand.unit, { facing: direction(at, place) });
  return undefined;
}

// Objectives, and the other properties that name a unit.
import { isSameName } from '../adventure/adventure.ts';
import { centreOf, ellipse } from '../geometry/outline.ts';
import type { Objective, Placement } from '../rules/state/level.ts';
import type { Piece } from './pieces.ts';
import type { Survey } from './survey.ts';

/** Metres round an Objective that is only a point or a line. */
const POINT_RADIUS = 2;

/** The name of the unit that a property refers to by id or by name. One that is not on the map is kept as typed. */
export function unitNameOf(
  reference: number | string | undefined,
  units: readonly Placement[],
  placed: readonly Piece[],
): string | undefined {
  if (!reference) return undefined;
  const isMeant = ({ name }: Placement, n: number): boolean =>
    placed[n]?.source.object?.id === reference || isSameName(name, String(reference));
  return units.find(isMeant)?.name ?? String(reference);
}

/** Undefined, with a warning, for one that lacks what its goal needs. */
export function objectiveOf(
  { problems }: Survey,
  id: string,
  { meaning, name, outline, where }: Piece,
  unit: string | undefined,
): Objective | undefined {
  if (meaning.class !== 'Objective') return undefined;
  const { goal, optional, done, failed } = meaning;
  const at = centreOf(outline);
  const isTimed = goal === 'hold' || goal === 'survive';
  const [rounds, within] = [(isTimed && meaning.rounds) || undefined, meaning.within || undefined];
  const lacks = isTimed && !rounds ? 'rounds' : goal === 'protect' && !unit ? 'unit' : undefined;
  if (lacks) {
    problems.warn(where, `an Objective to ${goal} needs "${lacks}", so this one is left out.`, at);
    return undefined;
  }
  if (!isTimed && meaning.rounds)
    problems.warn(where, `an Objective to ${goal} takes no "rounds". A time limit is "within".`, at);
  if (isTimed && unit) problems.warn(where, `an Objective to ${goal} takes no "unit".`, at);
  if (rounds && within && within < rounds)
    problems.warn(where, `this Objective takes ${rounds} rounds, but must be met within ${within}.`, at);
  const { left, right, top, bottom } = outline.box;
  const isArea = outline.closed && right > left && bottom > top;
  return {
    id,
    name,
    goal,
    outline: isArea ? outline : ellipse(at, POINT_RADIUS, POINT_RADIUS, 0.02),
    unit: isTimed ? undefined : unit,
    rounds,
    within,
    optional,
    done,
    failed,
  };
}

// Objectives, and the other properties that name a unit.
import { isSameName } from '../adventure/adventure.ts';
import { centreOf, ellipse, type Outline } from '../geometry/outline.ts';
import type { Objective, Placement } from '../rules/state/level.ts';
import { quoted } from '../tiled/problems.ts';
import type { Piece } from './pieces.ts';
import type { Survey } from './survey.ts';

/** Metres round an Objective that is only a point or a line. */
const POINT_RADIUS = 2;

/** Metres round the place to which a thing is brought. */
const WAY_OUT_RADIUS = 3;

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

/** Round the Start of that name. With none named: round the party's first member, or else the first Start. */
function wayOutOf(
  pieces: readonly Piece[],
  units: readonly Placement[],
  start?: string,
): Outline | undefined {
  const named = pieces.find(
    ({ meaning, name }) => meaning.class === 'Start' && isSameName(name, start ?? name),
  );
  const member = start === undefined ? units.find(({ side }) => side === 'party') : undefined;
  const at = member?.at ?? (named && centreOf(named.outline));
  return at && ellipse(at, WAY_OUT_RADIUS, WAY_OUT_RADIUS, 0.02);
}

/** Undefined, with a warning, for one that lacks what its goal needs. */
export function objectiveOf(
  { problems, pieces }: Survey,
  id: string,
  { meaning, name, outline, where }: Piece,
  unit: string | undefined,
  units: readonly Placement[],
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
  const wayOut = goal === 'fetch' ? wayOutOf(pieces, units, meaning.start) : undefined;
  if (goal === 'fetch' && !wayOut) {
    const wanted =
      meaning.start === undefined ? 'a party or a Start' : `a Start named ${quoted(meaning.start)}`;
    problems.warn(
      where,
      `an Objective to fetch needs ${wanted} to bring the thing to, so this one is left out.`,
      at,
    );
    return undefined;
  }
  if (goal !== 'fetch' && meaning.start !== undefined)
    problems.warn(where, `an Objective to ${goal} takes no "start".`, at);
  const takesUnit = !isTimed && goal !== 'fetch';
  if (!isTimed && meaning.rounds)
    problems.warn(where, `an Objective to ${goal} takes no "rounds". A time limit is "within".`, at);
  if (!takesUnit && unit) problems.warn(where, `an Objective to ${goal} takes no "unit".`, at);
  if (rounds && within && within < rounds)
    problems.warn(where, `this Objective takes ${rounds} rounds, but must be met within ${within}.`, at);
  const { left, right, top, bottom } = outline.box;
  const isArea = outline.closed && right > left && bottom > top;
  return {
    id,
    name,
    goal,
    outline: isArea ? outline : ellipse(at, POINT_RADIUS, POINT_RADIUS, 0.02),
    ...(wayOut && { wayOut }),
    unit: takesUnit ? unit : undefined,
    rounds,
    within,
    optional,
    done,
    failed,
  };
}

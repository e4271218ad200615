// What the map's objectives ask of one unit, on either side.
import { centreOf, type Outline } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { ObjectiveInForce } from '../rules/objectives/goals.ts';
import { lastKnown, markerOf, placeToFetch } from '../rules/objectives/markers.ts';
import { openObjectives, roundsLeftOf } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { inSight } from '../rules/perception/perception.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, unitNamed } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';

export interface Goal {
  /** Where to go, even under fire, and the metres from it that are near enough. */
  readonly place?: { readonly at: Point; readonly range: number; readonly area?: Outline };
  /** Where to go when no opponent's place is known. */
  readonly lead?: Point;
  /** The least urgency, or for one who has only to wait, the most. */
  readonly urgency?: { readonly least?: number; readonly most?: number };
  /** The opponent who matters most, and by how much harm to them is multiplied. */
  readonly mark?: { readonly name: string; readonly weight: number };
  /** The objective turns on this unit staying alive. */
  readonly precious?: boolean;
}

const MARK_WEIGHT = { objective: 1.7, hunted: 4 } as const;
/** Metres within which an escort stays. */
const GUARDING = 6;
const URGENCY = { errand: 0.35, assault: 0.6, lastRounds: 0.9 } as const;
/** With so few rounds left, it is now or never. */
const LAST_ROUNDS = 3;

/** Where a side last knew someone to be, or else where an objective marks them, unless it sees that place empty. */
function placeOf(stage: Stage, known: Knowledge, name: string): Point | undefined {
  const seen = lastKnown(known, name);
  if (seen) return seen.at;
  const isEmpty = (at: Point): boolean =>
    fighters(known, known.side).some((eye) => inSight(stage.world(known), eye.at, at));
  return openObjectives(stage, known)
    .filter(({ unit }) => unit === name)
    .map((objective) => markerOf(stage, known, objective)!)
    .find((at) => !isEmpty(at));
}

function forParty(stage: Stage, known: Knowledge, unit: Unit, objective: ObjectiveInForce): Goal {
  const { goal, outline, unit: name } = objective;
  const { toLimit = Infinity } = roundsLeftOf(objective);
  const urgency = { least: toLimit <= LAST_ROUNDS ? URGENCY.lastRounds : URGENCY.errand };
  const area = { at: centreOf(outline), range: 0, area: outline };
  const theirs = name === undefined ? undefined : placeOf(stage, known, name);
  const other = name === undefined ? undefined : unitNamed(known, name);
  switch (goal) {
    case 'reach': {
      if (other?.side === 'party' && other.name !== unit.name) return { lead: area.at };
      const waiting = placeToFetch(stage, known, objective);
      return { place: waiting ? { at: waiting, range: 1 } : area, urgency, precious: name === unit.name };
    }
    case 'hold':
      return { place: area, urgency: toLimit < Infinity ? urgency : undefined };
    case 'survive':
      return { lead: unit.at, urgency: { most: 0 } };
    case 'protect': {
      if (name === unit.name) return { precious: true };
      const isThreatened = known.sightings.party.some(
        (seen) => seen.visible && seen.unit.side === 'enemy' && isUp(seen.unit),
      );
      const isFar = theirs && isThreatened && distance(theirs, unit.at) > 2 * GUARDING;
      return isFar ? { place: { at: theirs, range: GUARDING } } : {};
    }
    case 'defeat':
      return name === undefined
        ? { urgency: toLimit < Infinity ? urgency : undefined }
        : {
            lead: theirs,
            mark: { name, weight: MARK_WEIGHT.objective },
            urgency: toLimit < Infinity ? urgency : undefined,
          };
  }
}

function forEnemy(stage: Stage, known: Knowledge, unit: Unit, objective: ObjectiveInForce): Goal {
  const { goal, outline, unit: name, held } = objective;
  const { toWait = Infinity } = roundsLeftOf(objective);
  const urgency = { least: toWait <= LAST_ROUNDS ? URGENCY.lastRounds : URGENCY.assault };
  const mark = name === undefined ? undefined : { name, weight: MARK_WEIGHT.objective };
  const at = centreOf(outline);
  switch (goal) {
    case 'reach':
      return { lead: at, mark };
    case 'hold':
      return held > 0
        ? { place: toWait <= 2 ? { at, range: 0, area: outline } : undefined, lead: at, urgency }
        : { lead: at };
    case 'survive':
      return { urgency };
    case 'protect':
      return { lead: placeOf(stage, known, name!), mark, urgency: toWait < Infinity ? urgency : undefined };
    case 'defeat':
      return name === unit.name ? { precious: true } : {};
  }
}

/** Only objectives that decide the fight count. Where two ask for different things, the one drawn first wins. */
export function goalOf(stage: Stage, known: Knowledge, unit: Unit): Goal {
  const goals = openObjectives(stage, known)
    .filter(({ optional }) => !optional)
    .map((objective) => (known.side === 'party' ? forParty : forEnemy)(stage, known, unit, objective));
  const prey = unit.hunts === undefined ? undefined : unitNamed(known, unit.hunts);
  if (unit.hunts !== undefined && (!prey || isUp(prey)))
    goals.unshift({
      lead: placeOf(stage, known, unit.hunts),
      mark: { name: unit.hunts, weight: MARK_WEIGHT.hunted },
    });
  const first = <Key extends keyof Goal>(key: Key): Goal[Key] => goals.find((goal) => goal[key])?.[key];
  return {
    place: first('place'),
    lead: first('lead'),
    urgency: first('urgency'),
    mark: first('mark'),
    precious: first('precious'),
  };
}

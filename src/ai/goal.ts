// What the map's objectives ask of one unit, on either side.
import { centreOf, encloses, type Outline } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { metresFor } from '../rules/actions/move.ts';
import { GOAL_RULES, standsIn, type ObjectiveInForce } from '../rules/objectives/goals.ts';
import { lastKnown, markerOf, placeToFetch } from '../rules/objectives/markers.ts';
import { openObjectives, roundsLeftOf } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { inSight } from '../rules/perception/sight.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, opponentPlaces, unitNamed } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { cutOff, metresOutside } from './runners.ts';

export interface Goal {
  /** Where to go, even under fire, and the metres from it that are near enough. */
  readonly place?: {
    readonly at: Point;
    readonly range: number;
    /** Points for each metre nearer. */
    readonly pull: number;
    /** An area to be in, and the points for being in it. */
    readonly area?: { readonly outline: Outline; readonly worth: number };
  };
  /** Where to meet an opponent, if not where they are. */
  readonly meet?: (foe: Unit) => Point;
  /** Where to go when no opponent's place is known. */
  readonly lead?: Point;
  /** The least urgency, or for one who has only to wait, the most. */
  readonly urgency?: { readonly least?: number; readonly most?: number };
  /** The opponent who matters most, and by how much harm to them is multiplied. */
  readonly mark?: { readonly name: string; readonly weight: number };
  /** The objective turns on this unit staying alive, so it hangs back. */
  readonly precious?: boolean;
}

const MARK_WEIGHT = { objective: 1.7, precious: 2.5, hunted: 4 } as const;
/** Metres within which an escort stays. */
const GUARDING = 6;
const URGENCY = { errand: 0.35, assault: 0.6, lastRounds: 0.9 } as const;
/** With so few rounds left, it is now or never. */
const LAST_ROUNDS = 3;
/**
 * Points a metre towards a place: usually; on a run, with more for each opponent to one of the party beyond `even`; and
 * when this turn can end it.
 */
const PULL = { usual: 1.2, run: 0.9, outnumbered: 3, even: 2, home: 30 } as const;
/** Points for being in an area: when it turns on this unit, and otherwise. */
const IN_AREA = { needed: 45, spare: 6 } as const;

function placeIn({ outline }: ObjectiveInForce, pull: number, worth: number): Goal['place'] {
  return { at: centreOf(outline), range: 0, pull, area: { outline, worth } };
}

/** The worse the odds in a fight, the more there is to be said for running. */
function runTo(known: Knowledge, unit: Unit, objective: ObjectiveInForce): Goal['place'] {
  const party = fighters(known, 'party');
  const runner = objective.carrier ?? objective.unit;
  const runners = runner === undefined ? party : [unit];
  const isLastTurn =
    (runner ?? unit.name) === unit.name &&
    runners.every((one) => metresOutside(objective, one.at) < metresFor({ ...one, stance: 'standing' }));
  const odds = opponentPlaces(known, 'party').length / party.length;
  return placeIn(
    objective,
    isLastTurn ? PULL.home : PULL.run + PULL.outnumbered * Math.max(0, odds - PULL.even),
    isLastTurn ? IN_AREA.needed : IN_AREA.spare,
  );
}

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
  const theirs = name === undefined ? undefined : placeOf(stage, known, name);
  const other = name === undefined ? undefined : unitNamed(known, name);
  switch (goal) {
    case 'reach': {
      if (other?.side === 'party' && other.name !== unit.name) return { lead: centreOf(outline) };
      const waiting = placeToFetch(stage, known, objective);
      return {
        place: waiting ? { at: waiting, range: 1, pull: PULL.usual } : runTo(known, unit, objective),
        urgency,
        precious: name === unit.name,
      };
    }
    case 'fetch': {
      const { carrier } = objective;
      if (carrier === undefined) return { place: placeIn(objective, PULL.run, IN_AREA.spare), urgency };
      return { place: runTo(known, unit, objective), urgency, precious: carrier === unit.name };
    }
    case 'hold': {
      const isKept = fighters(known, 'party').some((one) => one !== unit && encloses(outline, one.at));
      const place = placeIn(objective, PULL.usual, isKept ? IN_AREA.spare : IN_AREA.needed);
      return { place, urgency: toLimit < Infinity ? urgency : undefined };
    }
    case 'survive':
      return { lead: unit.at, urgency: { most: 0 } };
    case 'protect': {
      if (name === unit.name) return { precious: true };
      const isThreatened = known.sightings.party.some(
        (seen) => seen.visible && seen.unit.side === 'enemy' && isUp(seen.unit),
      );
      const isFar = theirs && isThreatened && distance(theirs, unit.at) > 2 * GUARDING;
      return isFar ? { place: { at: theirs, range: GUARDING, pull: PULL.usual } } : {};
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
  const { goal, outline, held } = objective;
  const name = objective.carrier ?? objective.unit;
  const { toWait = Infinity } = roundsLeftOf(objective);
  const urgency = { least: toWait <= LAST_ROUNDS ? URGENCY.lastRounds : URGENCY.assault };
  const mark = name === undefined ? undefined : { name, weight: MARK_WEIGHT.objective };
  const at = centreOf(outline);
  const isContested = standsIn(known, 'enemy', objective) && !encloses(outline, unit.at);
  const contest = placeIn(objective, PULL.usual, isContested ? IN_AREA.spare : IN_AREA.needed);
  switch (goal) {
    case 'fetch':
    case 'reach': {
      if (goal === 'fetch' && name === undefined) return { lead: at };
      const { urgency: share, meet, haveArrived } = cutOff(known, objective);
      const place = haveArrived ? contest : undefined;
      return { place, lead: at, urgency: { least: share * URGENCY.lastRounds }, meet, mark };
    }
    case 'hold': {
      if (held === 0) return { lead: at };
      return { place: toWait <= 2 ? contest : undefined, lead: at, urgency };
    }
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
    meet: first('meet'),
    urgency: first('urgency'),
    mark: first('mark'),
    precious: first('precious'),
  };
}

/** Multiplies the worth of harming an opponent. */
export function weightOf({ mark }: Goal, { name }: Unit): number {
  return name === mark?.name ? mark.weight : 1;
}

/** Those of a side on whom an objective turns, and by how much harm to them is multiplied. */
export function livesAtStake(stage: Stage, known: Knowledge): Map<string, number> {
  return new Map(
    openObjectives(stage, known).flatMap(({ goal, unit, optional }) =>
      unit !== undefined && !optional && GOAL_RULES[goal].guardsUnit === (known.side === 'party')
        ? [[unit, MARK_WEIGHT.precious]]
        : [],
    ),
  );
}

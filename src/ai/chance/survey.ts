// A side's knowledge, measured. It is plain JSON and depends on no weight, so a fit can keep it and try any weights on it.
import { asksForLight } from '../../content/schema/environments.ts';
import { distance } from '../../geometry/point.ts';
import { isConnected } from '../../rules/actions/movement.ts';
import { tasksOf } from '../../rules/objectives/progress.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import { inSight } from '../../rules/perception/sight.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { opposing, type PlayingSide } from '../../rules/state/state.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { buildOf, speedOf, type FighterBuild } from './build.ts';
import { isCutOff, surveyGoal, type GoalSurvey, type Placed } from './goals.ts';
import { damageFromHere } from './ground.ts';
import { opponentsOf, type Roster } from './roster.ts';

export interface FighterSurvey extends FighterBuild {
  /** `unaware` is a guard who has not joined the fight, and `missing` someone known only from the roster. */
  readonly presence: 'fighting' | 'unaware' | 'missing' | 'reserve';
  /** Damage that it can do in a turn from where it stands. */
  readonly fire: number;
  /** Turns until it can be at the nearest opponent, or until it arrives. */
  readonly away: number;
}

export interface ChanceSurvey {
  readonly side: PlayingSide;
  /** Those who stand: first the ones with a place, then reserves, and then the missing. */
  readonly party: readonly FighterSurvey[];
  readonly enemy: readonly FighterSurvey[];
  /** Without a roster, the counts from which to guess at unseen opponents. `own` and `met` include the fallen. */
  readonly unlisted?: { readonly own: number; readonly met: number };
  /** The party has no way to an area that it must get to or, with no objective, to any enemy. */
  readonly barred: boolean;
  /** The open objectives that win the game. */
  readonly goals: readonly GoalSurvey[];
  /** 1 with all the party's turn to come, and 0 with all the enemy's. It moves as AP is spent. */
  readonly initiative: number;
  readonly round: number;
  readonly pitched: boolean;
  readonly exploring: boolean;
  readonly darkness: number;
  readonly place: readonly PlaceRule[];
}

/** The rules of a place that make a difference to a whole fight. */
export type PlaceRule = 'dark' | 'tracks' | 'train';

function placeRulesOf({ environment, level }: Stage): PlaceRule[] {
  const holds = { dark: asksForLight(environment), tracks: environment?.tracks, train: level.trains };
  return (['dark', 'tracks', 'train'] as const).filter((rule) => holds[rule]);
}

/** Metres to an opponent, for someone who knows of none. */
export const USUAL_GAP = 16;

function initiativeOf({ phase, turn }: Knowledge, placed: Placed): number {
  if (phase === 'exploring') return 1;
  const movers = placed[turn].filter(({ alert }) => alert);
  const all = movers.reduce((sum, { maxAp }) => sum + maxAp, 0);
  const left = all > 0 ? Math.min(1, movers.reduce((sum, { ap }) => sum + ap, 0) / all) : 1;
  return turn === 'party' ? left : 1 - left;
}

export function surveyOf(stage: Stage, known: Knowledge, roster?: Roster): ChanceSurvey {
  const { met, missing } = opponentsOf(stage.content, known, roster);
  const own = [...known.units, ...known.reserves].filter(({ side }) => side === known.side);
  const coming = new Set(known.reserves.map(({ name }) => name));
  const visible = new Set(known.units.map(({ name }) => name));
  const standing = [...own, ...met].filter(isUp);
  const onMap = (side: PlayingSide): Unit[] =>
    standing.filter((unit) => unit.side === side && !coming.has(unit.name));
  const placed = { party: onMap('party'), enemy: onMap('enemy') };

  const canGetAt = ({ at }: Unit, others: readonly Unit[]): boolean =>
    others.some((other) => isConnected(stage, known, at, other.at));
  const present = (unit: Unit, opponents: readonly Unit[]): FighterSurvey => {
    const gaps = opponents.map(({ at }) => distance(unit.at, at));
    const build = buildOf(stage, known, unit);
    const isStranded = build.melee && !unit.sidearm && opponents.length > 0 && !canGetAt(unit, opponents);
    return {
      ...build,
      ...(isStranded && { damage: 0, abilityDamage: 0 }),
      presence: unit.alert ? 'fighting' : 'unaware',
      fire: unit.alert ? damageFromHere(stage, known, unit, opponents) : 0,
      away: (gaps.length > 0 ? Math.min(...gaps) : USUAL_GAP) / speedOf(unit),
    };
  };
  const absent = (unit: Unit, presence: 'missing' | 'reserve', away: number): FighterSurvey => ({
    ...buildOf(stage, known, unit),
    presence,
    fire: 0,
    away,
  });
  const squad = (side: PlayingSide): FighterSurvey[] => [
    ...placed[side].map((unit) => present(unit, placed[opposing(side)])),
    ...standing
      .filter((unit) => unit.side === side && coming.has(unit.name))
      .map((unit) => absent(unit, 'reserve', Math.max(0, (unit.arrives ?? 0) - known.round) + 1)),
    ...missing
      .filter((unit) => unit.side === side)
      .map((unit) => absent(unit, 'missing', USUAL_GAP / speedOf(unit))),
  ];
  // The AP of someone out of sight is as it was when they were last seen.
  const seenOf = (side: PlayingSide): Unit[] => placed[side].filter(({ name }) => visible.has(name));
  const [party, enemy] = [squad('party'), squad('enemy')];
  const tasks = tasksOf(stage, known).filter(({ status }) => status === 'open');
  const sees = (unit: Unit): boolean =>
    placed.enemy.some(({ at }) => inSight(stage.world(known), unit.at, at));
  const isBarred =
    tasks.length > 0
      ? tasks.some((task) => isCutOff(stage, known, task, placed.party))
      : placed.enemy.length > 0 && !placed.party.some((unit) => canGetAt(unit, placed.enemy) || sees(unit));
  return {
    side: known.side,
    party,
    enemy,
    barred: isBarred && known.rules.winnable && placed.party.length > 0,
    unlisted: roster ? undefined : { own: own.length, met: met.length },
    goals: tasks.map((objective) => surveyGoal(stage, known, objective, placed)),
    initiative: initiativeOf(known, { party: seenOf('party'), enemy: seenOf('enemy') }),
    round: known.round,
    pitched: !known.rules.sneaking,
    exploring: known.phase === 'exploring',
    darkness: stage.level.darkness ?? 0,
    place: placeRulesOf(stage),
  };
}

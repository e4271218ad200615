// From a survey to a chance. The party has two ways to win: by beating the enemy, or by meeting its goals in spite of them.
import { exp } from '../../geometry/exact.ts';
import { clamp } from '../../geometry/point.ts';
import { type Force, USUAL_FIGHTER, forceOf } from './forces.ts';
import type { GoalSurvey } from './goals.ts';
import type { ChanceSurvey } from './survey.ts';
import type { ChanceWeights } from './weights.ts';

interface Sides {
  readonly party: Force;
  readonly enemy: Force;
}

/** No game is certain until it is over. */
const LEAST_CHANCE = 0.005;
const MOST_LOG_ODDS = 30;
/** Power that keeps a side with nobody in it from dividing by 0. */
const TRACE = 0.05;
/** Log odds of being in time, for each round to spare. No sample has a time limit, so this is not fitted. */
const PER_ROUND_TO_SPARE = 2;

export function fromLogOdds(logOdds: number): number {
  return 1 / (1 + exp(-clamp(logOdds, -MOST_LOG_ODDS, MOST_LOG_ODDS)));
}

/** From -1 to 1: how much of the two the first is. */
function balance(ours: number, theirs: number): number {
  return (ours - theirs) / (ours + theirs + TRACE);
}

/** Log odds that the place's own rules add to the fight, or to meeting a goal. */
function placeEdge({ place }: ChanceSurvey, weights: ChanceWeights, to: 'fight' | 'goal'): number {
  return place.reduce((sum, rule) => sum + weights[rule][to], 0);
}

/** Log odds. Each side first takes the fire that is already on it, and more of it if the other moves next. */
function fightLead(survey: ChanceSurvey, { party, enemy }: Sides, { fight: w }: ChanceWeights): number {
  const after = ({ power, takes }: Force, { fire }: Force, itsTurn: number): number =>
    power / (1 + (fire * (w.fireLater + w.fireNow * itsTurn)) / (takes + TRACE));
  const { initiative } = survey;
  const ours = after(party, enemy, 1 - initiative) * (1 + w.turn * initiative);
  const theirs = after(enemy, party, initiative) * (1 + w.turn * (1 - initiative));
  const edge =
    (survey.exploring ? w.unseen : 0) +
    (survey.pitched ? 0 : w.sneaking) +
    (survey.side === 'enemy' ? w.enemyView : 0);
  return edge + w.lead * (Math.sqrt(ours) - Math.sqrt(theirs)) + w.balance * balance(ours, theirs);
}

/** The power that can be brought against the party before the goal is met, which takes so many `turns`. */
function threatTo(
  goal: GoalSurvey,
  turns: number,
  survey: ChanceSurvey,
  enemy: Force,
  { threat: w }: ChanceWeights,
): number {
  let threat = w.missing * enemy.guessed * turns;
  survey.enemy.forEach(({ presence, away }, n) => {
    const { power } = enemy.fighters[n]!;
    if (presence === 'reserve') threat += w.reserve * power * Math.max(0, turns - away);
    else if (presence === 'missing') threat += w.missing * power * turns;
    else threat += power * turns * (presence === 'unaware' ? w.unaware : 1) * (w.aside + goal.inTheWay[n]!);
  });
  return threat + w.fire * enemy.fire * Math.min(1, turns);
}

/** Log odds. The party is as easy to notice as the least stealthy of it. */
function concealment({ party, darkness }: ChanceSurvey, { threat: w }: ChanceWeights): number {
  const stealth = party.length > 0 ? Math.min(...party.map((one) => one.stealth)) : 1;
  return w.darkness * darkness + w.stealth * (stealth - 1);
}

/** The chances of meeting it with the enemy still in the field, and of not failing it, whichever way the party goes. */
function goalChances(
  goal: GoalSurvey,
  survey: ChanceSurvey,
  { party, enemy }: Sides,
  weights: ChanceWeights,
): { met: number; notFailed: number } {
  const { threat: shared, named, [goal.goal]: w } = weights;
  const walk = goal.walk ?? shared.unknownWalk;
  const health = TRACE + (goal.named?.health ?? named.unknownHealth) / USUAL_FIGHTER.health;
  const underFire = (goal.named?.underFire ?? 0) / USUAL_FIGHTER.health;
  const toFell =
    goal.goal === 'defeat'
      ? (named.toFell * health) / (TRACE + party.power + named.fireOnTarget * underFire)
      : 0;
  // Even a short walk that is left over takes the enemy's whole turn.
  const turns = walk + (shared.lastStep * walk) / (walk + TRACE) + goal.wait + toFell;
  const danger =
    threatTo(goal, turns, survey, enemy, weights) / (TRACE + party.takes + shared.power * party.power);
  const met = fromLogOdds(
    w.base -
      w.danger * Math.sqrt(danger) -
      w.walk * Math.sqrt(walk) -
      (goal.contested ? w.contested : 0) +
      (survey.exploring ? w.unseen + concealment(survey, weights) : 0) +
      (survey.pitched ? shared.pitched : 0) +
      placeEdge(survey, weights, 'goal'),
  );
  const toClient = named.dangerToClient * danger + named.fireOnClient * underFire * Math.min(1, turns);
  const lives = goal.goal === 'protect' ? 1 / (1 + toClient / health) : 1;
  const inTime =
    goal.limit === undefined ? 1 : fromLogOdds(PER_ROUND_TO_SPARE * (goal.limit - Math.max(walk, goal.wait)));
  return { met, notFailed: lives * inTime };
}

export function chanceFrom(survey: ChanceSurvey, weights: ChanceWeights): number {
  const sides = { party: forceOf(survey, 'party', weights), enemy: forceOf(survey, 'enemy', weights) };
  const { goals } = survey;
  let lead = fightLead(survey, sides, weights) + placeEdge(survey, weights, 'fight');
  let [allMet, noneFailed] = [goals.length > 0 ? 1 : 0, 1];
  for (const goal of goals) {
    const { met, notFailed } = goalChances(goal, survey, sides, weights);
    lead += weights[goal.goal].fight / goals.length;
    allMet *= met;
    noneFailed *= notFailed;
  }
  const chance = Number(!survey.barred) * noneFailed * (1 - (1 - fromLogOdds(lead)) * (1 - allMet));
  return LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * chance;
}

// Plays out the rest of a squad's turn on the light state, one unit after another, and gives what it comes to.
import { isTarget } from '../rules/objectives/targets.ts';
import { unitNamed } from '../rules/state/state.ts';
import { isUp } from '../rules/state/unit.ts';
import { healthAfter } from './ground.ts';
import { lifeToSide, type Position } from './position.ts';
import { addScores, total, type Scores } from './scores.ts';
import type { Situation } from './situation.ts';
import type { Spot } from './spots.ts';
import { nextToAct, pressureOf, squadOf, targetsFor, type Actor } from './squad.ts';
import { bestTurn, type Turn } from './turn.ts';
import { afterHarm, meanOf, meanWound } from './worth.ts';

/** Multiplies the worth of harm that a side does to itself, or to a bystander. */
const OWN_WOUND = 2.5;

function takeTurn({ squad, index }: Actor, { salvo, post }: Turn): void {
  squad.bodies[index] = post.spot.at;
  squad.hasActed[index] = true;
  squad.harms[index] = post.harms;
  if (!salvo) return;
  const { foe, count, hit, wound, relief } = salvo;
  const damage = Math.round(meanWound(wound));
  for (let n = 0; n < count; n++) squad.health[foe] = afterHarm(squad.health[foe]!, damage, hit);
  squad.danger[foe]! -= relief;
}

/** The parts of a turn's score, but for those that turn on where everyone else ends. */
export function ownScores({ salvo, post, last, lastWorth, effort }: Turn): Scores {
  const { advance, spacing, ground } = post.place;
  return {
    offence: salvo?.offence ?? 0,
    crossfire: salvo?.crossfire ?? 0,
    flank: post.flank,
    overwatch: last === 'overwatch' ? lastWorth : 0,
    aid: last === 'reload' ? lastWorth : 0,
    advance,
    spacing,
    ground,
    effort,
  };
}

/** What the set-ups have done to people's health, on both sides. */
function livesIn(situation: Situation, { known, foes }: Position): Scores {
  const { stage } = situation;
  let [aid, crossfire] = [0, 0];
  for (const before of situation.known.units) {
    const unit = unitNamed(known, before.name)!;
    if (unit.health === before.health && unit.statuses === before.statuses) continue;
    if (isTarget(stage, situation.known, known.side, before)) continue;
    const life = lifeToSide(situation, before);
    const [was, is] = [before, unit].map((one) => (isUp(one) ? life(healthAfter(situation, one)) : 0));
    if (is! < was!) crossfire += OWN_WOUND * (is! - was!);
    else if (unit.side === known.side) aid += is! - was!;
  }
  return { aid, crossfire, offence: -foes.reduce((sum, { health, life }) => sum + meanOf(health, life), 0) };
}

export interface TurnValue {
  readonly scores: Scores;
  readonly score: number;
}

/** Each unit's best spots, by its name. */
export type Shortlists = Map<string, readonly Spot[]>;

/**
 * `order` names those who have yet to act. With none, it is what the position is worth as it stands. A unit keeps to its
 * shortlist, and is given one if it has none.
 */
export function playOutTurn(
  situation: Situation,
  position: Position,
  order: readonly string[] = [],
  shortlists: Shortlists = new Map(),
): TurnValue {
  const { foes, friends } = position;
  const squad = squadOf(situation, position, order);
  const scores = { ground: 0, exposure: 0, ...livesIn(situation, position) };
  for (const name of order) {
    const index = friends.findIndex(({ unit }) => unit.name === name);
    if (index < 0) continue;
    const actor = nextToAct(situation, position, squad, index, shortlists.get(name));
    const bySpot = shortlists.has(name) ? undefined : new Map<Spot, number>();
    const turn = bestTurn(actor, bySpot);
    if (bySpot) {
      const best = [...bySpot].sort((a, b) => b[1] - a[1]).slice(0, situation.mind.shortlist);
      shortlists.set(
        name,
        best.map(([spot]) => spot),
      );
    }
    addScores(scores, ownScores(turn));
    scores.exposure += turn.drawn;
    takeTurn(actor, turn);
  }
  for (const { unit, ground } of friends) if (!order.includes(unit.name)) scores.ground += ground(unit.at);
  foes.forEach(({ threat }, foe) => {
    const pressure = pressureOf(situation.mind.weights.spread, targetsFor(squad, foe), 0);
    scores.exposure -= squad.danger[foe]! * (pressure + threat.progress);
  });
  return { scores, score: total(scores) };
}

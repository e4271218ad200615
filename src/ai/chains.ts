// A chain of set-ups: the position that it leads to, and what the turn would then come to.
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { State } from '../rules/state/state.ts';
import { playOutTurn, type Shortlists, type TurnValue } from './play-out.ts';
import { positionOf, type Position } from './position.ts';
import { addScores, total, type Scores } from './scores.ts';
import { stateBefore, type SetUp } from './set-ups.ts';
import type { Situation } from './situation.ts';
import { drawnOn } from './turn.ts';

export interface Chain extends TurnValue {
  readonly position: Position;
  /** The chain without its last link, and that link. */
  readonly before?: Chain;
  readonly setUp?: SetUp;
  /** What its set-ups cost, and lose by not going as intended. */
  readonly costs: Scores;
  /** No link of it needs the real odds. */
  readonly isChecked: boolean;
}

/** What one search holds to throughout. `order` names the squad, in the order in which it would act. */
export interface Search {
  readonly situation: Situation;
  readonly order: readonly string[];
  readonly shortlists: Shortlists;
}

/** Points that each set-up must gain, as each costs the player time. */
const LEAST_GAIN = 0.5;

/** What its last link adds. */
export function gainOf({ score, before }: Chain): number {
  return before ? score - before.score : 0;
}

/** Whether its last set-up may pay only by way of another: it moved someone, left a zone, or gave AP. */
export function isOpening({ position: { known }, before, setUp }: Chain): boolean {
  const was = before!.position.known;
  const { spot, command } = setUp!;
  return (
    known.zones.some((zone) => !was.zones.includes(zone)) ||
    known.units.some(
      ({ name, at, ap }, n) =>
        at !== (name === command.unit ? spot : was.units[n]!).at || ap > was.units[n]!.ap,
    )
  );
}

/**
 * It goes on from the way that is intended. With `real` every other way is valued too; without, each is taken to keep a
 * share of the gain. Undefined if the rules refuse it.
 */
export function extended(
  { situation, order, shortlists }: Search,
  before: Chain,
  setUp: SetUp,
  real = false,
): Chain | undefined {
  const { actor, spot, keep, isRisky, kept } = setUp;
  const ways = setUp.ways(stateBefore(setUp), real)[Symbol.iterator]();
  const first = ways.next();
  if (first.done) return undefined;
  const after = (state: State): Position => positionOf(situation, state as Knowledge);
  const position = after(first.value.state);
  const played = playOutTurn(situation, position, order, shortlists);
  const walked = situation.mind.weights.effort * actor.member.metres(actor.from, spot);
  const drawn = spot === actor.from ? 0 : drawnOn(actor, actor.from, spot);
  const costs = addScores({ effort: -keep - walked - LEAST_GAIN, exposure: -drawn }, before.costs);
  const astray = 1 - first.value.chance;
  if (real && astray > 0) {
    addScores(costs, playOutTurn(situation, position).scores, -astray);
    for (let way = ways.next(); !way.done; way = ways.next())
      addScores(costs, playOutTurn(situation, after(way.value.state)).scores, way.value.chance);
  } else if (astray > 0 && played.score + total(before.costs) > before.score) {
    addScores(
      costs,
      addScores(addScores({ ...played.scores }, before.costs), before.scores, -1),
      -astray * (1 - kept),
    );
  }
  const scores = addScores({ ...played.scores }, costs);
  const isChecked = before.isChecked && (real || astray === 0 || !(isRisky || situation.mind.thorough));
  return { position, before, setUp, costs, scores, score: total(scores), isChecked };
}

/** The same chain with every link on real odds. */
export function withRealOdds(within: Search, chain: Chain): Chain | undefined {
  if (chain.isChecked) return chain;
  const before = withRealOdds(within, chain.before!);
  return before && extended(within, before, chain.setUp!, true);
}

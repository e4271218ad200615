// What is kept of a sample fight: a line of the log.
import { rosterOf } from '../../src/ai/chance/roster.ts';
import { surveyOf } from '../../src/ai/chance/survey.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { PLAYING_SIDES, isOver, opposing } from '../../src/rules/state/state.ts';
import { playSample } from './samples.ts';

/** One turn in this many is kept, up to the last. A fixed number from each fight would favour short fights. */
const TURNS = { oneIn: 3, last: 24 };
const DIGITS = 4;

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(DIGITS)) : value);

function momentOf(stage, start, state) {
  const healthOf = (side) =>
    [...state.units, ...state.reserves].reduce(
      (sum, unit) => sum + (unit.side === side ? unit.health : 0),
      0,
    );
  const surveys = PLAYING_SIDES.flatMap((side) =>
    [rosterOf(start, opposing(side)), undefined].map((roster) =>
      surveyOf(stage, knowledgeOf(state, side), roster),
    ),
  );
  return { health: PLAYING_SIDES.map(healthOf), surveys: JSON.parse(JSON.stringify(surveys, rounded)) };
}

/** The start and then some later turns, each with the sides' true health and four surveys: the party's with the roster first. */
function momentsOf(seed, stage, states) {
  const isKept = (state, n) =>
    n === 0 || (n <= TURNS.last && (n + seed) % TURNS.oneIn === 0 && !isOver(state));
  return states.filter(isKept).map((state) => momentOf(stage, states[0], state));
}

export async function recordSample(library, seed) {
  const turns = [];
  const result = await playSample(library, seed, (stage, state) => turns.push({ stage, state }));
  const states = turns.map(({ state }) => state);
  return { ...result, moments: momentsOf(seed, turns[0].stage, states) };
}

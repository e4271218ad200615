// Finds the handicap at which `elite` wins a ticket about as often as it should, by playing it.
import { fromLogOdds } from '../../src/ai/chance/model.ts';
import { drawTicket, startOfTicket } from '../../src/jobs/daily/draw.ts';
import { playMap } from '../../src/simulator/play-map.ts';
import { aiPlayer } from '../../src/simulator/players.ts';

/** Log odds: of the win that is wanted, lost to each point of handicap, and that clauses and `elite` add to the house's. */
const LOG_ODDS = { wanted: -0.25, perHandicap: 0.3, edge: 1 };
/** Points of handicap by which the house's price may mislead. */
const DOUBT = 4;
/** From minus this, which is the easiest. */
const MOST_HANDICAP = 8;
/** Games that are played, and after how many a ticket that no handicap suits is given up. */
const GAMES = { all: 32, least: 4 };
const GUESSES = Array.from({ length: 161 }, (_, n) => (n - 80) / 4);

export async function playTicket(scenario, [seed, handicap], dice) {
  const { stage, state: start } = await startOfTicket(scenario, drawTicket(scenario, seed, handicap), dice);
  const { state, turns } = playMap(stage, start, { party: aiPlayer('elite'), enemy: aiPlayer() });
  return { won: state.phase === 'won', turns };
}

/** Each game is played at the best guess so far, and moves it by Bayes's rule. Gives nothing for a ticket that is unfit. */
export async function handicapFor(scenario, seed) {
  const { chance } = await startOfTicket(scenario, { ...drawTicket(scenario, seed, 0), clauses: [] });
  const first = (Math.log(chance / (1 - chance)) + LOG_ODDS.edge - LOG_ODDS.wanted) / LOG_ODDS.perHandicap;
  if (Math.abs(first) > MOST_HANDICAP) return { seed, games: [] };
  let weights = GUESSES.map((guess) => Math.exp(-(((guess - first) / DOUBT) ** 2) / 2));
  const sum = (figures) => figures.reduce((all, figure) => all + figure, 0);
  const best = () => Math.round(sum(weights.map((weight, n) => weight * GUESSES[n])) / sum(weights));
  const games = [];
  while (games.length < GAMES.all) {
    if (games.length >= GAMES.least && Math.abs(best()) > MOST_HANDICAP) return { seed, first, games };
    const handicap = Math.max(-MOST_HANDICAP, Math.min(MOST_HANDICAP, best()));
    const game = await playTicket(scenario, [seed, handicap], games.length);
    games.push({ handicap, ...game });
    weights = weights.map((weight, n) => {
      const wins = fromLogOdds(LOG_ODDS.wanted + LOG_ODDS.perHandicap * (GUESSES[n] - handicap));
      return weight * (game.won ? wins : 1 - wins);
    });
  }
  return { seed, first, games, ...(Math.abs(best()) <= MOST_HANDICAP && { handicap: best() }) };
}

// Fits the side bets to the jobs among the recorded fights, and sets their prices against what came true.
import { chanceFrom } from '../../src/ai/chance/model.ts';
import { chanceOfPrice, priceFor } from '../../src/jobs/prices.ts';
import { chanceIfWon, sideBetChance, sideBetHolds, sideBetsOn } from '../../src/jobs/side-bets.ts';
import { GOALS } from '../../src/rules/state/names.ts';
import { SIDE_BET_NAMES } from '../../src/save/format/season.ts';
import { errorRow } from './check.ts';
import { fitModel } from './fit.ts';
import { signed } from './priors.ts';

const MOST_ERROR = 0.12;

const PRIORS = {
  bet: {
    base: signed(0, 2),
    chance: signed(0, 2),
    size: signed(0),
    enemies: signed(0, 0.3),
    unseen: signed(0),
    ...Object.fromEntries(GOALS.map((goal) => [goal, signed(0, 1)])),
  },
};

/** Each job on which it could be offered. */
function offersOf(name, fights, weights) {
  return fights.flatMap((fight) => {
    const { job, party, record, won, moments } = fight;
    const bet = job && sideBetsOn(job).find((one) => one.name === name);
    if (!bet) return [];
    const input = { job, size: party.length, chance: chanceFrom(moments[0].surveys[0], weights) };
    return { fight, bet, input, won: won && sideBetHolds(bet, record), counts: 1 };
  });
}

/** `weights` are the win chance's. */
export function learnSideBets(fights, weights) {
  const won = fights.filter((fight) => fight.won);
  const fit = (name) =>
    fitModel((input, { bet }) => chanceIfWon(input, bet), PRIORS, offersOf(name, won, weights)).bet;
  return Object.fromEntries(SIDE_BET_NAMES.map((name) => [name, fit(name)]));
}

export function sideBetRows(fights, weights) {
  const priced = (one) => ({ ...one, chance: chanceOfPrice(priceFor(sideBetChance(one.bet, one.input))) });
  return [
    { text: 'Side bets, at their prices', missed: false },
    ...SIDE_BET_NAMES.map((name) => errorRow(name, offersOf(name, fights, weights).map(priced), MOST_ERROR)),
  ];
}

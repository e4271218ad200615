// Plays a season through its door. It buys whatever does most for its odds, and picks jobs by their quotes alone.
import { LAST_WEEK, boardOf, matchupOf, quoteFor } from '../../src/jobs/board.ts';
import { CREW_SIZE, asSquadMember, perksOffered } from '../../src/jobs/crew.ts';
import { memberPower } from '../../src/jobs/odds.ts';
import { strongestSquad } from '../../src/jobs/outlook.ts';
import { recruitsOf } from '../../src/jobs/recruits.ts';
import { actOnSeason, newSeason } from '../../src/jobs/season.ts';
import { shopStock } from '../../src/jobs/shop.ts';

export const PICKS = {
  shortest: (a, b) => b.chance - a.chance,
  longest: (a, b) => a.chance - b.chance,
};
/** The power that a coin must buy, before the last week. */
const WORTH_BUYING = 0.0012;

const powers = new WeakMap();

function powerOf({ crew }) {
  for (const member of crew) if (!powers.has(member)) powers.set(member, memberPower(asSquadMember(member)));
  const best = crew.map((member) => powers.get(member)).sort((a, b) => b - a);
  return best.slice(0, CREW_SIZE.squad).reduce((sum, power) => sum + power, 0);
}

function choicesOf(season) {
  const items = [...season.stash.map(([item]) => item), ...shopStock(season)];
  return [
    ...recruitsOf(season).map(({ member }) => ({ type: 'hire', recruit: member.id })),
    ...season.crew.flatMap((one) =>
      [
        { type: 'heal' },
        ...one.injuries.map((injury) => ({ type: 'cure', injury })),
        ...perksOffered(season.seed, one).map((perk) => ({ type: 'level', perk })),
        ...items.map((item) => ({ type: 'outfit', item })),
      ].map((command) => ({ ...command, member: one.name })),
    ),
  ];
}

function spend(tables, season) {
  const power = powerOf(season);
  const [best] = choicesOf(season)
    .map((command) => actOnSeason(tables, season, command))
    .filter((after) => !after.reason)
    .map((after) => ({ after, worth: (powerOf(after) - power) / Math.max(1, season.coin - after.coin) }))
    .filter(({ worth }) => worth > (season.weeks.length === LAST_WEEK ? 0 : WORTH_BUYING))
    .sort((a, b) => b.worth - a.worth);
  if (best) return spend(tables, best.after);
  const [spare] = season.stash;
  return spare ? spend(tables, actOnSeason(tables, season, { type: 'sell', item: spare[0] })) : season;
}

/** `fight` takes a matchup and its contract, and gives the report on it. */
export function playSeason(tables, seed, pick, fight, difficulty = 'normal') {
  return finishSeason(tables, newSeason(seed, difficulty), pick, fight);
}

export async function finishSeason(tables, from, pick, fight) {
  let season = from;
  const does = (command) => {
    season = actOnSeason(tables, season, command);
    if (season.reason) throw new Error(`${JSON.stringify(command)} was refused: ${season.reason}.`);
  };
  while (!season.ending) {
    season = spend(tables, season);
    const terms = { squad: strongestSquad(season), handicaps: [] };
    const quotes = boardOf(tables, season).map((_, offer) => quoteFor(tables, season, { ...terms, offer }));
    does({ type: 'take', ...quotes.sort(PICKS[pick])[0] });
    does(await fight(matchupOf(tables, season, season.job), season.job));
  }
  return season;
}

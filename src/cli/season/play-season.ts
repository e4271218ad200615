// Plays a season through its door, and its jobs through the rules.
import { sortedBy } from '../../generator/random.ts';
import type { SeasonCommand } from '../../jobs/commands.ts';
import { strongestSquad } from '../../jobs/crew.ts';
import { jobReport } from '../../jobs/fates.ts';
import { houseChance } from '../../jobs/job-maps.ts';
import { cashOutOffer } from '../../jobs/payout.ts';
import { quoteFor, startOfJob } from '../../jobs/quote.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { actOnSeason } from '../../jobs/season.ts';
import { squadSizeOf } from '../../jobs/terms.ts';
import type { Season } from '../../save/format/season.ts';
import { seasonAfter } from '../../save/job-record.ts';
import { playMap } from '../../simulator/play-map.ts';
import { aiPlayer } from '../../simulator/players.ts';
import { runner } from '../../simulator/runner.ts';
import { canBeRun, type SeasonBot } from './bots.ts';
import { afterShopping, edgeOf, surplusOf } from './shopping.ts';

function after(scenario: SeasonScenario, season: Season, command: SeasonCommand): Season {
  const next = actOnSeason(scenario, season, command);
  if ('reason' in next) throw new Error(`${JSON.stringify(command)} was refused: ${next.reason}.`);
  return next;
}

function chosenJob(scenario: SeasonScenario, season: Season, bot: SeasonBot): SeasonCommand {
  const [squad, edge] = [strongestSquad(scenario, season).slice(0, bot.size), edgeOf(scenario, season)];
  if (squad.length === 0) return { type: 'rest' };
  const isShort = surplusOf(scenario, season) < 0;
  const prospects = season.board.offers.map((offer) => ({
    ...quoteFor(scenario, season, offer, squad),
    offer,
    edge,
    isShort,
  }));
  const best = sortedBy(prospects, (prospect) => -bot.rate(prospect, season))[0]!;
  return { type: 'take', offer: prospects.indexOf(best), squad, ...bot.stakes(best, season) };
}

function afterJob(scenario: SeasonScenario, taken: Season, bot: SeasonBot): Season {
  const [{ stage, state: start }, contract] = [startOfJob(scenario, taken), taken.job!];
  let season = taken;
  const { state } = playMap(stage, start, {
    party: bot.runs && canBeRun(taken.board.offers[contract.offer]!) ? runner : aiPlayer(),
    enemy: aiPlayer(),
    onCommand: (_before, _command, { events }) => (season = seasonAfter(season, events)),
    walksAway: (now) =>
      bot.cashesOut?.(cashOutOffer(season.job!, houseChance(stage, now)), contract) ?? false,
  });
  return after(scenario, season, jobReport(scenario, stage, state));
}

/** To its end. `onJob` is told of each job as it is taken. */
export async function playSeason(
  scenario: SeasonScenario,
  from: Season,
  bot: SeasonBot,
  onJob?: (taken: Season) => void,
): Promise<Season> {
  let season = from;
  while (!season.ending) {
    await scenario.maps.load({ offers: season.board.offers });
    const ready = afterShopping(
      scenario,
      season,
      Math.min(bot.size, squadSizeOf(scenario.rules, season)),
      !bot.plain,
    );
    season = after(scenario, ready, chosenJob(scenario, ready, bot));
    if (!season.job) continue;
    onJob?.(season);
    season = afterJob(scenario, season, bot);
  }
  return season;
}

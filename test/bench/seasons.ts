// npm run seasons -- [--bots shrewd,plain,timid:4] [--seasons N] [--first-seed N] [--log FILE] [--threads N]
// Has the bots play the game's own seasons, and checks them and the house's prices against their targets.
// A bot's name may be followed by a tier and a starting crew: `shrewd:1:Bailiffs`.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { median } from '../../src/cli/season.ts';
import { SEASON_BOTS } from '../../src/cli/season/bots.ts';
import { playSeason } from '../../src/cli/season/play-season.ts';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { Random } from '../../src/generator/random.ts';
import { isLastWeek } from '../../src/jobs/board.ts';
import { scoreOf } from '../../src/jobs/payout.ts';
import { chanceOfPrice } from '../../src/jobs/prices.ts';
import { quoteFor } from '../../src/jobs/quote.ts';
import { newSeason } from '../../src/jobs/season.ts';
import { sideBetHolds } from '../../src/jobs/side-bets.ts';
import { SIDE_BET_NAMES } from '../../src/save/format/season.ts';
import { errorRow } from '../chance/check.ts';
import { playOnWorkers, serveTasks } from './pool.ts';

/** The least and the most of their seasons that these should finish. */
const FINISHES = { shrewd: [0.5, 0.75], 'shrewd:8': [0.05, 0.25], 'timid:4': [0, 0.099] };
const MOST_ERROR = { fifth: 0.07, group: 0.15, sideBet: 0.12 };
/** The share of its weeks in which the shrewd bot should stake neither nothing nor the limit. */
const LEAST_BETWEEN = 1 / 3;
const PLAIN_SIZES = [4, 4, 3, 4, 2, 3, 4, 1];

const { shrewd, timid, reckless } = SEASON_BOTS;
const BOTS = {
  ...SEASON_BOTS,
  // More ways of not thinking.
  favourite: { ...reckless, rate: ({ chance }) => chance },
  middling: { ...reckless, rate: ({ offer }, { board }) => Number(offer === board.offers[1]) },
  hoarder: {
    ...timid,
    stakes: (prospect, season) => (isLastWeek(season) ? reckless : timid).stakes(prospect, season),
  },
  skimmer: { ...shrewd, cashesOut: (offer, { fee, bets }) => offer > bets[0].stake + fee / 3 },
  // With no clauses and no form, it takes any job, to try the prices.
  plain: { ...timid, plain: true, rate: ({ offer }) => new Random(offer.job.seed, 'board').next() },
};

async function play(scenario, bot, seed) {
  const [name, tier = 1, startingCrew] = bot.split(':');
  const quotes = [];
  const onJob = (season) => {
    const offer = season.board.offers[season.job.offer];
    const kinds = season.crew.filter(({ name }) => season.job.squad.includes(name)).map(({ kind }) => kind);
    const quote = quoteFor(scenario, season, offer, season.job.squad);
    quotes.push({ ...quote, goal: offer.job.goal, kinds, coin: season.coin, clauses: season.clauses });
  };
  const player =
    name === 'plain' ? { ...BOTS.plain, size: PLAIN_SIZES[seed % PLAIN_SIZES.length] } : BOTS[name];
  const season = await playSeason(
    scenario,
    newSeason(scenario, { id: bot, seed, difficulty: 'normal', tier: Number(tier), startingCrew }),
    player,
    onJob,
  );
  const jobs = season.weeks.flatMap(({ job }) => job ?? []).map((job, n) => ({ ...job, quote: quotes[n] }));
  return { bot, seed, ending: season.ending, score: scoreOf(season), jobs };
}

/** The bots of one seed share its maps, which take a quarter of a season's time to make. */
async function playAll(scenario, { bots, seed }) {
  const [{ maps }, offers, seasons] = [scenario, [], []];
  const load = (board) => {
    offers.push(...board.offers);
    return maps.load({
      offers: [...new Map(offers.map((offer) => [JSON.stringify(offer.job), offer])).values()],
    });
  };
  const sharing = { ...scenario, maps: Object.assign(Object.create(maps), { load }) };
  for (const bot of bots) seasons.push(await play(sharing, bot, seed));
  return seasons;
}

function priceRows(jobs) {
  const all = jobs.map((job) => ({
    fight: job,
    won: job.result === 'won',
    chance: chanceOfPrice(job.quote.price),
  }));
  const sorted = all.toSorted((a, b) => a.chance - b.chance);
  const edge = (n) => Math.round((n * sorted.length) / 5);
  const groupsOf = ({ fight: { quote } }) => [
    `goal: ${quote.goal}`,
    `crew of ${quote.kinds.length}`,
    ...quote.kinds.map((kind) => `kind: ${kind}`),
  ];
  const sideBets = all.flatMap(({ fight, won }) =>
    fight.quote.sideBets.map(({ side, price }) => ({
      name: side.name,
      fight,
      won: won && sideBetHolds(side, fight.record),
      chance: chanceOfPrice(price),
    })),
  );
  return [
    ...[0, 1, 2, 3, 4].map((n) =>
      errorRow(`fifth ${n + 1}`, sorted.slice(edge(n), edge(n + 1)), MOST_ERROR.fifth),
    ),
    ...[...new Set(all.flatMap(groupsOf))]
      .sort((a, b) => a.localeCompare(b))
      .map((name) =>
        errorRow(
          name,
          all.filter((one) => groupsOf(one).includes(name)),
          MOST_ERROR.group,
        ),
      ),
    ...SIDE_BET_NAMES.map((name) =>
      errorRow(
        name,
        sideBets.filter((one) => one.name === name),
        MOST_ERROR.sideBet,
      ),
    ),
  ];
}

function botRows(bot, seasons, best) {
  const finished = seasons.filter(({ ending }) => ending === 'finished').length;
  const [share, scores] = [finished / seasons.length, seasons.map(({ score }) => score)];
  const jobs = seasons.flatMap((season) => season.jobs);
  const text = `${bot}: finished ${finished} of ${seasons.length}; median score ${median(scores)}, best ${Math.max(...scores)}`;
  if (bot === 'plain') return [{ text }, ...priceRows(jobs)];
  const [least, most] = FINISHES[bot] ?? [0, 1];
  if (bot.includes(':')) return [{ text, missed: share < least || share > most }];
  if (bot !== 'shrewd') return [{ text, missed: median(scores) >= best }];
  const between = jobs.filter(({ bets: [{ stake }], quote }) => stake > 0 && stake < quote.limit).length;
  return [
    { text, missed: share < least || share > most },
    {
      text: `  neither nothing nor the limit in ${between} of ${jobs.length} weeks`,
      missed: between < LEAST_BETWEEN * jobs.length,
    },
  ];
}

async function run() {
  const text = (value) => ({ type: 'string', default: String(value) });
  const options = {
    bots: text([...new Set([...Object.keys(BOTS), ...Object.keys(FINISHES)])]),
    seasons: text(100),
    'first-seed': text(0),
    threads: text(availableParallelism()),
    log: { type: 'string' },
  };
  const { values } = parseArgs({ options });
  const bots = values.bots.split(',');
  if (!bots.every((bot) => bot.split(':')[0] in BOTS))
    throw new Error(`--bots takes any of ${Object.keys(BOTS).join()}.`);
  const seeds = Array.from({ length: Number(values.seasons) }, (_, n) => Number(values['first-seed']) + n);
  const logged = values.log && existsSync(values.log) ? readFileSync(values.log, 'utf8').match(/.+/g) : [];
  const played = logged.map((line) => JSON.parse(line));
  const of = (bot) => played.filter((one) => one.bot === bot && seeds.includes(one.seed));
  const tasks = seeds
    .map((seed) => ({ seed, bots: bots.filter((bot) => !of(bot).some((one) => one.seed === seed)) }))
    .filter((task) => task.bots.length > 0);
  await playOnWorkers(import.meta.url, tasks, Number(values.threads), (fresh) => {
    played.push(...fresh);
    if (values.log) for (const one of fresh) appendFileSync(values.log, `${JSON.stringify(one)}\n`);
  });
  for (const bot of bots) {
    for (const row of botRows(bot, of(bot), median(of('shrewd').map(({ score }) => score)))) {
      console.log(row.missed ? `${row.text}  MISSED` : row.text);
      if (row.missed) process.exitCode = 1;
    }
  }
}

if (isMainThread) await run();
else {
  const scenario = await seasonOnDisk();
  serveTasks((task) => playAll(scenario, task));
}

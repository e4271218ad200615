// A season of random commands, saved and loaded after each. One job is fought, and the rest get a report at random.
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../src/generator/random.ts';
import type { SeasonCommand } from '../../src/jobs/commands.ts';
import { MOST_IN_CREW, crewUnit, perksOffered } from '../../src/jobs/crew.ts';
import { MOST_ON_JOB } from '../../src/jobs/limits.ts';
import type { SeasonScenario } from '../../src/jobs/scenario.ts';
import { lockedClauses, squadSizeOf } from '../../src/jobs/terms.ts';
import { actOnSeason, newSeason } from '../../src/jobs/season.ts';
import { shopStock } from '../../src/jobs/shop.ts';
import type { Season } from '../../src/save/format/season.ts';
import { readAnySave, writeSave } from '../../src/save/save-file.ts';
import { freeze } from './checked-game.ts';
import { type Tally, count } from './tally.ts';

const MOST_COMMANDS = 2000;

function randomCommand(scenario: SeasonScenario, season: Season, random: Random): SeasonCommand {
  const any = (list: readonly unknown[]) => (list.length > 0 ? random.pick(list) : 'nothing');
  const hire = { type: 'hire', recruit: any(season.board.recruits).member?.id };
  if (season.crew.length < 2 && random.chance(0.7)) return hire;
  const one = season.crew.length > 0 ? random.pick(season.crew) : undefined;
  const [member, names] = [one?.name, season.crew.map(({ name }) => name)];
  const item = any([...season.stash.map(([name]) => name), ...shopStock(scenario, season)]);
  const squad = random.shuffled(names).slice(0, random.whole(1, MOST_ON_JOB + 1));
  const { board, clauses } = season;
  const sideBets = board.offers[0].sideBets.filter(() => random.chance(0.2)).map(({ name }) => name);
  const bets = { stake: random.pick([0, 0, 10, 60, 999]), sideBets };
  return random.pick([
    hire,
    hire,
    { type: 'heal', member },
    { type: 'cure', member, injury: any(one?.injuries ?? []) },
    { type: 'level', member, perk: any(one ? perksOffered(scenario, season.seed, one) : []) },
    { type: 'outfit', member, item },
    { type: 'sell', item },
    { type: 'take', offer: random.whole(0, 3), squad, ...bets },
    { type: 'take', offer: 0, squad: names.slice(0, squadSizeOf(scenario.rules, season)), ...bets },
    { type: 'sign', clause: any([...board.picks, ...board.clauses]) },
    { type: 'insure', member, insured: random.chance(0.5) },
    random.pick([
      { type: 'dismiss', member },
      { type: 'sell-clause', clause: any(clauses) },
      { type: 'rest' },
      { type: 'report', result: 'won', chance: 1, squad: [] },
      { type: 'take', offer: 0, squad: [member, member], stake: 0, sideBets: ['constructor'] },
      { type: 'hire', recruit: -1 },
    ]),
  ]);
}

function randomReport({ job, crew }: Season, random: Random): SeasonCommand {
  const squad = crew
    .filter(({ name }) => job.squad.includes(name))
    .map(({ name, supplies }) => ({ name, supplies, health: random.pick([0, 5, 20, 99]) }));
  return {
    type: 'report',
    result: random.pick(['won', 'won', 'won', 'lost', 'abandoned']),
    chance: random.next(),
    squad,
  };
}

function brokenLaw(
  scenario: SeasonScenario,
  before: Season,
  { crew, coin, stash, weeks, clauses }: Season,
): string | undefined {
  const laws = {
    'only the premium runs into debt': weeks.length > before.weeks.length || coin >= Math.min(0, before.coin),
    'it holds up to five clauses, none twice':
      new Set(clauses).size === clauses.length && clauses.length <= 5,
    'the crew is within its size': crew.length <= MOST_IN_CREW,
    'no two of the crew share a name': new Set(crew.map(({ name }) => name)).size === crew.length,
    'the crew are all on their feet': crew.every((member) => crewUnit(scenario, member).health > 0),
    'the stash holds only what there is': stash.every(([, number]) => number > 0),
  };
  return Object.keys(laws).find((law) => !laws[law]);
}

/** `fight` plays the job under way, and gives the report on it. Throws at the first broken law. */
export async function playSeason(
  scenario: SeasonScenario,
  seed: number,
  tally: Tally,
  fight: (season: Season) => Promise<SeasonCommand>,
): Promise<void> {
  const random = new Random(seed, 'soak');
  const { tiers, crews } = scenario.rules;
  let season = newSeason(scenario, {
    id: 'soak',
    seed,
    difficulty: random.pick(['easy', 'normal', 'hard']),
    tier: random.whole(1, tiers.length),
    startingCrew: random.pick([undefined, undefined, ...Object.keys(crews)]),
    unlocked: lockedClauses(scenario.rules).filter(() => random.chance(0.5)),
  });
  let jobsBeforeFight = random.whole(0, 2);
  for (let sent = 0; !season.ending; sent++) {
    if (sent > MOST_COMMANDS) throw new Error(`the season has not ended after ${MOST_COMMANDS} commands`);
    freeze(season);
    await scenario.maps.load({ offers: season.board.offers });
    const isReport = season.job !== undefined && random.chance(0.8);
    const command = !isReport
      ? randomCommand(scenario, season, random)
      : jobsBeforeFight-- === 0
        ? await fight(season)
        : randomReport(season, random);
    const next = actOnSeason(scenario, season, command);
    count(tally, `season's command: ${'reason' in next ? 'refused' : command.type}`);
    if ('reason' in next) {
      if (isReport) throw new Error(`the report on a job was refused: ${next.reason}`);
      continue;
    }
    const law = brokenLaw(scenario, season, next);
    if (law) throw new Error(`after ${JSON.stringify(command)}, it is not so that ${law}`);
    season = readAnySave(writeSave({ where: '', time: 0, played: 0, season: next })).season;
    if (!isDeepStrictEqual(season, JSON.parse(JSON.stringify(next))))
      throw new Error('the season that was saved and loaded is another');
  }
  count(tally, `season's ending: ${season.ending}`);
}

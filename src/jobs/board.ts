// A week's board. Its jobs, recruits and gear follow from the seed and the difficulty, whatever the crew has done.
import { drawJob, type Job } from '../generator/job.ts';
import { Random } from '../generator/random.ts';
import type { WeekBoard, JobOffer, SavedSeason } from '../save/format/season.ts';
import { drawRecruits } from './recruits.ts';
import type { SeasonRules } from './rules.ts';
import type { SeasonScenario } from './scenario.ts';
import { sideBetsOn } from './side-bets.ts';
import { isOffered, scaleOf, startingCrewOf, tiersOf } from './terms.ts';

const OFFERED = { sideBets: 2, gear: 3, clauses: 2, picks: 3 } as const;
const STRENGTH_STEP = 0.25;
const FEE_STEP = 5;

function rounded(value: number, step: number): number {
  return step * Math.round(value / step);
}

/** While there are others, no two share a goal or a setting, and none has the last job's boss. That is always a `defeat`. */
function drawOffers(
  { rules, library }: SeasonScenario,
  season: SavedSeason,
  week: number,
  lastJob?: JobOffer,
): JobOffer[] {
  const { seed, difficulty } = season;
  const others = library.tables.targets.filter(({ name }) => name !== lastJob?.job.unit?.name);
  const tables = others.length > 0 ? { ...library.tables, targets: others } : library.tables;
  const [random, isLast] = [new Random(seed, 'board', week), week >= rules.weeks.length];
  const goals = isLast ? ['defeat' as const] : random.shuffled(Object.keys(rules.goals) as Job['goal'][]);
  const settings = random.shuffled(Object.keys(tables.settings));
  const terms = rules.weeks[week] ?? rules.lastJob;
  const slots: SeasonRules['jobs'] = isLast ? [{ strength: 1, fee: 1, spoils: [] }] : rules.jobs;
  return slots.map((slot, n) => {
    const [goal, setting] = [goals[n % goals.length]!, settings[n % settings.length]!];
    const scale = slot.strength * rules.difficulty[difficulty] * (isLast ? 1 : rules.goals[goal]!);
    const strength = rounded(terms.strength * scale * scaleOf(rules, season, 'strength'), STRENGTH_STEP);
    // A setting's places are taken in turn, so that a season does not visit one twice.
    const titles = new Random(seed, 'titles').shuffled(tables.settings[setting]!.titles);
    const title = titles[(week + Math.floor(n / settings.length)) % titles.length]!;
    const job = { ...drawJob(tables, random.whole(0, 2 ** 31 - 1), { goal, setting, strength }), title };
    return {
      job,
      fee: rounded(terms.fee * slot.fee * scaleOf(rules, season, 'fee'), FEE_STEP),
      limit: Math.round(terms.limit * scaleOf(rules, season, 'limit')),
      ...(slot.spoils.length > 0 && { spoils: random.pick(slot.spoils) }),
      sideBets: random.shuffled(sideBetsOn(job)).slice(0, OFFERED.sideBets),
    };
  });
}

/** The first of them is of a way of playing that the crew already follows, if any is left. */
function drawClauses({ rules, content }: SeasonScenario, season: SavedSeason): string[] {
  const { seed, weeks, clauses: held } = season;
  const open = new Random(seed, 'clauses', weeks.length)
    .shuffled(rules.clauses)
    .filter((name) => isOffered(rules, season, name) && !held.includes(name));
  const fits = (name: string): boolean =>
    held.some((own) => content.clauses[own]!.group === content.clauses[name]!.group);
  return [...new Set([...open.filter(fits).slice(0, 1), ...open])];
}

/** The last job is drawn once, and stays from then on. There is a clause to pick at the start, and after each job. */
export function drawBoard(scenario: SeasonScenario, season: SavedSeason): WeekBoard {
  const { rules } = scenario;
  const { seed, weeks, board: before } = season;
  const terms = rules.weeks[weeks.length];
  const lastJob = before?.lastJob ?? drawOffers(scenario, season, rules.weeks.length)[0]!;
  const clauses = drawClauses(scenario, season);
  const hasRested = weeks.length > 0 && !weeks.at(-1)!.job;
  const pickCount = Math.min(OFFERED.picks, ...tiersOf(rules, season).flatMap((tier) => tier.picks ?? []));
  const picks = hasRested ? (before?.picks ?? []) : clauses.slice(0, pickCount);
  const gear = startingCrewOf(rules, season)?.gear ?? rules.gear;
  return {
    ...(terms
      ? { offers: drawOffers(scenario, season, weeks.length, lastJob), lastJob }
      : { offers: [lastJob] }),
    premium: Math.round((terms?.premium ?? 0) * scaleOf(rules, season, 'premium')),
    recruits: drawRecruits(scenario, season),
    gear: new Random(seed, 'stock', weeks.length).shuffled(gear).slice(0, OFFERED.gear),
    clauses: clauses.filter((name) => !picks.includes(name)).slice(0, OFFERED.clauses),
    picks,
  };
}

export function isLastWeek({ board }: { readonly board: WeekBoard }): boolean {
  return board.lastJob === undefined;
}

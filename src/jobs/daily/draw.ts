// What a daily ticket is made of: a job under fire, a crew of three, and three clauses that go together.
import ways from '../../../assets/jobs/daily-crews.json' with { type: 'json' };
import { crewClauses } from '../../content/content.ts';
import { drawJob, type Job } from '../../generator/job.ts';
import { Random } from '../../generator/random.ts';
import type { CrewMember } from '../../save/format/season.ts';
import { asSquadMember } from '../crew.ts';
import type { JobStart } from '../job-maps.ts';
import { drawRecruit } from '../recruits.ts';
import type { SeasonScenario } from '../scenario.ts';

export interface DailyTicket {
  readonly job: Job;
  readonly crew: readonly CrewMember[];
  readonly clauses: readonly string[];
}

const SIZES = { crew: 3, clauses: 3 } as const;
/** A `hold` takes too long. */
const GOALS = ['defeat', 'defeat', 'reach', 'fetch', 'protect'] as const;
const STRENGTHS = { defeat: 9, reach: 9, fetch: 10.5, protect: 8.5 } as const;
/** The crew is as seasoned as that week's recruits. */
const WEEK = 2;
/** What each point of handicap adds to the enemy's aim and the crew's health. The crew's aim is left, as missing is dull. */
const PER_HANDICAP = { enemySkill: 3, health: -2 } as const;
const MOST_SKILL = 100;

/** The handicap changes only people's figures, so the map stays the same. */
export function drawTicket(scenario: SeasonScenario, seed: number, handicap: number): DailyTicket {
  const random = new Random(seed, 'board');
  const goal = random.pick(GOALS);
  const job = drawJob(scenario.library.tables, seed, { goal, unseen: false, strength: STRENGTHS[goal] });
  const [way, kinds] = random.pick(Object.entries(ways));
  const clauses = crewClauses(scenario.content).filter(
    (name) => scenario.content.clauses[name]!.group === way,
  );
  const crew = [...Array(SIZES.crew).keys()].map((id) => {
    const { trait: _trait, health, ...member } = drawRecruit(scenario, seed, id, WEEK, { kinds });
    return { ...member, health: health + PER_HANDICAP.health * handicap };
  });
  return {
    job: { ...job, skill: Math.min(MOST_SKILL, job.skill + PER_HANDICAP.enemySkill * handicap) },
    crew,
    clauses: random.shuffled(clauses).slice(0, SIZES.clauses),
  };
}

/** The dice are the job's own, unless others are given. */
export async function startOfTicket(
  scenario: SeasonScenario,
  { job, crew, clauses }: DailyTicket,
  dice?: number,
): Promise<JobStart> {
  await scenario.maps.load({ offers: [{ job }] });
  return scenario.maps.start(
    job,
    crew.map((member) => asSquadMember(scenario, member)),
    clauses,
    dice,
  );
}

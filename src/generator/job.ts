// What a job is, drawn from the tables alone: no piece is read and no map is built.
import { suggestion } from '../content/near-miss.ts';
import { clamp } from '../geometry/point.ts';
import type { AiLevel, GoalName } from '../rules/state/names.ts';
import { Random } from './random.ts';
import { isAlwaysDark, type JobTables } from './tables.ts';

/** Someone to put on a map. */
export interface Fighter {
  readonly name: string;
  readonly kind: string;
  readonly skill?: number;
  /** Unset, it has its kind's. */
  readonly health?: number;
}

export interface JobSquad {
  readonly name: string;
  /** From the front to the back. */
  readonly kinds: readonly string[];
  /** For reinforcements, the round after which they come. */
  readonly arrives?: number;
}

/** Whatever is left out is drawn. */
export interface JobOptions {
  readonly setting?: string;
  readonly night?: boolean;
  readonly goal?: GoalName;
  /** Otherwise the party starts under fire, as it always does for `survive`. */
  readonly unseen?: boolean;
  /** Of the enemy, in gunhands or their like. */
  readonly strength?: number;
}

/** Plain JSON. */
export interface Job extends Required<JobOptions> {
  readonly seed: number;
  readonly title: string;
  /** To hold or survive. */
  readonly rounds?: number;
  /** The enemy to defeat, who is in no squad, or the neutral to protect. */
  readonly unit?: Fighter;
  readonly squads: readonly JobSquad[];
  /** Of every enemy. */
  readonly skill: number;
  readonly ai: AiLevel;
}

export const JOB_STRENGTH = { least: 2, most: 17, usual: [5, 9] } as const;
/** Those that are drawn. A `survive` can be asked for, but plays like a `hold`. */
export const JOB_GOALS = ['reach', 'hold', 'fetch', 'protect', 'defeat'] as const;
const CHANCES = { night: 0.3, unseen: 0.55 } as const;
/** The strengths from which enemies are veterans, and elite. */
const VETERAN_FROM = 3;
const ELITE_FROM = 12;
const SKILL = { base: 35, perStrength: 3.5, spread: 5 } as const;
/** What the enemy to defeat counts for. */
const TARGET_STRENGTH = 2;

/** Shares of the strength: there from the start, and in each wave of reinforcements. */
const FORCES: Record<GoalName, { present: number; waves: number[]; rounds?: [number, number] }> = {
  reach: { present: 1, waves: [] },
  hold: { present: 0.85, waves: [0.45], rounds: [5, 6] },
  survive: { present: 0.7, waves: [0.4, 0.3], rounds: [6, 7] },
  protect: { present: 1, waves: [] },
  defeat: { present: 1, waves: [] },
  fetch: { present: 0.85, waves: [] },
};
const ROUNDS_BETWEEN_WAVES = 2;
/** Squads may come to this much more than was asked for. */
const OVERSHOOT = 0.4;

/**
 * At least one squad, and none twice while another will do. Lone fighters only make up the remainder. The first is
 * one of the setting's own, if any fits.
 */
function drawSquads(tables: JobTables, setting: string, strength: number, random: Random): JobSquad[] {
  const own = tables.settings[setting]!.squads ?? {};
  const all = Object.entries({ ...tables.squads, ...own }).map(([name, squad]) => ({ name, ...squad }));
  const drawn: typeof all = [];
  for (let left = strength; ;) {
    const small = all.filter((squad) => squad.strength <= left + OVERSHOOT);
    const local = small.filter(({ name }) => drawn.length === 0 && Object.hasOwn(own, name));
    const fitting = local.length > 0 ? local : small;
    const fresh = fitting.filter((squad) => squad.kinds.length > 1 && !drawn.includes(squad));
    if (fitting.length === 0) break;
    drawn.push(random.pick(fresh.length > 0 ? fresh : fitting));
    left -= drawn.at(-1)!.strength;
  }
  if (drawn.length === 0) drawn.push(all.reduce((a, b) => (b.strength < a.strength ? b : a)));
  return drawn.map(({ name, kinds }) => ({ name, kinds }));
}

/** An option changes only what depends on it: the same job by night has the same squads. */
export function drawJob(tables: JobTables, seed: number, options: JobOptions = {}): Job {
  const random = new Random(seed, 'job');
  const settings = Object.keys(tables.settings);
  const drawn = {
    setting: random.pick(settings),
    night: random.chance(CHANCES.night),
    goal: random.pick(JOB_GOALS),
    unseen: random.chance(CHANCES.unseen),
    strength: random.whole(...JOB_STRENGTH.usual),
  };
  const { setting = drawn.setting, night = drawn.night, goal = drawn.goal, unseen = drawn.unseen } = options;
  if (!settings.includes(setting))
    throw new Error(`there is no setting "${setting}". ${suggestion(setting, settings)}`);
  const strength = clamp(options.strength ?? drawn.strength, JOB_STRENGTH.least, JOB_STRENGTH.most);
  const { present, waves, rounds } = FORCES[goal];
  const people = goal === 'defeat' ? tables.targets : goal === 'protect' ? tables.clients : undefined;
  return {
    seed,
    setting,
    night: night && !isAlwaysDark(tables.settings[setting]!),
    goal,
    unseen: unseen && goal !== 'survive',
    strength,
    title: random.pick(tables.settings[setting]!.titles),
    skill: Math.round(SKILL.base + SKILL.perStrength * strength + random.real(-SKILL.spread, SKILL.spread)),
    ai: strength >= ELITE_FROM ? 'elite' : strength >= VETERAN_FROM ? 'veteran' : 'rookie',
    ...(rounds && { rounds: random.whole(...rounds) }),
    ...(people && { unit: random.pick(people) }),
    squads: [
      ...drawSquads(tables, setting, strength * present - (goal === 'defeat' ? TARGET_STRENGTH : 0), random),
      ...waves.flatMap((share, wave) =>
        drawSquads(tables, setting, strength * share, random).map((squad) => ({
          ...squad,
          arrives: (wave + 1) * ROUNDS_BETWEEN_WAVES,
        })),
      ),
    ],
  };
}

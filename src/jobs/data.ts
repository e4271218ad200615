// assets/jobs/season.json, which docs/jobs.md explains.
import data from '../../assets/jobs/season.json' with { type: 'json' };
import type { Difficulty } from '../content/growth.ts';

export interface Handicap {
  readonly about: string;
  /** Of the squads that are added. */
  readonly strength?: number;
  /** Added to every enemy's. */
  readonly skill?: number;
  /** What the whole squad carries, in the place of their own. */
  readonly weapon?: string;
}

/** Each is added to a figure. */
export type Injury = Readonly<Partial<Record<'skill' | 'health' | 'ap', number>>>;

interface SeasonData {
  readonly coin: number;
  /** The shop's, as a share of each item's own. */
  readonly prices: number;
  /** The stake is what a certain win would pay. There is a job for each threat, as `threatOfJob` measures it. */
  readonly weeks: readonly { readonly stake: number; readonly threats: readonly number[] }[];
  /** Multiplies every threat. */
  readonly difficulty: Readonly<Record<Difficulty, number>>;
  readonly handicaps: Readonly<Record<string, Handicap>>;
  readonly injuries: Readonly<Record<string, Injury>>;
  readonly gear: readonly string[];
  readonly supplies: readonly string[];
  /** By a job's place on the board. */
  readonly spoils: readonly (readonly string[])[];
  /** By kind, to suit its figure. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  readonly surnames: readonly string[];
}

export const SEASON: SeasonData = data;

// How hard each level thinks, and what it cares for.

/** Points of health, or factors of them. `npm run tournament` tells whether a change is for the better. */
export interface Weights {
  /** A life: for being up at all, and for the root of its health. */
  readonly standing: number;
  readonly health: number;
  /** The share of a life that is lost by breaking for the first time. */
  readonly breaking: number;
  /** These multiply a role's of the same names. */
  readonly caution: number;
  readonly advance: number;
  readonly watch: number;
  readonly flank: number;
  readonly range: number;
  /** Multiplies caution while no opponent is in sight. */
  readonly searching: number;
  /** Multiplies the damage of a blow or an ability that a place puts within next turn's reach. */
  readonly closing: number;
  /** The share of a threat that counts even when the opponent has a better target. */
  readonly spread: number;
  /** Discounts an attack that an opponent must move for, as it takes them out of cover. */
  readonly afterMoving: number;
  /** Metres: the farthest that an opponent is expected to walk for a shot. */
  readonly stride: number;
  /** Discounts the threat of an ability, which an opponent may be saving. */
  readonly bursts: number;
  /** Discounts the fire from overwatch: a watcher fires only once, and would otherwise fire at a friend. */
  readonly drawn: number;
  /** Discounts the threat to a friend who has yet to move. */
  readonly yetToMove: number;
  /** For standing right beside a friend, when an opponent has a blast. */
  readonly huddled: number;
  /** The least chance that someone with a turn's warning is still there. */
  readonly stays: number;
  /** Points for each of an ability's `ai.keep`. */
  readonly keep: number;
  /** For each metre walked and each change of stance, so that nobody moves for a tiny gain. */
  readonly effort: number;
}

/** Effort is counted in positions, not time, so every machine plays the same game. */
export interface Mind {
  /** The places examined for each unit, and how many of the best plans are then given the real odds. */
  readonly spots: number;
  readonly checks: number;
  /** How many of the best of those places are kept to, while set-ups are tried. */
  readonly shortlist: number;
  /** How many of the nearest opponents are reckoned with, and how many moves each is expected to try. */
  readonly foes: number;
  readonly vantages: number;
  /** How many set-ups it chains, how many it tries for the first link and for each later one, and how many chains it follows. */
  readonly depth: number;
  readonly trials: number;
  readonly retries: number;
  readonly width: number;
  /** How many more it follows that gain nothing yet. */
  readonly openings: number;
  /** It also calls head shots, values every way that a throw can go, and searches again after each unit's turn. */
  readonly thorough: boolean;
  readonly weights: Weights;
}

const WEIGHTS: Weights = {
  standing: 20,
  health: 9,
  breaking: 0.4,
  caution: 2.35,
  searching: 0.35,
  advance: 0.68,
  watch: 0.7,
  flank: 0.4,
  range: 1.2,
  closing: 0.09,
  spread: 0.55,
  afterMoving: 0.85,
  stride: 4.2,
  bursts: 0.9,
  drawn: 0.6,
  yetToMove: 0.3,
  huddled: 7,
  stays: 0.2,
  keep: 0.3,
  effort: 0.12,
};

export const MINDS: Readonly<Record<'veteran' | 'elite', Mind>> = {
  veteran: {
    spots: 36,
    checks: 3,
    shortlist: 4,
    foes: 4,
    vantages: 3,
    depth: 4,
    trials: 8,
    retries: 2,
    width: 1,
    openings: 2,
    thorough: false,
    weights: WEIGHTS,
  },
  elite: {
    spots: 80,
    checks: 8,
    shortlist: 10,
    foes: 6,
    vantages: 9,
    depth: 5,
    trials: 16,
    retries: 6,
    width: 2,
    openings: 3,
    thorough: true,
    weights: {
      ...WEIGHTS,
      caution: 4.2,
      searching: 0.18,
      afterMoving: 1,
      advance: 0.45,
      watch: 1.1,
      closing: 0.05,
      stays: 0.1,
    },
  },
};

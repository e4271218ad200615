// The figures of a shot, as both the preview card and the firing range show them.

export const ODDS_TEXT = {
  noShot: 'No shot',
  headline: 'Odds',
  outcomes: 'Outcomes',
  reasons: 'Reasons',
  damageRange: (range: readonly [least: number, most: number]): string =>
    `${[...new Set(range)].join('-')} dmg`,
  points: (points: number): string => `${points === 0 ? '<1' : points}%`,
  misses: 'misses',
  toHit: 'to hit',
  average: (damage: number): string => `${damage.toFixed(1)} dmg on average`,
} as const;

/** The most who go on a job, unless the starting crew has fewer. */
export const MOST_ON_JOB = 4;
export const MOST_TIERS = 20;

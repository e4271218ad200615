// What a season's tier, starting crew and unlocked clauses make of its rules.
import { nameIn, recordOf } from '../content/content.ts';
import type { SeasonChoice } from '../save/format/season.ts';
import { MOST_ON_JOB } from './limits.ts';
import type { ScaledFigure, SeasonRules, StartingCrew } from './rules.ts';

export function startingCrewOf(
  { crews }: SeasonRules,
  { startingCrew }: SeasonChoice,
): StartingCrew | undefined {
  return recordOf(crews, startingCrew);
}

/** As a season keeps them. The crew is written in any letter case. Throws if the season has no such tier or crew. */
export function tierAndCrew(
  { tiers, crews }: SeasonRules,
  tier: number,
  crew?: string,
): Pick<SeasonChoice, 'tier' | 'startingCrew'> {
  const [startingCrew, names] = [crew === undefined ? undefined : nameIn(crews, crew), Object.keys(crews)];
  if (!tiers[tier - 1])
    throw new Error(
      `There is no such tier: this season has ${tiers.length > 1 ? `1 to ${tiers.length}` : 'only 1'}.`,
    );
  if (crew !== undefined && !startingCrew)
    throw new Error(`There is no starting crew "${crew}": this season has ${names.join(', ') || 'none'}.`);
  return { ...(tier > 1 && { tier }), ...(startingCrew && { startingCrew }) };
}

/** Each tier keeps the rules of those below it. */
export function tiersOf({ tiers }: SeasonRules, { tier = 1 }: SeasonChoice): SeasonRules['tiers'] {
  return tiers.slice(0, tier);
}

/** What one of the season's figures is multiplied by. */
export function scaleOf(rules: SeasonRules, choice: SeasonChoice, figure: ScaledFigure): number {
  return [...tiersOf(rules, choice), startingCrewOf(rules, choice)].reduce(
    (product, one) => product * (one?.[figure] ?? 1),
    1,
  );
}

export function squadSizeOf(rules: SeasonRules, choice: SeasonChoice): number {
  return startingCrewOf(rules, choice)?.size ?? MOST_ON_JOB;
}

/** The starting crew's own cannot be sold. */
export function isBound(rules: SeasonRules, choice: SeasonChoice, clause: string): boolean {
  return startingCrewOf(rules, choice)?.clauses.includes(clause) ?? false;
}

/** Those that a deed opens, in the order in which a link counts them. */
export function lockedClauses({ deeds }: SeasonRules): string[] {
  return [...new Set(Object.values(deeds).flatMap((clause) => clause ?? []))];
}

export function isOffered(rules: SeasonRules, { unlocked = [] }: SeasonChoice, clause: string): boolean {
  return unlocked.includes(clause) || !lockedClauses(rules).includes(clause);
}

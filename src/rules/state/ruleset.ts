// The rules that differ between sorts of game. Nothing else asks what sort of game it is.

export interface Ruleset {
  /** Guards have to notice the party, chase it only so far, and give up. Without it, the fight is to the finish. */
  readonly sneaking: boolean;
  /** The game is won by meeting the map's objectives, or by clearing it. */
  readonly winnable: boolean;
  /** The party shares a bag, gains experience and keeps a journal, and there is a difficulty. */
  readonly progression: boolean;
}

export const RULESETS = {
  adventure: { sneaking: true, winnable: false, progression: true },
  skirmish: { sneaking: true, winnable: true, progression: false },
  pitched: { sneaking: false, winnable: true, progression: false },
} as const satisfies Record<string, Ruleset>;

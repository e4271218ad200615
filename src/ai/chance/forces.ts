// Each side's fighters, added up. A usual fighter has a power of about 1.
import { recordOf } from '../../content/content.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import type { FighterBuild } from './build.ts';
import { USUAL_GAP, type ChanceSurvey, type FighterSurvey } from './survey.ts';
import type { ChanceWeights } from './weights.ts';

/** What someone can take and can deal, as shares of the usual, and what the two are worth together. */
export interface Strength {
  readonly takes: number;
  readonly deals: number;
  readonly power: number;
}

export interface Force {
  /** In the survey's order. */
  readonly fighters: readonly Strength[];
  /** The power of those who are only guessed at. */
  readonly guessed: number;
  /** Sums, with those who are guessed at. `fire` is what it can deal from where it stands. */
  readonly takes: number;
  readonly power: number;
  readonly fire: number;
}

/** Points of health, damage in a turn, points of skill and metres in a turn. */
export const USUAL_FIGHTER = { health: 40, damage: 20, skill: 50, speed: 10 } as const;

/** Scales by about `1 + x`, but never to 0. */
function factor(x: number): number {
  return x < 0 ? 1 / (1 - x) : 1 + x;
}

/** By Lanchester's square law, fighters add up by the root of what each can take times what each can deal. */
function strengthOf(one: FighterBuild, weights: ChanceWeights): Strength {
  const { fighter: w, levels, kinds, weapons } = weights;
  const takes =
    ((one.health + w.standing + w.support * one.support) / USUAL_FIGHTER.health) *
    (1 + w.armour * one.armour + w.shield * one.shield);
  const attack = one.damage * (one.melee ? w.melee : 1) * (recordOf(weapons, one.weapon) ?? 1);
  const deals =
    ((attack + w.abilities * one.abilityDamage + w.harmless) / USUAL_FIGHTER.damage) *
    factor(w.skill * (one.skill / USUAL_FIGHTER.skill - 1));
  const condition =
    (one.borrowed ? w.borrowed : 1) *
    factor(w.perks * one.perks) *
    factor(w.speed * (one.speed / USUAL_FIGHTER.speed - 1)) *
    factor((w.statuses * one.statuses) / USUAL_FIGHTER.health) *
    (one.stress === undefined ? 1 : factor(-w.breaks - w.stress * one.stress));
  const level = one.level === 'veteran' ? 1 : levels[one.level];
  return {
    takes,
    deals,
    power: Math.sqrt(takes * deals) * condition * level * (recordOf(kinds, one.kind) ?? 1),
  };
}

/** The share of its power that someone brings to the fight. */
function shareOf(
  { presence, melee, away }: Pick<FighterSurvey, 'presence' | 'melee' | 'away'>,
  { presence: w }: ChanceWeights,
): number {
  if (presence === 'reserve') return w.reserve / (1 + w.reserveAway * away);
  return (presence === 'fighting' ? 1 : w[presence]) / (1 + (melee ? w.meleeAway : 0) * away);
}

/** Someone's power as a fight begins at the usual distance. */
export function usualPower(build: FighterBuild, weights: ChanceWeights): number {
  const start = { presence: 'fighting', melee: build.melee, away: USUAL_GAP / build.speed } as const;
  return strengthOf(build, weights).power * shareOf(start, weights);
}

/** With no roster, a side expects opponents in proportion to its own numbers, and fewer more as it meets them and time passes. */
function guessedPower({ side, unlisted, pitched, round }: ChanceSurvey, { guess: w }: ChanceWeights): number {
  if (!unlisted) return 0;
  const { own, met } = unlisted;
  // A pitched fight begins with the line-up shown, so only someone who has since slipped away can be missing.
  if (pitched) return round > 1 ? (w.slipped * own) / (1 + met * met) : 0;
  const expected = side === 'party' ? w.enemies + w.enemiesEach * own : w.party + w.partyEach * own;
  const found = (met * (side === 'party' ? w.enemyMet : w.partyMet)) / expected;
  return expected / (1 + found + found * found) / (1 + w.eachRound * round);
}

export function forceOf(survey: ChanceSurvey, side: PlayingSide, weights: ChanceWeights): Force {
  const guessed = side === survey.side ? 0 : guessedPower(survey, weights);
  let [takes, power, fire] = [guessed, guessed, 0];
  const fighters = survey[side].map((one) => {
    const strength = strengthOf(one, weights);
    power += strength.power * shareOf(one, weights);
    takes += strength.takes;
    fire += one.fire / USUAL_FIGHTER.health;
    return strength;
  });
  return { fighters, guessed, takes, power: power * (side === 'party' ? weights.fight.party : 1), fire };
}

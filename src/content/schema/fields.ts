// Kinds of field that several sections use.
import { z } from 'zod';
import drawn from '../../../assets/content/drawn.json' with { type: 'json' };
import { SOUND_NAMES } from '../sounds.ts';

export function numberBetween(least: number, most: number): z.ZodNumber {
  return z.number().min(least).max(most);
}

export function wholeBetween(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

const percentage = z
  .string()
  .regex(/^\s*[+-]?\d+(\.\d+)?\s*%\s*$/)
  .transform((text) => parseFloat(text) / 100);

export const share = z
  .union([z.number(), percentage], 'must be a share from 0 to 1, or a percentage such as 15%')
  .refine((value) => value >= 0 && value <= 1, 'must be a share from 0 to 1, or a percentage such as 15%');

const SIGNED_SHARE = 'must be a share from -1 to 1, or a percentage such as -15%';

export const signedShare = z
  .union([z.number(), percentage], SIGNED_SHARE)
  .refine((value) => Math.abs(value) <= 1, SIGNED_SHARE);

/** The name of another record. */
export const recordName = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((name) => name.replace(/\s+/g, ' '));
export const about = z.string().max(300).optional().describe('A line for the player.');
export const abilities = z.array(recordName).max(20).default([]).describe('The abilities that it gives.');

export const hexColour = z
  .string('must be a colour in quotes, such as "#ffc878"')
  .regex(/^#[\da-f]{6}$/i, 'must be a colour in quotes, such as "#ffc878"');
export const image = z.string().trim().min(1).optional();
export const scale = numberBetween(0.01, 16).optional();
/** One of the game's, or of the pack's `sounds`. */
export const sound = recordName.meta({ examples: [...SOUND_NAMES] });
export const icon = z.enum(drawn.icons);
export const bits = z.enum(drawn.bits);

export const iconLook = {
  icon: icon.default('star').describe('One of the icons that the game draws.'),
  image: image.describe("Your own icon instead, by its path from the pack's folder."),
};

const weaponBonus = z
  .strictObject({
    damage: wholeBetween(-999, 999),
    ap: wholeBetween(-40, 40),
    damageScale: numberBetween(0, 100),
    spread: numberBetween(0.01, 100),
    critical: signedShare,
    soakScale: numberBetween(0, 100),
    magazine: wholeBetween(-99, 99),
  })
  .partial();

/** What a perk, a status or armour does to a unit's figures. */
export const bonus = {
  edge: weaponBonus
    .optional()
    .describe(
      'Changes to every weapon: `damage`, `ap`, `critical` and `magazine` add; `damageScale`, `spread` and `soakScale` multiply.',
    ),
  health: wholeBetween(-999, 999).optional().describe('Added to health.'),
  armour: wholeBetween(-40, 40).optional().describe('Added to armour.'),
  shield: wholeBetween(-40, 40).optional().describe('Added to armour against what comes from the front.'),
  ap: wholeBetween(-40, 40).optional().describe('Added to the AP of each turn.'),
  pace: numberBetween(0.1, 10).optional().describe('Multiplies the cost of a metre.'),
  stealth: numberBetween(0.1, 10).optional().describe('Multiplies the time that guards take to notice.'),
  healing: wholeBetween(-999, 999).optional().describe('Added to what its abilities heal.'),
  charges: wholeBetween(-40, 40)
    .optional()
    .describe('Added to the charges of each fight, for those who have any.'),
};

export type WeaponBonus = z.infer<typeof weaponBonus>;
export type Bonus = z.infer<z.ZodObject<typeof bonus>>;

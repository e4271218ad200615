// Weapons, rounds and items.
import { z } from 'zod';
import drawn from '../../../assets/content/drawn.json' with { type: 'json' };
import {
  abilities,
  about,
  bonus,
  icon,
  iconLook,
  image,
  numberBetween,
  recordName,
  scale,
  share,
  sound,
  wholeBetween,
} from './fields.ts';
import { ruleChanges } from './modifiers.ts';

const projectile = z.enum(['bullet', 'arrow', 'bolt', 'blow']);

export const roleSchema = z.strictObject({
  range: numberBetween(0, 40).describe('Metres from its quarry within which it is content.'),
  advance: numberBetween(0, 10).describe('Points for each metre gained towards that range.'),
  caution: numberBetween(0, 10).describe('Multiplies the harm that it expects to take.'),
  watch: numberBetween(0, 10).describe('Multiplies the worth of a shot kept for overwatch.'),
  flank: numberBetween(0, 10).describe(
    'Multiplies the worth of the shot that a place promises for next turn.',
  ),
  order: numberBetween(0, 99).describe(
    'Low numbers act first: blasts before friends close in, and shots before they are in the way.',
  ),
  dashes: z.boolean().describe('Whether it runs for cover on spotting the party.'),
});

export const weaponSchema = z.strictObject({
  projectile: projectile.describe(
    'What leaves it. It takes the `ammo` with the same, if there is any. A `blow` is melee.',
  ),
  damage: wholeBetween(1, 999).describe('Points of health.'),
  ap: wholeBetween(1, 40).describe('The cost of an attack.'),
  spread: numberBetween(0.001, 1).default(0.03).describe('Radians, at skill 50.'),
  range: numberBetween(1, 40).default(20).describe('Metres. A blow always reaches 1.8.'),
  magazine: wholeBetween(0, 99)
    .default(0)
    .describe('Rounds between reloads. With 0 they come straight from the bag.'),
  soakScale: numberBetween(0, 100).default(1).describe('Multiplies what cover and armour soak.'),
  critical: share.default(0.08).describe('The share of hits that are critical.'),
  noise: numberBetween(0, 200).default(0).describe('Metres within which it is heard.'),
  speed: numberBetween(1, 1000).default(60).describe('Metres a second. A blow lands at once.'),
  unarmed: z
    .boolean()
    .default(false)
    .describe(
      'It is no item, and never goes into the bag. The first such is left to someone whose last weapon the story takes.',
    ),
  abilities,
  ...ruleChanges,
  says: z
    .string()
    .max(80)
    .optional()
    .describe('What the log says between the two names, if not what suits its projectile.'),
  look: z
    .strictObject({
      icon: icon.default('star').describe('One of the icons that the game draws.'),
      held: z.enum(drawn.weapons).optional().describe('The picture in the hand. Unset, the hands are empty.'),
      grip: z
        .enum(['shoulder', 'hand', 'string', 'swing', 'upright'])
        .default('hand')
        .describe('How it is held.'),
      image: image.describe(
        'Your own picture for the hand and the icon, pointing right, with the hand at its centre.',
      ),
      scale: scale.describe('Multiplies the size of `image` in the hand.'),
    })
    .prefault({}),
  sound: sound.default('swish').describe('What is heard of an attack.'),
  ai: roleSchema.partial().default({}),
});

export const ammoSchema = z.strictObject({
  about,
  projectile: projectile
    .exclude(['blow'])
    .default('bullet')
    .describe('Which weapons take it. The first of each sort is the plain one.'),
  soakScale: numberBetween(0, 100).default(1).describe('Multiplies what cover and armour soak.'),
  woundScale: numberBetween(0, 100).default(1).describe('Multiplies the damage that reaches a body.'),
  carried: wholeBetween(0, 999)
    .default(36)
    .describe('How many a party member starts with, if it is plain or their map loads it.'),
  abilities,
  look: z.strictObject(iconLook).prefault({}),
});

export const itemSchema = z.strictObject({
  about,
  kind: z
    .enum(['supply', 'valuable', 'weapon', 'armour'])
    .default('supply')
    .describe('A `supply` is used up from the bag.'),
  price: wholeBetween(0, 1e6)
    .optional()
    .describe('In coin, for a `lot`. A trader pays half. Unset, it is not traded.'),
  lot: wholeBetween(1, 999).default(1).describe('How many are traded at once.'),
  one: z.string().max(60).optional().describe('What one is called, if not by its name.'),
  many: z.string().max(60).optional().describe('What several are called.'),
  weapon: recordName
    .optional()
    .describe('For a `weapon`, the one that it is. Of the figures, only `edge` counts for one.'),
  ...bonus,
  edge: bonus.edge.describe('As for a perk; for a `weapon`, changes to that weapon alone.'),
  abilities: abilities.describe('The abilities that it gives while it is held or worn.'),
  ...ruleChanges,
  look: z
    .strictObject({
      ...iconLook,
      icon: icon.optional().describe("Unset, it has its weapon's or its round's."),
    })
    .prefault({}),
});

export type Role = z.infer<typeof roleSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Ammo = z.infer<typeof ammoSchema>;
export type Item = z.infer<typeof itemSchema>;

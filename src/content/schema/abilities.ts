// Abilities, statuses and zones: the records that are made of effects.
import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { effects } from './effects.ts';
import {
  abilities,
  about,
  bits,
  bonus,
  hexColour,
  iconLook,
  image,
  numberBetween,
  recordName,
  scale,
  sound,
  wholeBetween,
} from './fields.ts';
import { ruleChanges } from './modifiers.ts';

export const ABILITY_SLOTS = 12;

const TRIGGERS = [
  'attack',
  'hit',
  'body',
  'head',
  'legs',
  'miss',
  'kill',
  'dodge',
  'hurt',
  'fall',
  'turn',
] as const;

export type PassiveTrigger = (typeof TRIGGERS)[number];

export const abilitySchema = z.strictObject({
  about,
  aim: z
    .enum(['self', 'unit', 'spot', 'cone', 'line'])
    .default('self')
    .describe('What the player picks: nothing, someone, a spot, or the way that a cone or a line points.'),
  on: z.enum(TRIGGERS).optional().describe('Makes it [passive](#passives), and says what sets it off.'),
  if: conditionsSchema.optional().describe("A passive's [conditions](#conditions)."),
  ap: wholeBetween(0, 40).default(4).describe('Its cost in a fight.'),
  charges: wholeBetween(0, 40).default(0).describe('The charges that it uses up.'),
  cooldown: wholeBetween(0, 99)
    .default(0)
    .describe("How many of its user's turns must begin before it can be used again."),
  windUp: z
    .boolean()
    .default(false)
    .describe(
      "Ends its user's turn, is shown to all, and happens as their next begins, unless they fall, are moved or are interrupted.",
    ),
  sneaking: z.boolean().default(false).describe('Whether it is only for outside a fight.'),
  item: recordName.optional().describe('An item that it uses up.'),
  anyone: z
    .boolean()
    .optional()
    .describe(
      'Whether everyone has it who can pay its `item` and `charges`. Unset, true if it has an `item`.',
    ),
  range: numberBetween(0, 40)
    .default(10)
    .describe(
      'Metres to the unit or the spot, or the length of a cone or a line. For `to: nearest`, metres from the aim.',
    ),
  scatter: numberBetween(0, 10)
    .default(0)
    .describe('For a spot: metres by which it misses 6 times in 10 at full range, and in proportion nearer.'),
  spread: numberBetween(0.001, 1)
    .optional()
    .describe(
      "Radians, as a weapon's. With it, each person whom it reaches may be missed, by its user's aim.",
    ),
  weapons: z
    .array(z.enum(['bullet', 'arrow', 'bolt', 'blow']))
    .optional()
    .describe('The `projectile`s of the weapons with which it can be used. Unset, any will do.'),
  touch: z.boolean().default(false).describe('Whether whatever stops a blow also stops it.'),
  radius: numberBetween(0, 12).default(0).describe('Metres round its aim within which it reaches everyone.'),
  angle: numberBetween(5, 180).default(60).describe("A cone's width, in degrees."),
  affects: z
    .enum(['all', 'friends', 'enemies'])
    .default('all')
    .describe('Whom it can touch. The user is a friend.'),
  effects: effects.min(1).describe('What it does.'),
  slot: wholeBetween(1, ABILITY_SLOTS)
    .optional()
    .describe('Which of the ability keys it takes, if that is free.'),
  says: z
    .string()
    .max(80)
    .optional()
    .describe('What the log says after the user\'s name. Unset, it is "uses" and its name.'),
  look: z
    .strictObject({
      ...iconLook,
      flight: z
        .enum(['none', 'fireball', 'bolt', 'thrown', 'dynamite', 'bottle', 'pot', 'arrows'])
        .default('none')
        .describe('What flies to its aim. `thrown` is its `image`, or else a ball.'),
      scale: scale.describe('Multiplies the size of `image` as it flies.'),
      burst: z
        .enum(['none', 'explosion', 'ring', 'dust', 'shot'])
        .default('ring')
        .describe('What is seen there.'),
      colour: hexColour.default('#f4d170').describe('Of its marks and its ring.'),
    })
    .prefault({}),
  sound: sound.optional().describe('What is heard where it lands.'),
  ai: z
    .strictObject({
      keep: numberBetween(0, 999)
        .default(1)
        .describe(
          'How sparing the AI is: a use must be worth about a third of this, in points of health. 999 is never.',
        ),
    })
    .prefault({}),
});

export const statusSchema = z.strictObject({
  about,
  turns: wholeBetween(0, 99)
    .default(1)
    .describe("How many of its holder's turns it lasts, besides one that is under way."),
  until: z
    .enum(['attack', 'hit', 'miss', 'healed'])
    .optional()
    .describe('Ends it early: when its holder attacks, hits, misses or is healed.'),
  stacks: wholeBetween(1, 9)
    .default(1)
    .describe('How many times over someone can have it. Each counts in full.'),
  interrupts: z.boolean().default(false).describe("Whether it ends its holder's overwatch and wind-up."),
  ...bonus,
  abilities,
  ...ruleChanges,
  effects: effects.default([]).describe('What happens to its holder as each of those turns begins.'),
  look: z
    .strictObject({ ...iconLook, bits: bits.optional().describe('What rises from its holder.') })
    .prefault({}),
  ai: z
    .strictObject({
      worth: numberBetween(-999, 999)
        .optional()
        .describe(
          'Points of health that it is worth to its holder. Unset, that is worked out from what it does.',
        ),
    })
    .prefault({}),
});

export const zoneSchema = z.strictObject({
  about,
  radius: numberBetween(0.25, 12).describe('Metres. It does not reach through walls.'),
  turns: wholeBetween(1, 99).default(2).describe("How many of the other side's turns it lasts."),
  effects: effects.default([]).describe('What happens to someone whose turn begins in it.'),
  hides: z.boolean().default(false).describe('Whether it is smoke, which stops sight after 2 m.'),
  spreads: z.boolean().default(false).describe('Whether it is fire, which spreads to cover that `burns`.'),
  drifts: z.boolean().default(false).describe('Whether a `push` over an area moves it.'),
  bursts: recordName.optional().describe('An ability that goes off in its middle when its turns run out.'),
  leaves: recordName
    .optional()
    .describe('The zone that takes its place. Fire does not spread to what it leaves.'),
  look: z
    .strictObject({
      style: z
        .enum(['shade', 'flames', 'cloud', 'scorch', 'fuse'])
        .default('shade')
        .describe('How it is drawn.'),
      colour: hexColour.default('#f59650').describe('Of the ground.'),
      bits: bits.optional().describe('What rises from it.'),
      image: image.describe("Your own picture of it, by its path from the pack's folder."),
    })
    .prefault({}),
});

export type Ability = z.infer<typeof abilitySchema>;
export type Zone = z.infer<typeof zoneSchema>;
export type Status = z.infer<typeof statusSchema>;

// Kinds of unit, perks and clauses.
import { z } from 'zod';
import drawn from '../../../assets/content/drawn.json' with { type: 'json' };
import { SKILL_NAMES } from '../growth.ts';
import {
  abilities,
  about,
  bonus,
  iconLook,
  image,
  numberBetween,
  recordName,
  scale,
  sound,
  wholeBetween,
} from './fields.ts';
import { roleSchema } from './gear.ts';
import { ruleChanges } from './modifiers.ts';

const lines = z.array(z.string().max(120)).max(20).optional();

export const kindSchema = z.strictObject({
  about,
  side: z
    .enum(['party', 'enemy', 'neutral'])
    .default('enemy')
    .describe('The side that it is meant for. A map with no party gets the first three of `party`.'),
  health: wholeBetween(1, 9999).default(40).describe('Points of health.'),
  ap: wholeBetween(0, 40).default(10).describe('AP for each turn.'),
  armour: wholeBetween(0, 40).default(0).describe('Points soaked from each hit.'),
  shield: wholeBetween(0, 40).default(0).describe('More armour, against what comes from the front.'),
  nerve: wholeBetween(0, 999)
    .optional()
    .describe('The stress beyond which it may break. Unset, it never does.'),
  leads: z.boolean().default(false).describe('Whether its fall shakes its side more.'),
  rings: z.boolean().default(true).describe('Whether it can ring an alarm bell.'),
  smell: numberBetween(0, 40)
    .default(0)
    .describe('Metres within which, in a fight, it knows where opponents are without seeing them.'),
  pace: numberBetween(0.1, 10).default(1).describe('AP for a metre, standing.'),
  weapon: recordName.describe('What it has in hand.'),
  sidearm: recordName.optional().describe('Its second weapon.'),
  kit: z
    .record(recordName, wholeBetween(0, 999))
    .default({})
    .describe('Items that it carries besides plain rounds, as counts by name.'),
  charges: wholeBetween(0, 40).default(0).describe('Charges for each fight.'),
  skills: z
    .partialRecord(z.enum(SKILL_NAMES).exclude(['aim']), wholeBetween(0, 100))
    .default({})
    .describe(
      "In an adventure's party, the `talk`, `stealth` and `medicine` that it starts with, if not 30.",
    ),
  abilities,
  ...ruleChanges,
  clause: recordName.optional().describe('Makes it a boss: this clause holds for its side while it stands.'),
  lines: z
    .strictObject({
      taunts: lines.describe(
        'What it may say as it joins a fight, comes into sight or begins a turn. Each is said once.',
      ),
      clause: lines.describe('What it may say when its clause fires.'),
      falls: lines.describe('What it may say as it falls.'),
    })
    .optional(),
  look: z
    .strictObject({
      figure: z
        .enum(drawn.figures)
        .prefault(drawn.figures[0]!)
        .describe('One of the figures that the game draws, with its portrait.'),
      armed: z
        .enum(['always', 'when fighting', 'never'])
        .default('always')
        .describe(
          'When its weapon is drawn in its hand. `when fighting` is unless it is neutral. Giving a `sheet` makes it `never`.',
        ),
      image: image.describe(
        'Your own picture instead: one still figure, facing right, with its feet at the foot.',
      ),
      sheet: image.describe(
        'Your own [animated figure](#figures) instead: the JSON file that Aseprite exports.',
      ),
      scale: scale.describe('Multiplies the size of `image` or `sheet`.'),
      portrait: image.describe('Your own portrait. Unset, `sheet` or `image` serves.'),
    })
    .prefault({}),
  ai: roleSchema.partial().default({}),
});

export const perkSchema = z.strictObject({
  about,
  kinds: z.array(recordName).max(50).optional().describe('The kinds that can take it. Unset, any can.'),
  ...bonus,
  abilities,
  ...ruleChanges,
});

/** The most clauses that a crew holds, besides those of its bosses. */
export const MOST_CLAUSES = 5;

export const clauseSchema = perkSchema.extend({
  kinds: perkSchema.shape.kinds.describe('The kinds for which it holds. Unset, it holds for all.'),
  group: z
    .string()
    .trim()
    .max(40)
    .default('Others')
    .describe('The heading under which it is listed: a way of playing.'),
  boss: z
    .boolean()
    .default(false)
    .describe('Whether it is only for bosses, and so is not offered to a crew.'),
  look: z
    .strictObject({
      ...iconLook,
      icon: iconLook.icon.unwrap().default('clause').describe(iconLook.icon.description!),
    })
    .prefault({}),
  sound: sound.default('stamp').describe('What is heard when it fires.'),
});

export type Kind = z.infer<typeof kindSchema>;

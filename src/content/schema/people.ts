// Kinds of unit, and perks.
import { z } from 'zod';
import drawn from '../../../assets/content/drawn.json' with { type: 'json' };
import { SKILL_NAMES } from '../growth.ts';
import { abilities, about, bonus, image, number, reference, whole } from './fields.ts';
import { role } from './gear.ts';

export const kind = z.strictObject({
  side: z
    .enum(['party', 'enemy', 'neutral'])
    .default('enemy')
    .describe('The side that it is meant for. A map with no party gets the first three of `party`.'),
  health: whole(1, 9999).default(40).describe('Points of health.'),
  ap: whole(0, 40).default(10).describe('AP for each turn.'),
  armour: whole(0, 40).default(0).describe('Points soaked from each hit.'),
  pace: number(0.1, 10).default(1).describe('AP for a metre, standing.'),
  weapon: reference.describe('What it has in hand.'),
  sidearm: reference.optional().describe('Its second weapon.'),
  kit: z
    .record(reference, whole(0, 999))
    .default({})
    .describe('Items that it carries besides plain rounds, as counts by name.'),
  charges: whole(0, 40).default(0).describe('Charges for each fight.'),
  skills: z
    .partialRecord(z.enum(SKILL_NAMES).exclude(['aim']), whole(0, 100))
    .default({})
    .describe(
      "In an adventure's party, the `talk`, `stealth` and `medicine` that it starts with, if not 30.",
    ),
  abilities,
  look: z
    .strictObject({
      figure: z
        .enum(drawn.figures)
        .prefault(drawn.figures[0]!)
        .describe('One of the figures that the game draws, with its portrait.'),
      armed: z
        .enum(['always', 'when fighting', 'never'])
        .default('always')
        .describe('When its weapon is drawn in its hand. `when fighting` is unless it is neutral.'),
      image: image.describe(
        'Your own picture instead: one still figure, facing right, with its feet at the foot.',
      ),
      portrait: image.describe('Your own portrait. Unset, `image` serves.'),
    })
    .prefault({}),
  ai: role.partial().default({}),
});

export const perk = z.strictObject({ about, ...bonus, abilities });

export type Kind = z.infer<typeof kind>;
export type Perk = z.infer<typeof perk>;

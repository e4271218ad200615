// Changes to an attack's odds and damage, which any record that gives abilities may also give.
import { z } from 'zod';
import { conditionsSchema } from './conditions.ts';
import { numberBetween, recordName, share, signedShare, wholeBetween } from './fields.ts';

export const modifierSchema = z.strictObject({
  on: z
    .enum(['attack', 'defence'])
    .default('attack')
    .describe("Whether it changes its holder's attacks, or those on its holder."),
  if: conditionsSchema.optional().describe('Its [conditions](#conditions).'),
  chance: signedShare.optional().describe('Added to the chance to hit.'),
  rolls: wholeBetween(1, 9).optional().describe('The attack hits if any of so many rolls would.'),
  most: share.optional().describe('The highest that the chance to hit can be.'),
  critical: signedShare.optional().describe('Added to the share of hits that are critical.'),
  damage: wholeBetween(-999, 999).optional().describe('Added to the wound.'),
  damageScale: numberBetween(0, 100)
    .optional()
    .describe('Then multiplies it. A hit always costs at least 1.'),
});

export const ruleChanges = {
  modifiers: z.array(modifierSchema).max(8).optional().describe('Its [modifiers](#modifiers).'),
  immune: z
    .array(recordName)
    .max(20)
    .optional()
    .describe('Statuses, zones and abilities that do nothing to whoever has it.'),
};

export type Modifier = z.infer<typeof modifierSchema>;
export type RuleChanges = z.infer<z.ZodObject<typeof ruleChanges>>;

// What a passive ability or a modifier may ask of an attack and of the two people in it.
import { z } from 'zod';
import { numberBetween, recordName, share } from './fields.ts';

const flag = (description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(description);

export const personConditions = z.strictObject({
  weapons: z
    .array(recordName)
    .min(1)
    .optional()
    .describe('They hold one of these weapons, or one with such a `projectile`.'),
  status: recordName.optional().describe('They have this status.'),
  health: z
    .enum(['full', 'hurt', 'low'])
    .optional()
    .describe('They have all their health, less than all, or half or less.'),
  stance: z.enum(['standing', 'crouched']).optional().describe('How they stand.'),
  shaken: flag('Their stress is half their nerve or more.'),
  unaware: flag('They are a guard who has never been alerted.'),
  lit: flag('They are in daylight, lamplight or firelight.'),
  alone: flag('Nobody of their side is in sight within 5 m.'),
});

export const conditionsSchema = z.strictObject({
  under: share.optional().describe("The attack's chance, before any modifier, is under this."),
  over: share.optional().describe('That chance is over this.'),
  within: numberBetween(0, 200).optional().describe('The two are at most so many metres apart.'),
  beyond: numberBetween(0, 200).optional().describe('They are farther apart than this.'),
  flanked: flag("The attack comes from outside its target's front."),
  overwatch: flag('It is made from overwatch.'),
  critical: flag('It is a critical hit. Only for a passive.'),
  stopped: flag('Cover or a wall stops it. Only for a passive.'),
  user: personConditions.optional().describe('What must be so of whoever has the passive or the modifier.'),
  other: personConditions.optional().describe('What must be so of the other person.'),
});

export type Conditions = z.infer<typeof conditionsSchema>;
export type PersonConditions = z.infer<typeof personConditions>;

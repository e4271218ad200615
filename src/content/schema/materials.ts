import { z } from 'zod';
import { bits, numberBetween, recordName, share, sound } from './fields.ts';

export const materialSchema = z.strictObject({
  cover: share.default(1).describe('How much of its outline is really there.'),
  soak: z
    .union([numberBetween(0, 1e9), z.literal('all')], 'must be points of damage, 0 or more, or "all"')
    .default('all')
    .describe('Points of damage that it absorbs from a shot, or `all`.'),
  deflection: share.default(0).describe('The chance that it turns a shot away.'),
  brittle: z
    .boolean()
    .default(false)
    .describe('Whether it breaks at the first blow, and not after soaking three times its `soak`.'),
  transparent: z.boolean().default(false).describe('Whether guards see someone who crouches behind it.'),
  burns: z.boolean().default(false).describe('Whether fire spreads to it and burns it away.'),
  bursts: recordName.optional().describe('An ability that goes off when it breaks.'),
  rolls: recordName
    .optional()
    .describe(
      'Makes it a cart, which rolls when it is pushed. The effects of this ability fall on whoever it hits.',
    ),
  look: z
    .strictObject({
      bits: bits.default('grit').describe('What flies when it is struck.'),
      yields: z
        .boolean()
        .default(false)
        .describe('Whether its bits fly on with the shot, and not back from it.'),
      light: z.boolean().default(false).describe('Whether its bits float down.'),
      dust: z.boolean().default(true).describe('Whether it raises dust.'),
      holds: z.boolean().default(true).describe('Whether an arrow stays in it.'),
    })
    .prefault({}),
  sound: sound.default('stone').describe('What is heard when it is struck.'),
  breaks: sound.optional().describe('What is heard when it breaks, if not the same.'),
});

export type Material = z.infer<typeof materialSchema>;

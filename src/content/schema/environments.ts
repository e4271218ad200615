// Rules that hold for everyone on a map.
import { z } from 'zod';
import { about, bits, iconLook, wholeBetween } from './fields.ts';
import { ruleChanges } from './modifiers.ts';

export const environmentSchema = z.strictObject({
  about,
  modifiers: ruleChanges.modifiers,
  tracks: wholeBetween(0, 40).default(0).describe('Metres of tracks that whoever walks leaves behind them.'),
  look: z
    .strictObject({ ...iconLook, falls: bits.optional().describe('What falls from the sky.') })
    .prefault({}),
});

export type Environment = z.infer<typeof environmentSchema>;

export function asksForLight(environment: Environment | undefined): boolean {
  return (
    environment?.modifiers?.some((one) => (one.if?.user?.lit ?? one.if?.other?.lit) !== undefined) ?? false
  );
}

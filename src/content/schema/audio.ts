// A designer's own sounds and music.
import { z } from 'zod';
import { numberBetween } from './fields.ts';

export const AUDIO_ENDING = /\.(wav|mp3|ogg|opus|m4a|flac)$/i;

export const audioSchema = z.strictObject({
  file: z
    .string()
    .trim()
    .regex(AUDIO_ENDING, 'must be a .wav, .mp3, .ogg, .opus, .m4a or .flac file')
    .describe("By its path from the pack's folder."),
  volume: numberBetween(0, 4).default(1).describe('Multiplies its level.'),
});

// What an `expect` may hold: any part of a step's report.
import { z } from 'zod';
import { SIDES } from '../../rules/state/names.ts';
import { PLAYING_SIDES } from '../../rules/state/state.ts';
import { INTERRUPTIONS } from './step-draft.ts';

function part(shape: z.ZodRawShape): z.ZodObject {
  return z.strictObject(shape).partial();
}

/** A list of entries with their names, or a map by name, in which nothing stands for one who is not there. */
function byName(shape: z.ZodRawShape, ...short: z.ZodType[]): z.ZodType {
  return z.union([
    z.array(part(shape).extend({ name: z.string() })),
    z.record(z.string(), z.union([part(shape), ...short]).nullable()),
  ]);
}

/** A bare string is a piece of an entry's text. */
function texts(shape: z.ZodRawShape): z.ZodType {
  return z.array(z.union([z.string(), part({ text: z.string(), ...shape })]));
}

const chance = z.number().min(0).max(1);
const status = z.enum(['open', 'done', 'failed']);

export const expectSchema = z.strictObject({
  expect: part({
    refusal: z.string().nullable(),
    stopped: z.enum(INTERRUPTIONS).nullable(),
    preview: part({ ap: z.number(), harm: byName({ chance }), noticedBy: z.array(z.string()) }),
    map: z.string(),
    phase: z.enum(['exploring', 'combat', 'won', 'lost', 'drawn']),
    round: z.int(),
    turn: z.enum(PLAYING_SIDES),
    alarm: z.enum(['quiet', 'searching', 'rung']),
    units: byName({
      side: z.enum(SIDES),
      x: z.number(),
      y: z.number(),
      health: z.number(),
      ap: z.number(),
      alert: z.boolean(),
    }),
    objectives: byName({ status }, status),
    items: z.record(z.string(), z.int().min(0)),
    lines: texts({ speaker: z.string().nullable() }),
    choices: texts({ check: part({ skill: z.string(), chance, by: z.string() }).nullable() }),
    ending: z.string().nullable(),
  }).refine((fields) => Object.keys(fields).length > 0, 'is empty. Give it a field, such as phase.'),
});

export type ExpectStep = z.infer<typeof expectSchema>;

// The form of each step that is played: the game's commands, and those of `run`. A field that none has is an error.
import { z } from 'zod';
import type * as mini from 'zod/mini';
import { type Command, type CommandOf, commandSchema } from '../../adventure/commands.ts';
import type { Point } from '../../geometry/point.ts';
import { MOST_SECONDS } from './step-draft.ts';

export type PlayedStep =
  | Exclude<Command, { type: 'door' | 'push' }>
  | (Omit<CommandOf<'door'>, 'door'> & { readonly door: number | string })
  | (Omit<CommandOf<'push'>, 'cart'> & { readonly cart: number | string })
  | { readonly type: 'walk'; readonly unit: string; readonly to: Point }
  | { readonly type: 'wait'; readonly seconds: number }
  | { readonly type: 'ai' };

/** Metres from the origin: beyond any map. */
const FARTHEST = 1e6;

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const point = z.strictObject({ x: coordinate, y: coordinate });

/** The fields that a step writes otherwise than a command, or more strictly. */
const OWN_FIELDS: Readonly<Record<string, z.ZodType>> = {
  at: point,
  direction: point,
  route: z.array(point),
  door: z.union([z.string(), z.int()]),
  cart: z.union([z.string(), z.int()]),
  choice: z.int().min(1),
};

type Shape = Record<string, z.core.$ZodType>;

function shapesIn(schema: z.core.$ZodType): Shape[] {
  const { def } = (schema as mini.ZodMiniUnion | mini.ZodMiniObject)._zod;
  return def.type === 'union' ? def.options.flatMap(shapesIn) : [def.shape];
}

function asStep(shape: Shape): Shape {
  const fields = Object.entries(shape).map(([field, schema]) => {
    const own = OWN_FIELDS[field];
    return [field, own && z.safeParse(schema, undefined).success ? own.optional() : (own ?? schema)];
  });
  return Object.fromEntries(fields) as Shape;
}

const SHAPES: readonly Shape[] = [
  { type: z.literal('walk'), unit: z.string(), to: point },
  { type: z.literal('wait'), seconds: z.number().min(0).max(MOST_SECONDS) },
  { type: z.literal('ai') },
  ...shapesIn(commandSchema).map(asStep),
];

/** By `type`. */
export const STEP_SCHEMAS: ReadonlyMap<string, z.ZodType> = new Map(
  SHAPES.flatMap((shape) =>
    [...shape.type!._zod.values!].map((type) => [String(type), z.strictObject(shape)]),
  ),
);

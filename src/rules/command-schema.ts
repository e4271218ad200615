// The form of every command. Whether one is legal in a given state is for `plan` to say.
import * as z from 'zod/mini';
import { AIM_SCALE } from '../shot/aim.ts';
import { PARTS } from '../shot/mark.ts';

/** Metres from the origin: beyond any map, and small enough that no distance overflows. */
const MAX_COORDINATE = 1e12;
const MAX_ROUTE_POINTS = 10_000;

// Marked as pure, so that the AI's worker, which checks no commands, is bundled without zod.
export const mapCommandSchema = /* @__PURE__ */ (() => {
  const coordinate = z.number().check(z.gte(-MAX_COORDINATE), z.lte(MAX_COORDINATE));
  const point = z.readonly(z.object({ x: coordinate, y: coordinate }));
  const route = z.readonly(z.array(point).check(z.maxLength(MAX_ROUTE_POINTS)));
  const aim = z.optional(z.int().check(z.gte(0), z.lt(AIM_SCALE.length)));
  const unit = z.string();
  const target = z.string();

  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('move'), unit, route }),
    z.object({ type: z.literal('stance'), unit, stance: z.enum(['standing', 'crouched']) }),
    z.object({ type: z.literal('attack'), unit, target, aim, part: z.optional(z.enum(PARTS)) }),
    z.object({ type: z.literal('fire-at'), unit, at: point, aim }),
    z.object({ type: z.literal('overwatch'), unit }),
    z.object({ type: z.literal('reload'), unit, ammo: z.optional(z.string()) }),
    z.object({ type: z.literal('swap'), unit }),
    z.object({
      type: z.literal('use'),
      unit,
      ability: z.string(),
      target: z.optional(target),
      at: z.optional(point),
    }),
    z.object({ type: z.literal('door'), unit, door: z.int(), open: z.boolean() }),
    z.object({ type: z.literal('lamp'), unit, lamp: z.string(), lit: z.boolean() }),
    z.object({ type: z.literal('cut'), unit, alarm: z.string() }),
    z.object({ type: z.literal('push'), unit, cart: z.int() }),
    z.object({ type: z.literal('drag'), unit, target: z.optional(target) }),
    z.object({ type: z.literal('lead'), unit }),
    z.object({ type: z.literal('hold'), unit, holding: z.literal([true, false, 'plan']) }),
    z.object({ type: z.literal('end-turn') }),
    z.object({ type: z.literal('undo') }),
    z.object({ type: z.literal('tick') }),
    z.object({ type: z.literal('steer'), direction: z.optional(point) }),
  ]);
})();

/** Whether a command is the rules' own, and not an adventure's. */
export function isMapCommand(command: { readonly type: string }): boolean {
  return mapCommandSchema.def.options.some(({ shape }) => shape.type.def.values[0] === command.type);
}

/** `field` is the path of the first field that is wrong, such as `route.2.x`. */
export interface Malformed {
  readonly reason: 'malformed';
  readonly field: string;
}

/** A copy of `input` with only the fields that the schema knows. */
export function parseCommand<Parsed>(schema: z.ZodMiniType<Parsed>, input: unknown): Parsed | Malformed {
  const result = schema.safeParse(input);
  return result.success
    ? result.data
    : { reason: 'malformed', field: result.error.issues[0]!.path.join('.') || 'type' };
}

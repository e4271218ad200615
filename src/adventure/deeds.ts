import * as z from 'zod/mini';
import { DIFFICULTY_NAMES, SKILL_NAMES } from '../content/growth.ts';
import { commandSchema } from '../rules/command-schema.ts';

const unit = z.string();
const item = z.string();
const slot = z.enum(['weapon', 'sidearm', 'armour']);

/** Every command that a game takes: the rules' own, and the adventure's. */
export const deedSchema = z.discriminatedUnion('type', [
  commandSchema,
  z.object({ type: z.literal('talk'), unit, target: z.string() }),
  z.object({ type: z.literal('loot'), unit, container: z.string() }),
  z.object({ type: z.literal('choose'), choice: z.int() }),
  // Closes a conversation that has no choices left, or a shop.
  z.object({ type: z.literal('close') }),
  z.object({ type: z.enum(['buy', 'sell']), item }),
  // With no item, empties the slot.
  z.object({ type: z.literal('equip'), unit, slot, item: z.optional(item) }),
  z.object({ type: z.literal('train'), unit, skill: z.enum(SKILL_NAMES) }),
  z.object({ type: z.literal('perk'), unit, perk: z.string() }),
  z.object({ type: z.literal('difficulty'), difficulty: z.enum(DIFFICULTY_NAMES) }),
]);

export type Deed = Readonly<z.infer<typeof deedSchema>>;

export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

/** Something that a party member walks up to and does. */
export type Errand = DeedOf<'talk' | 'loot'>;

export type Slot = z.infer<typeof slot>;

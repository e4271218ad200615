import * as z from 'zod/mini';
import { DIFFICULTY_NAMES, SKILL_NAMES } from '../content/growth.ts';
import { mapCommandSchema } from '../rules/command-schema.ts';

const unit = z.string();
const item = z.string();
const slot = z.enum(['weapon', 'sidearm', 'armour']);

/** Every command that a game takes: the rules' own, and the adventure's. */
export const commandSchema = z.discriminatedUnion('type', [
  mapCommandSchema,
  z.object({ type: z.literal('talk'), unit, target: z.string() }),
  z.object({ type: z.literal('loot'), unit, container: z.string() }),
  // Leaves a fight by an exit.
  z.object({ type: z.literal('flee'), unit, exit: z.string() }),
  z.object({ type: z.literal('choose'), choice: z.int() }),
  // Closes a conversation that has no choices left, or a shop.
  z.object({ type: z.literal('close') }),
  z.object({ type: z.enum(['buy', 'sell']), item }),
  // With no item, empties the slot.
  z.object({ type: z.literal('equip'), unit, slot, item: z.optional(item) }),
  z.object({ type: z.literal('train'), unit, skill: z.enum(SKILL_NAMES) }),
  z.object({ type: z.literal('perk'), unit, perk: z.string() }),
  z.object({ type: z.literal('clauses'), clauses: z.readonly(z.array(z.string())) }),
  z.object({ type: z.literal('difficulty'), difficulty: z.enum(DIFFICULTY_NAMES) }),
]);

export type Command = Readonly<z.infer<typeof commandSchema>>;

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Something that a party member walks up to and does. */
export type InteractCommand = CommandOf<'talk' | 'loot' | 'flee'>;

export type EquipSlot = z.infer<typeof slot>;

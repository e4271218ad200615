import type { Difficulty, PerkName, SkillName } from '../content/growth.ts';
import type { Command } from '../rules/commands.ts';

/** Something that a party member walks up to and does. */
export type Errand = { readonly unit: string } & (
  | { readonly type: 'talk'; readonly target: string }
  | { readonly type: 'loot'; readonly container: string }
);

export type Slot = 'arm' | 'sidearm' | 'armour';

/** Every command that a game takes: the rules' own, and the adventure's. */
export type Deed =
  | Command
  | Errand
  | { readonly type: 'choose'; readonly choice: number }
  /** Closes a conversation that has no choices left, or a shop. */
  | { readonly type: 'close' }
  | { readonly type: 'buy' | 'sell'; readonly item: string }
  /** With no item, empties the slot. */
  | { readonly type: 'equip'; readonly unit: string; readonly slot: Slot; readonly item?: string }
  | { readonly type: 'train'; readonly unit: string; readonly skill: SkillName }
  | { readonly type: 'perk'; readonly unit: string; readonly perk: PerkName }
  | { readonly type: 'difficulty'; readonly difficulty: Difficulty };

export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

import type * as z from 'zod/mini';
import type { NoShotReason } from '../shot/outcome.ts';
import type { Malformed, commandSchema } from './command-schema.ts';

export type Command = Readonly<z.infer<typeof commandSchema>>;

/** Something that one unit does. */
export type Order = Extract<Command, { unit: string }>;

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Why a command was not carried out. A refusal changes nothing. */
export type Refusal =
  | Malformed
  | { readonly reason: 'not-enough-ap'; readonly need: number; readonly have: number }
  | { readonly reason: NoShotReason; readonly by?: string }
  | {
      readonly reason:
        | 'bad-order'
        | 'game-over'
        | 'not-your-turn'
        | 'not-your-unit'
        | 'fallen'
        | 'only-in-combat'
        | 'only-exploring'
        | 'no-route'
        | 'no-target'
        | 'already-so'
        | 'empty'
        | 'no-ammo'
        | 'full'
        | 'wrong-weapon'
        | 'no-sidearm'
        | 'no-ability'
        | 'no-effect'
        | 'unhurt'
        | 'too-far'
        | 'no-charges'
        | 'occupied'
        | 'locked'
        | 'talking'
        | 'nothing-to-say'
        | 'not-enough-coin'
        | 'no-points'
        | 'nothing-to-undo';
    };

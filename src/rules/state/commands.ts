import type * as z from 'zod/mini';
import type { NoShotReason } from '../../shot/outcome.ts';
import type { Malformed, mapCommandSchema } from '../command-schema.ts';

export type MapCommand = Readonly<z.infer<typeof mapCommandSchema>>;

/** Something that one unit does. */
export type UnitCommand = Extract<MapCommand, { unit: string }>;

export type MapCommandOf<Type extends MapCommand['type']> = Extract<MapCommand, { type: Type }>;

/** Why a command was not carried out. A refusal changes nothing. */
export type Refusal =
  | Malformed
  | { readonly reason: 'not-enough-ap'; readonly need: number; readonly have: number }
  | { readonly reason: NoShotReason; readonly by?: string }
  | {
      readonly reason:
        | 'bad-command'
        | 'game-over'
        | 'not-your-turn'
        | 'not-your-unit'
        | 'out-of-date'
        | 'disconnected'
        | 'ally-acted-last'
        | 'fallen'
        | 'only-in-combat'
        | 'only-exploring'
        | 'no-route'
        | 'no-way-back'
        | 'no-room'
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
        | 'stuck'
        | 'no-charges'
        | 'cooling-down'
        | 'used-up'
        | 'not-behind'
        | 'on-guard'
        | 'scattered'
        | 'occupied'
        | 'locked'
        | 'talking'
        | 'nothing-to-say'
        | 'not-enough-coin'
        | 'no-points'
        | 'nothing-to-undo';
    };

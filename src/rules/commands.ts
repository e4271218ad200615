import type { Point } from '../geometry/point.ts';
import type { Part } from '../shot/mark.ts';
import type { NoShotReason } from '../shot/shot.ts';
import type { Stance } from '../world/measures.ts';
import type { Route } from '../world/route.ts';
import type { AmmoName } from './names.ts';

/** Something that one unit does. */
export type Order = { readonly unit: string } & (
  | { readonly type: 'move'; readonly route: Route }
  | { readonly type: 'stance'; readonly stance: Stance }
  | { readonly type: 'attack'; readonly target: string; readonly aim?: number; readonly part?: Part }
  | { readonly type: 'fire-at'; readonly at: Point; readonly aim?: number }
  | { readonly type: 'overwatch' }
  | { readonly type: 'reload'; readonly ammo?: AmmoName }
  | { readonly type: 'swap' }
  | { readonly type: 'heal'; readonly target: string }
  | { readonly type: 'blast'; readonly at: Point }
  | { readonly type: 'ward'; readonly at: Point }
  | { readonly type: 'door'; readonly door: number; readonly open: boolean }
  | { readonly type: 'lead' }
  | { readonly type: 'hold'; readonly holding: boolean }
);

export type Command =
  | Order
  | { readonly type: 'end-turn' }
  | { readonly type: 'undo' }
  | { readonly type: 'tick' }
  | { readonly type: 'steer'; readonly direction?: Point };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Why a command was not carried out. A refusal changes nothing. */
export type Refusal =
  | { readonly reason: 'not-enough-ap'; readonly need: number; readonly have: number }
  | { readonly reason: NoShotReason; readonly by?: string }
  | {
      readonly reason:
        | 'bad-order'
        | 'game-over'
        | 'not-your-turn'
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
        | 'no-medkit'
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

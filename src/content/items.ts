import type { Edge } from '../rules/content.ts';
import type { WeaponName } from '../rules/names.ts';

/** `price` is in coin, for a `lot` of them (1 unless given). A trader pays half. */
export type Item = { readonly price: number; readonly lot?: number } & (
  | { readonly kind: 'supply' | 'valuable' }
  | { readonly kind: 'weapon'; readonly weapon: WeaponName; readonly edge?: Edge }
  | {
      readonly kind: 'armour';
      readonly armour: number;
      /** Multiplies the cost of a metre. */ readonly pace: number;
    }
);

export const COIN = 'coin';

/** Any name that is not here, apart from coin, is a keepsake. */
export const ITEMS: ReadonlyMap<string, Item> = new Map<string, Item>([
  ['ball', { kind: 'supply', price: 6, lot: 6 }],
  ['jacketed', { kind: 'supply', price: 10, lot: 4 }],
  ['hollow', { kind: 'supply', price: 10, lot: 4 }],
  ['arrow', { kind: 'supply', price: 6, lot: 8 }],
  ['medkit', { kind: 'supply', price: 20 }],
  ['silverware', { kind: 'valuable', price: 50 }],
  ['pistol', { kind: 'weapon', price: 24, weapon: 'pistol' }],
  ['rifle', { kind: 'weapon', price: 50, weapon: 'rifle' }],
  ['bow', { kind: 'weapon', price: 30, weapon: 'bow' }],
  ['sword', { kind: 'weapon', price: 24, weapon: 'sword' }],
  ['staff', { kind: 'weapon', price: 40, weapon: 'staff' }],
  ['heavy revolver', { kind: 'weapon', price: 70, weapon: 'pistol', edge: { damage: 5, magazine: -1 } }],
  [
    'long rifle',
    { kind: 'weapon', price: 130, weapon: 'rifle', edge: { damage: 5, spread: 0.8, magazine: -1 } },
  ],
  [
    'carbine',
    { kind: 'weapon', price: 120, weapon: 'rifle', edge: { damage: -5, ap: -1, spread: 1.15, magazine: 2 } },
  ],
  ['war bow', { kind: 'weapon', price: 90, weapon: 'bow', edge: { damage: 4, spread: 0.9 } }],
  ['sabre', { kind: 'weapon', price: 80, weapon: 'sword', edge: { damage: 4, critical: 0.1 } }],
  ['storm staff', { kind: 'weapon', price: 110, weapon: 'staff', edge: { damage: 5, spread: 0.85 } }],
  ['leather coat', { kind: 'armour', price: 44, armour: 2, pace: 1 }],
  ['mail shirt', { kind: 'armour', price: 100, armour: 4, pace: 1.15 }],
]);

import type { Action } from '../input/keys.ts';
import { PART_AP } from '../rules/actions/attack.ts';

/** What each action is called, and what it does. */
export const ACTION_WORDS: Readonly<Record<Action, readonly [name: string, about?: string]>> = {
  up: ['Walk or move the cursor up'],
  left: ['Walk or move the cursor left'],
  down: ['Walk or move the cursor down'],
  right: ['Walk or move the cursor right'],
  confirm: ['Act at the cursor'],
  cancel: ['Cancel, or open the menu'],
  'next-target': ['Next target'],
  'unit-1': ['First party member'],
  'unit-2': ['Second party member'],
  'unit-3': ['Third party member'],
  'unit-4': ['Fourth party member'],
  'next-unit': ['Next party member'],
  'end-turn': ['End turn, or plan and go'],
  undo: ['Undo', 'Takes back a move, until dice are rolled or something is revealed.'],
  stance: [
    'Crouch or stand',
    'Crouching steadies your aim and hides you behind cover, but walking costs half as much again.',
  ],
  aim: ['Aim', 'Spend up to 3 more AP on the next shots for better odds.'],
  part: [
    'Called shot',
    `The head is small and costs ${PART_AP.head} AP more, but is always a critical hit. A hit in the legs does less damage, and hobbles.`,
  ],
  reload: ['Reload', 'Fills the magazine.'],
  ammo: ['Change rounds', 'Loads any sort of round that you carry.'],
  swap: ['Swap weapons', 'Draws your other weapon.'],
  overwatch: [
    'Overwatch',
    "Ends this unit's turn, and attacks the first enemy who moves, stands up or fires and offers a decent chance.",
  ],
  spot: [
    'Fire at a spot',
    'Shoots at a place instead of a person: to break glass or cover, or to make a noise.',
  ],
  'ability-1': ['Ability 1'],
  'ability-2': ['Ability 2'],
  'ability-3': ['Ability 3'],
  'ability-4': ['Ability 4'],
  'ability-5': ['Ability 5'],
  'ability-6': ['Ability 6'],
  'ability-7': ['Ability 7'],
  'ability-8': ['Ability 8'],
  'ability-9': ['Ability 9'],
  'ability-10': ['Ability 10'],
  'ability-11': ['Ability 11'],
  'ability-12': ['Ability 12'],
  use: [
    'Use',
    'Uses what is beside you: a door, a container, a person, a light, a bell, a body or, in a fight, an exit.',
  ],
  hold: ['Hold or follow', 'Someone who holds stays put for an ambush, and walks alone when selected.'],
  'pan-up': ['Look up'],
  'pan-left': ['Look left'],
  'pan-down': ['Look down'],
  'pan-right': ['Look right'],
  'zoom-in': ['Zoom in'],
  'zoom-out': ['Zoom out'],
  centre: ['Centre on the selected'],
  skip: ['Skip the animation'],
  rays: ['Show sight rays'],
  thinking: ["Show the enemy's thinking"],
  exposure: ['Show exposure to fire'],
  details: ["Show the card's full table"],
  sheet: ['Party and bag'],
  journal: ['Journal'],
  'quick-save': ['Quick save'],
  'quick-load': ['Quick load'],
  help: ['Help'],
};

/** By `KeyboardEvent.code`, on a US keyboard. Long names are cut down to fit a button's corner. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  Equal: '=',
  Minus: '-',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '\\',
  Escape: 'Esc',
  Backspace: 'Bksp',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  CapsLock: 'Caps',
  NumpadAdd: 'Num+',
  NumpadSubtract: 'Num-',
  NumpadMultiply: 'Num*',
  NumpadDivide: 'Num/',
  NumpadDecimal: 'Num.',
};

/** `typed` is the character that the key gives on the player's keyboard, if that is known. */
export function keyName(code: string, typed?: string): string {
  const usual = KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Num');
  // Digits are printed on their keys even where they need Shift, as on AZERTY.
  const name = usual.length === 1 && !code.startsWith('Digit') ? (typed ?? usual) : usual;
  if (code === 'Equal' && name === '=') return '+';
  return name.length === 1 && name.toUpperCase().length === 1 ? name.toUpperCase() : name;
}

export const ACTION_BAR_TEXT = {
  title: 'Actions',
  more: 'More',
  fewer: 'Fewer',
  follow: 'Follow',
  hold: 'Hold',
  crouch: 'Crouch',
  stand: 'Stand',
  overwatch: 'Watch',
  rounds: 'Rounds',
  talk: 'Talk',
  loot: 'Loot',
  open: 'Open',
  shut: 'Shut',
  light: 'Light',
  putOut: 'Put out',
  push: 'Push',
  cut: 'Cut rope',
  drag: 'Drag',
  drop: 'Drop',
  flee: 'Flee',
  aim: (ap: number): string => (ap === 0 ? 'Aim' : `Aim +${ap}`),
  cooldown: (turns: number): string => `in ${turns}`,
  left: (uses: number): string => `x${uses}`,
  damage: (damage: number): string => `${damage} damage`,
} as const;

export const ROUNDS_TEXT = {
  cancel: 'Cancel',
  count: (spare: number, isLoaded: boolean): string =>
    isLoaded ? `loaded, ${spare} spare` : `${spare} spare`,
} as const;

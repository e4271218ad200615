/** Every action that a key can be given, with its default `KeyboardEvent.code`. */
export const DEFAULT_KEYS = {
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  confirm: 'Enter',
  cancel: 'Escape',
  'next-target': 'KeyT',
  'unit-1': 'Digit1',
  'unit-2': 'Digit2',
  'unit-3': 'Digit3',
  'unit-4': 'Digit4',
  'next-unit': 'KeyN',
  'end-turn': 'Space',
  undo: 'KeyZ',
  stance: 'KeyC',
  aim: 'KeyF',
  part: 'KeyV',
  reload: 'KeyR',
  ammo: 'KeyB',
  swap: 'KeyX',
  overwatch: 'KeyO',
  spot: 'KeyG',
  'ability-1': 'KeyH',
  'ability-2': 'KeyQ',
  'ability-3': 'KeyU',
  'ability-4': 'Digit5',
  'ability-5': 'Digit6',
  'ability-6': 'Digit7',
  'ability-7': 'Digit8',
  'ability-8': 'Digit9',
  'ability-9': 'Digit0',
  'ability-10': 'BracketLeft',
  'ability-11': 'BracketRight',
  'ability-12': 'Semicolon',
  use: 'KeyE',
  hold: 'KeyY',
  'pan-up': 'ArrowUp',
  'pan-left': 'ArrowLeft',
  'pan-down': 'ArrowDown',
  'pan-right': 'ArrowRight',
  'zoom-in': 'Equal',
  'zoom-out': 'Minus',
  centre: 'Home',
  skip: 'Period',
  rays: 'KeyL',
  thinking: 'KeyK',
  exposure: 'KeyP',
  details: 'KeyM',
  sheet: 'KeyI',
  journal: 'KeyJ',
  'quick-save': 'F6',
  'quick-load': 'F9',
  help: 'F1',
} as const;

export type Action = keyof typeof DEFAULT_KEYS;
export type Keys = Readonly<Record<Action, string>>;

export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

function ownerOf(keys: Keys, code: string): Action | undefined {
  return ACTIONS.find((action) => keys[action] === code);
}

/** The number pad's Enter does what the other does, unless it has an action of its own. */
export function actionFor(keys: Keys, code: string): Action | undefined {
  return ownerOf(keys, code) ?? (code === 'NumpadEnter' ? ownerOf(keys, 'Enter') : undefined);
}

/** A key that is taken is swapped with the old one, so no action is ever left without a key. */
export function rebound(keys: Keys, action: Action, code: string): Keys {
  const loser = ownerOf(keys, code);
  return { ...keys, ...(loser && { [loser]: keys[action] }), [action]: code };
}

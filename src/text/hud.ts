// What surrounds the map in a game: the toolbar, the party, prompts and banners.
import type { Ability } from '../content/schema/abilities.ts';
import { capital, listWords } from './numbers.ts';

export const TOOLBAR_TEXT = {
  title: 'Game',
  sheet: 'Party and bag',
  journal: 'Journal',
  rays: 'Show sight rays',
  exposure: 'Show exposure to fire',
  mute: 'Mute',
  menu: 'Menu',
  more: 'More tools',
  sheetWithLevel: 'Party and bag, with a level to spend',
} as const;

export const HUD_TEXT = {
  exploring: 'Exploring',
  replay: 'Replay',
  skipAhead: 'Skip ahead',
  endTurn: 'End turn',
  pickSpot: 'Pick a spot to fire at',
  round: (round: number): string => `Round ${round}`,
  combatBegan: 'Contact!',
  combatEnded: 'All quiet',
  log: 'Combat log',
  queued: 'Queued',
  inDanger: (names: readonly string[], causes: readonly string[]): string =>
    `${listWords(names)} will be caught there by the ${listWords(causes)}. Move before you end the turn.`,
  waiting: 'Paused until you give an order.',
  goOn: 'Go on',
  exit: 'Way out',
  dismissHint: 'Dismiss the hint',
  cancel: 'Cancel',
  lookAt: (name: string): string => `Look at ${name}`,
} as const;

export const PARTY_TEXT = {
  title: 'Party',
  down: 'Down',
  watching: 'On overwatch',
  holding: 'Holding',
  crouched: 'Crouched',
  health: (health: number, most: number): string => `${health} of ${most} health`,
  ap: (ap: number, most: number): string => `${ap} of ${most} AP`,
} as const;

const PROMPTS: Readonly<Record<Ability['aim'], string>> = {
  self: 'confirm to use it',
  unit: 'pick someone',
  spot: 'pick a spot',
  cone: 'pick which way',
  line: 'pick which way',
};

export function abilityPrompt(name: string, aim: Ability['aim']): string {
  return `${capital(name)}: ${PROMPTS[aim]}`;
}

// Who plays each side.
import { PLAYING_SIDES, type PlayingSide } from '../rules/state/state.ts';

export const CONTROLLER_NAMES = ['human', 'ai'] as const;
export type Controller = (typeof CONTROLLER_NAMES)[number];

/** Plain JSON, so that it can be saved. */
export type Controllers = Readonly<Record<PlayingSide, Controller>>;

export const SINGLE_PLAYER: Controllers = { party: 'human', enemy: 'ai' };
export const HOT_SEAT: Controllers = { party: 'human', enemy: 'human' };

export function humansOf(controllers: Controllers): PlayingSide[] {
  return PLAYING_SIDES.filter((side) => controllers[side] === 'human');
}

/** Only a person can lead the party while exploring, and nobody can play a guard who is unaware. */
export function needsPitchedFight({ party, enemy }: Controllers): boolean {
  return party !== 'human' || enemy !== 'ai';
}

// The Skirmish set-up.
import type { AiLevel } from '../rules/state/names.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { capital } from './numbers.ts';

const SIDES: Readonly<Record<PlayingSide, string>> = { party: 'First squad', enemy: 'Second squad' };

export const SKIRMISH_TEXT = {
  fight: 'Fight',
  chooseMap: 'Choose a map',
  newMaps: 'A new map each time',
  ownMaps: "The game's maps",
  anywhere: 'Anywhere',
  night: 'By night',
  sides: SIDES,
  generated: (setting: string): string => `A new map: ${setting.toLowerCase()}`,
  playedBy: (side: PlayingSide): string => `${SIDES[side]}, played by`,
  player: (player: 'human' | AiLevel): string => (player === 'human' ? 'Person' : capital(player)),
  squadAbout: (size: number, most: number): string =>
    `${size} of ${most}. Pick one above to remove, or below to add.`,
  add: (kind: string): string => `Add ${kind}`,
  remove: (kind: string): string => `Remove ${kind}`,
} as const;

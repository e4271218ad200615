import { kindOf, seal, unseal } from './envelope.ts';
import { save as schema, type Save } from './format/game.ts';
import { seasonSave, type SeasonSave } from './format/season.ts';
import { withSoundSeason } from './season-faults.ts';

/** What a slot holds: a game, or a season between jobs. */
export type AnySave = Save | SeasonSave;

export function writeSave(save: AnySave): string {
  return seal('game' in save ? 'save' : 'season', save);
}

/** Throws `Unreadable`. */
export function readSave(text: string): Save {
  return withSoundSeason(unseal('save', schema, text).body);
}

/** Throws `Unreadable`. */
export function readAnySave(text: string): AnySave {
  if (kindOf(text) !== 'season') return readSave(text);
  return withSoundSeason(unseal('season', seasonSave, text).body);
}

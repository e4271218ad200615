import { kindOf, seal, unseal } from './envelope.ts';
import { type Save, save as schema } from './format/game.ts';
import { type SeasonSave, seasonSave } from './format/season.ts';
import { refitJob, refitSeason } from './refit-season.ts';

/** What a slot holds: a game, or a season between jobs. */
export type AnySave = Save | SeasonSave;

export function writeSave(save: AnySave): string {
  return seal('game' in save ? 'save' : 'season', save);
}

/** Throws `Unreadable`. */
export function readSave(text: string): Save {
  return refitJob(unseal('save', schema, text).body);
}

/** Throws `Unreadable`. */
export function readAnySave(text: string): AnySave {
  if (kindOf(text) !== 'season') return readSave(text);
  const save = unseal('season', seasonSave, text).body;
  return { ...save, season: refitSeason(save.season) };
}

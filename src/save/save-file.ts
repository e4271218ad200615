import { kindOf, seal, unseal } from './envelope.ts';
import { save as schema, type Save } from './format/game.ts';
import type { ScoredGame } from './format/parts.ts';
import { seasonSave, type SeasonSave } from './format/season.ts';
import { withSoundSeason } from './season-faults.ts';

/** What a slot holds: a game, or a season between jobs. */
export type AnySave = Save | SeasonSave;

/** Its season, or its first try at a ticket. */
export function scoredIn(save: AnySave): ScoredGame | undefined {
  return save.season ?? ('game' in save ? save.ticket : undefined);
}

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

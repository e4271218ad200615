import { seal, unseal } from './envelope.ts';
import { type Save, save as schema } from './format/game.ts';

export function writeSave(save: Save): string {
  return seal('save', save);
}

/** Throws `Unreadable`. */
export function readSave(text: string): Save {
  return unseal('save', schema, text).body;
}

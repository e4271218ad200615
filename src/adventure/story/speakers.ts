import { isSameName } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';

export const BEFORE_COLON = /^([^:：]{1,80})[:：](\s*)(\S.*)$/su;
/** Someone who is on no map, such as "Voice" or "Old Man": up to four words, each with a capital or a number. */
const NAME = /^\p{Lu}[\p{L}\p{M}\d'’.-]*(?:\s[\p{Lu}\d][\p{L}\p{M}\d'’.-]*){0,3}$/u;

/** A line is spoken when it starts with a name and a colon. Any other is narration, and is kept whole. */
export function spokenLine(
  { scenario, map }: AdventureDraft,
  line: string,
): { speaker?: string; text: string } {
  const [, before, space, text] = BEFORE_COLON.exec(line) ?? [];
  if (before === undefined) return { text: line };
  const speaker = before.trim();
  const isUnit = [map.state, ...scenario.levels.values()].some(({ units }) =>
    units.some(({ name }) => isSameName(name, speaker)),
  );
  return isUnit || (space && NAME.test(speaker)) ? { speaker, text: text! } : { text: line };
}

// Who plays and who watches, as the page's address says: `?party=ai&enemy=human&watch=enemy`.
import { CONTROLLER_NAMES, SINGLE_PLAYER, type Controllers } from '../game/controllers.ts';
import type { Ruleset } from '../rules/state/ruleset.ts';
import { PLAYING_SIDES, type PlayingSide } from '../rules/state/state.ts';
import { LOAD_ERROR_TEXT } from '../text/load-errors.ts';

function oneOf<Name extends string>(
  query: URLSearchParams,
  key: string,
  names: readonly Name[],
): Name | undefined {
  const given = query.get(key);
  const name = names.find((other) => other === given);
  if (given !== null && !name) throw new Error(LOAD_ERROR_TEXT.badOption(key, names, given));
  return name;
}

/** An adventure is always one person's, against the AI. */
export function controllersIn(query: URLSearchParams, { winnable }: Ruleset): Controllers {
  if (!winnable) return SINGLE_PLAYER;
  return {
    party: oneOf(query, 'party', CONTROLLER_NAMES) ?? SINGLE_PLAYER.party,
    enemy: oneOf(query, 'enemy', CONTROLLER_NAMES) ?? SINGLE_PLAYER.enemy,
  };
}

export function watchedIn(query: URLSearchParams): PlayingSide | undefined {
  return oneOf(query, 'watch', PLAYING_SIDES);
}

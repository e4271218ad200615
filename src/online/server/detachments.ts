import type { Level } from '../../rules/state/level.ts';
import { PLAYING_SIDES, type PlayingSide, type State, fighters, isOver } from '../../rules/state/state.ts';
import { squadShare } from '../squads.ts';
import type { FightTerms } from './fight-record.ts';

/** Some of a side's units, and whose they are. */
export interface Detachment {
  readonly seat?: number;
  readonly side: PlayingSide;
  readonly units: readonly string[];
}

export function detachmentsOf(level: Level, players: FightTerms['players']): Detachment[] {
  return PLAYING_SIDES.flatMap((side): Detachment[] => {
    const units = level.units.filter((unit) => unit.side === side).map(({ name }) => name);
    const own = (n: number): string[] => squadShare(n, players[side].length).map((place) => units[place]!);
    return players[side].length > 0
      ? players[side].map(({ id }, n) => ({ seat: id, side, units: own(n) }))
      : [{ side, units }];
  });
}

/** Those that have a part in the turn under way. */
export function detachmentsInTurn(state: State, detachments: readonly Detachment[]): Detachment[] {
  if (isOver(state)) return [];
  const standing = fighters(state, state.turn);
  const own = detachments.filter(({ side }) => side === state.turn);
  const able = own.filter(({ units }) => standing.some(({ name }) => units.includes(name)));
  // Someone must end the turn of a side that has only reserves.
  return able.length > 0 ? able : own;
}

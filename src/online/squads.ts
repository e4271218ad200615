// The players' own units, in place of those that a map gives their side.
import { BASE_CONTENT } from '../content/base.ts';
import { kindsFor } from '../content/content.ts';
import { freeName } from '../level/units.ts';
import { plain } from '../level/values.ts';
import type { Level } from '../rules/state/level.ts';
import { PLAYING_SIDES, type PlayingSide } from '../rules/state/state.ts';
import type { GameSetup } from '../save/format/setup.ts';

export const HERO_KINDS = kindsFor(BASE_CONTENT, 'party');
export const SQUAD_NAMES: Readonly<Record<PlayingSide, readonly string[]>> = {
  party: ['Mara', 'Tam', 'Bram', 'Ivo'],
  enemy: ['Cutter', 'Wick', 'Hask', 'Grub'],
};
export const SQUAD_SIZE = SQUAD_NAMES.party.length;
const SKILL = 65;

/** Kinds, by side. A side that is left out is as the map has it. */
export type Squads = Readonly<Partial<Record<PlayingSide, readonly string[]>>>;

/** The places in a side's squad that fall to one of its `players`. The earlier players get any that are over. */
export function squadShare(player: number, players: number): number[] {
  const start = (n: number): number => Math.ceil((n * SQUAD_SIZE) / players);
  return Array.from({ length: start(player + 1) - start(player) }, (_, n) => start(player) + n);
}

/** Named apart from the map's own units, which stay when only one side is chosen. */
export function squadSetup({ units }: Level, squads: Squads): GameSetup {
  const kept =
    squads.party && squads.enemy ? [] : units.filter(({ side }) => side === 'neutral' || !squads[side]);
  const isTaken = (name: string): boolean => kept.some((unit) => plain(unit.name) === name);
  const [party, enemy] = PLAYING_SIDES.map((side) =>
    squads[side]?.map((kind, n) => ({ name: freeName(SQUAD_NAMES[side][n]!, isTaken), kind, skill: SKILL })),
  );
  return { party, enemy };
}

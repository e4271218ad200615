// The players' own units, in place of those that a map gives their side.
import { BASE_CONTENT } from '../content/base.ts';
import { kindsFor } from '../content/content.ts';
import { freeName } from '../level/units.ts';
import { plain } from '../level/values.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { PLAYING_SIDES, type PlayingSide } from '../rules/state/state.ts';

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

/** Each stands where one of the map's own did, or on the nearest free ground. */
export function withSquads(level: Level, squads: Squads): Level {
  const kept = level.units.filter(({ side }) => side === 'neutral' || !squads[side]);
  const isTaken = (name: string): boolean => kept.some((unit) => plain(unit.name) === name);
  const placed = PLAYING_SIDES.flatMap((side) => {
    const places = level.units.filter((unit) => unit.side === side && unit.arrives === undefined);
    return (squads[side] ?? []).map((kind, n): Placement => {
      const { at, facing } = places[n % places.length]!;
      const name = freeName(SQUAD_NAMES[side][n]!, isTaken);
      return { name, side, kind, at, facing, skill: SKILL, stance: 'standing', wait: 0 };
    });
  });
  return { ...level, units: [...placed, ...kept] };
}

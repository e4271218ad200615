import { generateDuel } from '../../generator/generate.ts';
import { type Fighter, drawJob } from '../../generator/job.ts';
import type { PieceLibrary } from '../../generator/pieces/library.ts';
import { freeName, titleOf } from '../../level/units.ts';
import { plain } from '../../level/values.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import type { OnlineMode } from '../requests.ts';
import { HERO_KINDS, SQUAD_NAMES } from '../squads.ts';

/** They only mark places, which the players' squads will take. */
function standIns(side: PlayingSide): Fighter[] {
  return SQUAD_NAMES[side].map((name) => ({ name, kind: HERO_KINDS[0]! }));
}

/** Those who would be guarding a job with this seed. */
function enemiesFor({ tables }: PieceLibrary, seed: number): Fighter[] {
  const { squads, skill } = drawJob(tables, seed, { goal: 'reach' });
  const enemies: Fighter[] = [];
  for (const kind of squads.flatMap(({ kinds }) => kinds)) {
    const name = freeName(titleOf(kind), (wanted) => enemies.some((other) => plain(other.name) === wanted));
    enemies.push({ name, kind, skill });
  }
  return enemies;
}

/** The text of a new Tiled map, with the sides at the two ends of its road. */
export async function generateFight(library: PieceLibrary, seed: number, mode: OnlineMode): Promise<string> {
  const enemy = mode === 'versus' ? standIns('enemy') : enemiesFor(library, seed);
  return (await generateDuel(library, { seed, party: standIns('party'), enemy })).text;
}

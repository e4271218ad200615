// The party's chance as a simulated fight begins.
import { rosterOf } from '../ai/chance/roster.ts';
import { winChance } from '../ai/chance/win-chance.ts';
import { knowledgeOf } from '../rules/perception/knowledge.ts';
import { startPitchedFight } from '../rules/start.ts';
import type { Level } from '../rules/state/level.ts';
import type { AiLevel, Side } from '../rules/state/names.ts';
import { Stage } from '../rules/state/stage.ts';
import { PLAYING_SIDES } from '../rules/state/state.ts';

/** The mean for either side going first. With a level, every unit of a side plays at it; without, each at its own. */
export function startChance(level: Level, levels: Partial<Record<Side, AiLevel>>): number {
  const stage = new Stage({
    ...level,
    units: level.units.map((unit) => ({ ...unit, ai: levels[unit.side] ?? unit.ai })),
  });
  const chances = PLAYING_SIDES.map((first) => {
    const start = startPitchedFight(stage, 0, first);
    return winChance(stage, knowledgeOf(start, 'party'), rosterOf(start, 'enemy'));
  });
  return chances.reduce((sum, chance) => sum + chance) / chances.length;
}

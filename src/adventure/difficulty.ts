// What the difficulty does to everyone outside the party. It is worked out from the setting, and never saved with a unit.
import { DIFFICULTIES, type Difficulty } from '../content/growth.ts';
import { clamp } from '../geometry/point.ts';
import { AI_LEVELS, type AiLevel } from '../rules/state/names.ts';
import type { State } from '../rules/state/state.ts';
import { withStats } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { VisitedMap } from './adventure.ts';
import type { AdventureDraft } from './draft.ts';
import type { Scenario } from './scenario.ts';

function shifted(steps: number, level: AiLevel = 'veteran'): AiLevel {
  return AI_LEVELS[clamp(AI_LEVELS.indexOf(level) + steps, 0, AI_LEVELS.length - 1)]!;
}

/** `placed` is the level of AI that the unit's map gives it. A single fight has no difficulty. */
export function atDifficulty(scenario: Scenario, difficulty: Difficulty, unit: Unit, placed?: AiLevel): Unit {
  if (!scenario.rules.progression || unit.side === 'party') return unit;
  const { skill, weaponBonuses, sheet } = withStats(scenario.content, {
    ...unit,
    sheet: { ...unit.sheet, difficulty },
  });
  const ai = shifted(DIFFICULTIES[difficulty].ai, sheet.growth ? undefined : placed);
  return { ...unit, skill, weaponBonuses, sheet, ai };
}

/** Reaches those who are off the map for now, and those whom a side only remembers. */
function mapAtDifficulty(
  scenario: Scenario,
  difficulty: Difficulty,
  { place, state, memory }: VisitedMap,
): VisitedMap {
  const placed = new Map(scenario.levels.get(place)!.units.map(({ name, ai }) => [name, ai]));
  const set = (unit: Unit): Unit => atDifficulty(scenario, difficulty, unit, placed.get(unit.name));
  const setOn = <Holder extends { readonly unit: Unit }>(one: Holder): Holder => ({
    ...one,
    unit: set(one.unit),
  });
  const setSeen = ({ party, enemy }: State['sightings']): State['sightings'] => ({
    party: party.map(setOn),
    enemy: enemy.map(setOn),
  });
  return {
    place,
    state: {
      ...state,
      units: state.units.map(set),
      reserves: state.reserves.map(set),
      sightings: setSeen(state.sightings),
      undo: state.undo.map((step) => ({ ...setOn(step), sightings: setSeen(step.sightings) })),
    },
    memory: { ...memory, absentUnits: memory.absentUnits.map(set) },
  };
}

export function changeDifficulty(draft: AdventureDraft, difficulty: Difficulty): void {
  const { scenario, adventure } = draft;
  const { state, memory } = mapAtDifficulty(scenario, difficulty, adventure);
  const left = adventure.left.map((visit) => mapAtDifficulty(scenario, difficulty, visit));
  draft.map.set(state);
  draft.set({ difficulty, memory, left });
}

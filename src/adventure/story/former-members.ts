// Someone who leaves the party stays on that map, until the party comes to another that places them.
import type { Unit } from '../../rules/state/unit.ts';
import { type Adventure, isSameName } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';

/** Someone of that name who was in the party, and is on a map that it has left. */
export function formerMember({ left }: Adventure, name: string): Unit | undefined {
  return left
    .flatMap(({ state, memory }) => [...state.units, ...memory.absentUnits])
    .find((unit) => unit.sheet.growth && isSameName(unit.name, name));
}

/** Takes everyone of that name off the maps that the party has left, and out of those who are absent here. */
export function forgetElsewhere(draft: AdventureDraft, name: string): void {
  const others = (units: readonly Unit[]): Unit[] => units.filter((unit) => !isSameName(unit.name, name));
  draft.remember({ absentUnits: others(draft.adventure.memory.absentUnits) });
  draft.set({
    left: draft.adventure.left.map(({ place, state, memory }) => ({
      place,
      state: { ...state, units: others(state.units) },
      memory: { ...memory, absentUnits: others(memory.absentUnits) },
    })),
  });
}

// Takes a running game over to maps, a story or a pack that have just been edited.
import type { VisitedMap } from '../adventure/adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { unitFrom } from '../rules/state/spawn.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { digestOf } from '../save/digest.ts';
import type { Save } from '../save/format/game.ts';
import type { Origin } from '../save/replay.ts';
import type { Game } from './game.ts';

/** What a map sets on a unit and play may change. A save keeps these, and takes all else from the map. */
const PLACED = ['at', 'side', 'stance', 'weapon', 'sidearm', 'bag'] as const;

/** A unit as its map would place it. The party's members are no longer the map's. */
function asPlaced(scenario: Scenario, place: string, { name }: Unit): Unit | undefined {
  const placement = scenario.levels.get(place)?.units.find((unit) => unit.name === name);
  return placement?.side === 'party' || !placement
    ? undefined
    : unitFrom(scenario.content, placement, placement.at, { x: 1, y: 0 });
}

/** Whoever has been moved or armed differently takes that change, and keeps the rest. */
function withEdits<Visit extends VisitedMap>(visit: Visit, before: Scenario, after: Scenario): Visit {
  const edited = (unit: Unit): Unit => {
    const [old, now] = [before, after].map((scenario) => asPlaced(scenario, visit.place, unit));
    if (!old || !now || !isUp(unit) || unit.side === 'party') return unit;
    const changed = PLACED.filter((field) => digestOf([old[field]]) !== digestOf([now[field]]));
    return { ...unit, ...Object.fromEntries(changed.map((field) => [field, now[field]])) };
  };
  const { state, memory } = visit;
  return {
    ...visit,
    state: { ...state, units: state.units.map(edited) },
    memory: { ...memory, absentUnits: memory.absentUnits.map(edited) },
  };
}

/** A new game in which nothing has been done yet starts again on the same dice, and so shows every edit. */
export function carriedOn(scenario: Scenario, running: Game): Save | Origin {
  const { origin, entries, adventure } = running;
  const isUnplayed = entries.every((entry) => typeof entry === 'number');
  if ('seed' in origin && isUnplayed) return origin;
  const edit = <Visit extends VisitedMap>(visit: Visit): Visit =>
    withEdits(visit, running.scenario, scenario);
  return running.save(0, { ...edit(adventure), left: adventure.left.map(edit) });
}

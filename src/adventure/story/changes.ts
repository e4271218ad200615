// What a knot changes on the map, noted line by line, so that a scene can show each change when it is reached.
import type { Unit } from '../../rules/state/unit.ts';
import type { SceneChange } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';
import { absentObjects } from './presence.ts';

interface Look {
  readonly openDoors: readonly number[];
  readonly absent: readonly string[];
  readonly units: readonly Unit[];
}

function lookOf({ map }: AdventureDraft, absent: readonly string[]): Look {
  return { openDoors: map.state.terrain.openDoors, absent, units: [...map.state.units] };
}

function added<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  return after.filter((item) => !before.includes(item));
}

export class ChangeLog {
  readonly changes: SceneChange[] = [];
  private readonly draft: AdventureDraft;
  private last: Look;

  constructor(draft: AdventureDraft) {
    this.draft = draft;
    this.last = lookOf(draft, draft.adventure.memory.absent);
  }

  /** Call it whenever ink has run on, before adding its line or step to the sayings. It changes nothing in the game. */
  note(): void {
    const { draft, last } = this;
    const now = (this.last = lookOf(draft, absentObjects(draft)));
    const sideOf = new Map(now.units.map(({ name, side }) => [name, side]));
    const change = {
      opened: added(last.openDoors, now.openDoors),
      appeared: added(now.absent, last.absent),
      vanished: added(last.absent, now.absent),
      turned: last.units
        .filter(({ name, side }) => (sideOf.get(name) ?? side) !== side)
        .map(({ name, side, alert }) => ({ name, side, alert })),
    };
    if (Object.values(change).some((list) => list.length > 0))
      this.changes.push({ at: draft.sayings!.length, ...change });
  }
}

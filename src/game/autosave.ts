import { type Adventure, isHalted } from '../adventure/adventure.ts';
import { isOver } from '../rules/state.ts';
import { writeSave } from '../save/save-file.ts';
import type { Shelf } from '../save/shelf.ts';
import type { Run } from './run.ts';

/** Milliseconds between autosaves: after a deed, and while only time passes. */
const EVERY = { deed: 250, tick: 3000 } as const;

export function autosaveName(map: string): string {
  return `Autosave: ${map}`;
}

export function checkpointName(map: string): string {
  return `Before the last fight: ${map}`;
}

/** Nobody is on the move or under suspicion, so play can be taken up again from here. */
function isCalm(adventure: Adventure): boolean {
  const { phase, units, inFlight } = adventure.state;
  const stirring = units.some(({ side, walk, alert, suspicion, health }) =>
    side === 'party' ? walk : health > 0 && (alert || suspicion > 0),
  );
  return phase === 'exploring' && inFlight.length === 0 && !stirring && !isHalted(adventure);
}

/** Keeps a game saved as it is played. A lost or finished game is never saved over a live one. */
export class Autosave {
  /** The last calm moment before the fight under way, to which a beaten party can go back. */
  checkpoint: Adventure | undefined;
  private readonly run: Run;
  private readonly shelf: Shelf;
  private fight: number | undefined;
  private calm: Adventure | undefined;
  private saved: { adventure: Adventure; entries: number; time: number; checkpoint?: Adventure };

  constructor(run: Run, shelf: Shelf) {
    this.run = run;
    this.shelf = shelf;
    this.saved = { adventure: run.adventure, entries: 0, time: -Infinity };
  }

  /** Every frame. Throws what the shelf does. */
  update(time: number): void {
    const { adventure, entries } = this.run;
    if (adventure !== this.calm && isCalm(adventure)) this.calm = adventure;
    if (adventure.state.phase === 'combat') [this.checkpoint, this.fight] = [this.calm, adventure.state.tick];
    const onlyTicks = entries.slice(this.saved.entries).every((entry) => typeof entry === 'number');
    if (time - this.saved.time >= (onlyTicks ? EVERY.tick : EVERY.deed)) this.flush(time);
  }

  /** Saves now, if there is anything new. A game in which the player has done nothing is not worth a slot. */
  flush(time: number): void {
    const { run, checkpoint, saved } = this;
    const { adventure, entries, map } = run;
    const { fight } = this;
    if (adventure === saved.adventure || isOver(adventure.state) || adventure.ending !== undefined) return;
    if (entries.every((entry) => typeof entry === 'number')) return;
    this.saved = { adventure, entries: entries.length, time, checkpoint };
    this.shelf.autosave(autosaveName(map), writeSave(run.save(time)));
    if (checkpoint && checkpoint !== saved.checkpoint)
      this.shelf.put(checkpointName(map), writeSave({ ...run.save(time - 1, checkpoint), fight }));
  }
}

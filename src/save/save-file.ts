import type { Team } from '../rules/state.ts';
import { seal, unseal } from './envelope.ts';
import type { Snapshot } from './snapshot.ts';

export interface Save extends Snapshot {
  /** The first map of the game, as `?map=` names it. */
  readonly map: string;
  /** For the list of saves: where the party is, and when it was saved, in milliseconds since 1970. */
  readonly where: string;
  readonly time: number;
  /** For a checkpoint: the tick at which its fight was fought. Ticks stand still in a fight, so it names one. */
  readonly fight?: number;
  /** For each map and side (the party, unless given), the ground that has been seen, as the lengths of alternate unseen and seen runs. */
  readonly explored: readonly (readonly [place: string, runs: readonly number[], team?: Team])[];
  /** Who plays each side. Without it, a person plays the party against the AI. */
  readonly controllers?: Readonly<Record<Team, 'human' | 'ai'>>;
}

export function writeSave(save: Save): string {
  return seal('save', save);
}

/** Throws `Unreadable`. */
export function readSave(text: string): Save {
  return unseal('save', text) as Save;
}

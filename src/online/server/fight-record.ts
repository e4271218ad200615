// A fight as plain JSON. It holds its state, so that opening it again plays no command, under these rules or later ones.
import type { Game } from '../../game/game.ts';
import type { MapCommand } from '../../rules/state/commands.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import { VERSION, seal } from '../../save/envelope.ts';
import type { Save } from '../../save/format/game.ts';
import type { MadeWith } from '../../save/made-with.ts';
import { readSave } from '../../save/save-file.ts';
import type { FightSetup } from '../fight-setup.ts';
import type { NamedPlayer } from '../messages.ts';
import type { RoomSettings } from '../requests.ts';

/** What is fixed as a fight begins. */
export interface FightTerms {
  readonly number: number;
  readonly settings: RoomSettings;
  readonly setup: FightSetup;
  readonly seed: string;
  /** A side with none is the AI's. */
  readonly players: Readonly<Record<PlayingSide, readonly NamedPlayer[]>>;
}

/** A save without its checksum, which would cost more than the command that changed it. */
export interface StoredState {
  readonly version: number;
  readonly save: Save;
}

export interface FightProgress {
  readonly state: StoredState;
  /** Of the last update that each side was sent. */
  readonly steps: Readonly<Record<PlayingSide, number>>;
  /** The seats that have ended the turn under way. */
  readonly done: readonly number[];
  readonly conceded?: PlayingSide;
  /** The rules, content and map of all the commands. Missing once the fight has gone on under others. */
  readonly madeWith?: MadeWith;
}

export interface FightRecord extends FightTerms {
  /** For the replay and the check of the dice. */
  readonly commands: readonly MapCommand[];
  readonly progress?: FightProgress;
}

export function storedState(game: Game): StoredState {
  return { version: VERSION, save: game.save(0) };
}

/** Brought up to today's format like any other save. Throws `Unreadable`. */
export function saveIn({ version, save }: StoredState): Save {
  return readSave(JSON.stringify({ ...(JSON.parse(seal('save', save)) as object), version }));
}

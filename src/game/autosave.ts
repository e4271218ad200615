import type { Adventure } from '../adventure/adventure.ts';
import { isOver, winnerOf } from '../rules/state/state.ts';
import type { Save } from '../save/format/game.ts';
import type { Game } from './game.ts';
import { humansOf } from './controllers.ts';

/** Milliseconds between autosaves: after a command, and while only time passes. */
const EVERY = { command: 250, tick: 3000 } as const;

/**
 * Whether a player has the move. Only such moments are saved: from any other, a load would repeat what was decided.
 * In a scored game nothing is taken back, so every moment is.
 */
function isPlayable({ adventure: { state, ending }, controllers, isScored }: Game): boolean {
  if (isScored) return true;
  return (
    !isOver(state) &&
    ending === undefined &&
    controllers[state.turn] === 'human' &&
    state.inFlight.length === 0
  );
}

export interface Autosaved {
  readonly save: Save;
  /** The game has since been won by a player, or its story or its ticket has ended. */
  readonly finished: boolean;
}

/** Says when a game is due to be saved, and which moment of it. */
export class Autosave {
  private readonly game: Game;
  private playable: Adventure;
  private saved: {
    readonly adventure?: Adventure;
    readonly finished: boolean;
    readonly entries: number;
    readonly time: number;
  };

  private isWanted: boolean;

  /** With `atOnce`, the game is saved as it begins. Otherwise that waits for a player to do something. */
  constructor(game: Game, atOnce = false) {
    [this.game, this.isWanted] = [game, atOnce && isPlayable(game)];
    this.playable = game.adventure;
    this.saved = { finished: false, entries: 0, time: -Infinity };
  }

  /** Call every frame. Gives a save when one is due. `time` is in milliseconds since 1970. */
  update(time: number): Autosaved | undefined {
    const { adventure, entries } = this.game;
    if (isPlayable(this.game)) this.playable = adventure;
    const onlyTicks = entries.slice(this.saved.entries).every((entry) => typeof entry === 'number');
    return time - this.saved.time >= (onlyTicks ? EVERY.tick : EVERY.command) ? this.flush(time) : undefined;
  }

  /** Gives a save now, if anything has changed. */
  flush(time: number): Autosaved | undefined {
    const { game, saved } = this;
    const { adventure, entries } = game;
    if (isPlayable(this.game)) this.playable = adventure;
    const winner = winnerOf(adventure.state);
    const isWon = winner ? game.controllers[winner] === 'human' : adventure.ending !== undefined;
    const finished = game.ticket ? isOver(adventure.state) : isWon && !game.season;
    if (this.playable === saved.adventure && finished === saved.finished) return undefined;
    if (humansOf(game.controllers).length === 0 || !(game.moves > 0 || this.isWanted)) return undefined;
    this.isWanted = false;
    this.saved = { adventure: this.playable, finished, entries: entries.length, time };
    return { save: game.save(time, this.playable), finished };
  }
}

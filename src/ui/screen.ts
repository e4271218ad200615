import type { Game } from '../game/game.ts';
import type { Replay } from '../save/replay.ts';
import type { Problem } from '../tiled/problems.ts';
import type { Battle } from './battle.ts';
import type { RangeScreen } from './range/range-screen.ts';

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'loading'; readonly share: number }
  | {
      readonly name: 'trouble';
      readonly title: string;
      readonly problems: readonly Problem[];
      readonly game?: Game;
    }
  | { readonly name: 'old-replay'; readonly replay: Replay; readonly changes: readonly string[] }
  | { readonly name: 'range'; readonly visit: RangeScreen }
  | { readonly name: 'room' }
  | { readonly name: 'battle'; readonly battle: Battle };

/** A window over the screen. The game is paused while one is open. */
export type Dialog =
  | 'menu'
  | 'help'
  | 'settings'
  | 'new-game'
  | 'no-server'
  | 'saves'
  | 'sheet'
  | 'journal'
  | 'history'
  | 'log'
  | 'jump';

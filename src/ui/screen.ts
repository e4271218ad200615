import type { JSX } from 'preact';
import type { Game } from '../game/game.ts';
import type { PackMedia } from '../level/media/pack-media.ts';
import type { SeasonChoice, SeasonSave } from '../save/format/season.ts';
import type { Replay } from '../save/replay.ts';
import type { SlotSummary } from '../save/slots.ts';
import type { Problem } from '../tiled/problems.ts';
import type { Battle } from './battle.ts';
import type { SkirmishChoice } from './jobs/skirmish-choice.ts';
import type { RangeScreen } from './range/range-screen.ts';
import type { SaveTarget, SlotWriter } from './saves/slot-writer.ts';
import type { StartOptions } from './start-options.ts';

/** Which page of Jobs is wanted. `link` is the season that the address names. `new` asks first if it is under way. */
export type JobsRequest =
  | { readonly name: 'front' }
  | { readonly name: 'link' }
  | { readonly name: 'skirmish' }
  | { readonly name: 'fight'; readonly choice: SkirmishChoice }
  | { readonly name: 'new' | 'again'; readonly choice: SeasonChoice }
  /** Without a day, it is the one that the address names. */
  | { readonly name: 'ticket'; readonly day?: string }
  | { readonly name: 'saved'; readonly save: SeasonSave; readonly target: SaveTarget }
  | { readonly name: 'after-job'; readonly game: Game; readonly target: SaveTarget };

/** What the title screen shows of an adventure that was dropped as a zip. */
export interface SharedTitle {
  readonly name: string;
  readonly picture?: Blob;
  readonly hasDifficulty: boolean;
  readonly media?: PackMedia;
}

export interface SharedGame extends SharedTitle {
  /** Its game that is under way. */
  readonly slot?: SlotSummary;
  readonly carryOn: () => void;
  readonly startAgain: (options?: StartOptions) => void;
}

export type Screen =
  | { readonly name: 'title'; readonly shared?: SharedGame }
  | { readonly name: 'loading'; readonly share: number }
  | {
      readonly name: 'trouble';
      readonly title: string;
      readonly problems: readonly Problem[];
      readonly game?: Game;
    }
  | { readonly name: 'old-replay'; readonly replay: Replay; readonly changes: readonly string[] }
  | { readonly name: 'range'; readonly visit: RangeScreen }
  | { readonly name: 'jobs'; readonly page: JSX.Element; readonly season?: SlotWriter }
  | { readonly name: 'room' }
  | { readonly name: 'battle'; readonly battle: Battle };

/** A window over the screen. The game is paused while one is open. */
export type Dialog =
  | 'menu'
  | 'help'
  | 'settings'
  | 'new-game'
  | 'more'
  | 'no-server'
  | 'saves'
  | 'carry-on'
  | 'sheet'
  | 'clauses'
  | 'ticket'
  | 'form-book'
  | 'journal'
  | 'history'
  | 'log'
  | 'jump';

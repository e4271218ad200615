/** The player's settings that the view obeys. */
export interface ViewSettings {
  /** No shake, no flickering flames, no drifting particles and no camera glides. */
  readonly reducedMotion: boolean;
  /** Each from 0 to 1. */
  readonly volume: { readonly effects: number; readonly ambience: number; readonly music: number };
  readonly muted: boolean;
}

import type { Display } from '../../display/display.ts';
import { LONGEST_FRAME } from '../../game/session.ts';
import type { Saver } from './saver.ts';

/** Milliseconds of play between the pictures taken for saves. */
const PICTURE_EVERY = 10_000;

/** Counts the time played, and keeps a recent picture of the map for saves. */
export class PlayClock {
  private untilPicture = 0;

  advance(elapsed: number, saver: Saver, display: Display): void {
    const ms = Math.min(elapsed, LONGEST_FRAME);
    saver.game.played += ms;
    if ((this.untilPicture -= ms) > 0) return;
    this.untilPicture = PICTURE_EVERY;
    void display.thumbnail().then((picture) => (saver.picture = picture));
  }
}

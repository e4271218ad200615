// Drives a game whose time passes only when the test says so, so that it goes the same way on a machine of any speed.
import type { Page } from '@playwright/test';
import { LONGEST_FRAME } from '../../src/game/session.ts';
import { Game } from './game.ts';

/** Runs in the page. Each frame waits for `stepFrames`, and lasts `ms`. */
function holdFrames(ms: number): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let [asked, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++asked, callback);
    return asked;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.stepFrames = async (count: number) => {
    while (count-- > 0) {
      const due = [...waiting.values()];
      waiting.clear();
      now += ms;
      for (const callback of due) callback(now);
      // The HUD is drawn again in a microtask.
      await Promise.resolve();
    }
  };
}

export class SteppedGame extends Game {
  /** Call it before the page is opened. */
  static async on(page: Page, frameMs = LONGEST_FRAME): Promise<SteppedGame> {
    await page.addInitScript(holdFrames, frameMs);
    return new SteppedGame(page);
  }

  override frames(count = 1): Promise<void> {
    return this.page.evaluate((left) => window.stepFrames(left), count);
  }

  async until(holds: () => Promise<boolean>): Promise<void> {
    while (!(await holds())) await this.frames();
  }

  override async still(name: string): Promise<void> {
    let last: string;
    do {
      last = String(await this.at(name));
      await this.frames(2);
    } while (last !== String(await this.at(name)));
  }

  override async readOn(): Promise<string> {
    await this.until(() => this.talk.isVisible());
    return this.page.evaluate(async () => {
      const pages = new Set();
      for (;;) {
        await window.stepFrames(1);
        pages.add(document.querySelector('.talk .sayings')?.textContent ?? '');
        const onward = document.querySelector<HTMLElement>('.talk .onward');
        if (onward?.textContent !== 'Next') return [...pages].join('\n');
        onward.click();
      }
    });
  }
}

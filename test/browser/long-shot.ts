// Films the README's long shot, a frame at a time.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import UPNG from 'upng-js';
import { scenarioFor } from '../../src/cli/game-file.ts';
import { Game } from '../../src/game/game.ts';
import { unitNamed } from '../../src/rules/state/state.ts';
import { SteppedGame } from './stepped-game.ts';

const SHOT = { type: 'attack', unit: 'Mara', target: 'Wick', aim: 0, part: 'head' };
const VIEWPORT = { width: 1100, height: 620 };
/** Frames from the click on, and the milliseconds of each, of the first and of the last. */
const FILM = { frames: 40, ms: 50, first: 1800, last: 1200 };
const COLOURS = 256;

async function firstKillingSeed() {
  const scenario = await scenarioFor({ map: 'skirmish' }, {});
  for (let seed = 1; ; seed++) {
    const game = new Game(scenario, 'skirmish', { seed, difficulty: 'normal' });
    if ('reason' in game.act(SHOT, 'party')) throw new Error('The shot is refused.');
    if (unitNamed(game.adventure.state, SHOT.target).health === 0) return seed;
  }
}

/** Runs in the page. The HUD's own animations keep time with the game's frames. */
function stepAnimations(ms) {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime += ms;
  }
}

export async function filmLongShot(newPage, file) {
  const page = await newPage({ viewport: VIEWPORT });
  const game = await SteppedGame.on(page, FILM.ms);
  await page.goto(`?map=skirmish&seed=${await firstKillingSeed()}&renderer=canvas`);
  await game.until(() => game.endTurn.isVisible());
  await page.getByRole('button', { name: 'Dismiss the hint' }).dispatchEvent('click');
  await game.frames(60);
  await page.keyboard.press('v');
  await game.hover(SHOT.target);
  await game.frames(30);
  await page.evaluate(stepAnimations, 5000);
  const frames = [];
  for (let n = 0; n <= FILM.frames; n++) {
    frames.push(new Uint8Array(PNG.sync.read(await page.screenshot()).data).buffer);
    if (n === 0) {
      await game.click(SHOT.target);
      // Off the ground, so that no walk is previewed afterwards.
      await page.mouse.move(VIEWPORT.width / 2, 25);
    }
    await game.frames();
    await page.evaluate(stepAnimations, FILM.ms);
  }
  const delays = frames.map((_, n) => (n === 0 ? FILM.first : n === FILM.frames ? FILM.last : FILM.ms));
  writeFileSync(file, new Uint8Array(UPNG.encode(frames, VIEWPORT.width, VIEWPORT.height, COLOURS, delays)));
  await page.close();
}

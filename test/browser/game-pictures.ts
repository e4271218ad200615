// Takes the docs' pictures of the game itself: `npm run screenshot`.
import { withBuiltSite } from './built-site.ts';
import { Game } from './game.ts';
import { filmLongShot } from './long-shot.ts';

/** For the banner to go and the camera to come to rest. */
const SETTLE_MS = 3000;
const CLAUSES = ['Odds on', 'Accumulator', 'Hot lead', 'Third party'];

await withBuiltSite(async (newPage) => {
  await filmLongShot(newPage, 'docs/pictures/long-shot.png');
  const page = await newPage({ viewport: { width: 1280, height: 720 } });
  const game = new Game(page);
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name }).first().click();
  };
  const take = async (name) => {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
  };
  await game.open('skirmish');
  await press('Dismiss the hint');
  await game.still('Cutter');
  await game.hover('Cutter');
  await take('battle');

  await game.open('yard', { seed: 2 });
  await press(
    'Dismiss the hint',
    'Choose clauses',
    ...CLAUSES.map((name) => new RegExp(`^${name}`)),
    'Close',
  );
  await page.keyboard.press('t');
  await take('clauses');

  await page.goto('?season=7');
  await press(...Array(4).fill(/^Hire \w/), /^Clauses/, /^Pick /, 'Board');
  await take('jobs-board');

  await page.goto('?ticket=today');
  await take('daily');
});

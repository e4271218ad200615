import { field, hero, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { covered } from './screen.ts';
import { serveMaps } from './serve-maps.ts';

const STORY = `=== scene ===
Ada: Who is there?
Hal: <b>Me</b>.
~ quest("Visit", "See the yard.")
~ quest_place("Visit", "yard.tmj")
~ walk("Hal", "well")
~ fade("out")
Night falls.
* [Sleep.]
- ~ picture("hat")
~ epilogue("Hal", "He stayed.")
~ ending("Asleep")
-> END`;

test('a scene is read, skipped and read again on a phone, and its ending has a picture', async ({
  game,
  page,
}) => {
  const things = [
    hero,
    thing('Wall', '', [8, 0, 0.3, 5]),
    thing('Unit', 'Hal', [27, 2.5], { side: 'neutral', figure: 'pell' }),
    thing('Start', 'well', [22, 2.5]),
    thing('Exit', 'Lane', [0, 2, 1, 1], { map: 'yard.tmj' }),
  ];
  await serveMaps(page, {
    'room.tmj': field(things, { story: 'room.ink', arrive: 'scene', title: 'Home' }),
    'yard.tmj': field([], { title: 'The Yard' }),
    'room.ink': STORY,
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('room');
  await expect(game.talk.locator('.sayings')).toHaveText('Ada: Who is there?');
  await page.keyboard.press('Enter');
  await expect(game.talk).toContainText('Hal: <b>Me</b>.');
  await expect.poll(() => covered(page, ['Hal'])).toEqual([]);

  await press('Skip');
  await expect(page.locator('.fade')).toHaveCSS('opacity', '1');
  // One press too many answers nothing.
  await page.keyboard.press('Enter');
  await press('History');
  const journal = page.getByRole('dialog', { name: 'Journal' });
  await expect(journal).toContainText(/Who is there.*Me.*Night falls\.$/);
  await press('Quests');
  await expect(journal).toContainText('Go to The Yard. Take the exit marked "Lane", to the west.');
  await press('Map');
  await expect(journal.locator('.travel-map button')).toHaveText(['Home', '1The Yard']);
  await press('Close');

  expect(fetched.filter((url) => /\/(hat|voss)-/.test(url))).toEqual([]);
  await page.keyboard.press('1');
  const ending = page.getByRole('dialog', { name: 'Asleep' });
  await expect(ending).toContainText(/He stayed.*did not finish the one quest.*Credits/);
  await expect(ending.locator('img')).toHaveJSProperty('naturalWidth', 256);
});

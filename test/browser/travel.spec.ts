// The travel map, and the room that it and the HUD's notes have on a narrow phone.
import { readFileSync } from 'node:fs';
import { field, hero, thing } from '../adventure/tale.ts';
import { expect, test } from './game.ts';
import { overlaps } from './screen.ts';
import { serveMaps } from './serve-maps.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const place = (page, name) => page.locator('.travel-map').getByRole('button', { name });
const exit = (x, map) => thing('Exit', '', [x, 2, 1, 1], { map: `${map}.tmj` });
const ferry = thing('Exit', '', [20, 2, 1, 1], { map: 'isle.tmj', when: 'sailing' });
const start = thing('Start', 'in', [4, 2.5]);

async function openMap(page) {
  await page.keyboard.press('j');
  await button(page, 'Map').click();
}

/** Home, the lane and the mill lie in a row, and a quest leads to an isle with no road. */
async function openCountry(game, page, { home = [], lane = [] } = {}) {
  await serveMaps(page, {
    'room.tmj': field([hero, start, exit(9, 'lane'), ferry, ...home], {
      story: 'room.ink',
      arrive: 'begin',
      title: 'Home',
    }),
    'lane.tmj': field([start, exit(0, 'room'), exit(9, 'mill'), ...lane], { title: 'The Lane' }),
    'mill.tmj': field([start, exit(0, 'lane')], { title: 'The Mill' }),
    'isle.tmj': field([start], { title: 'The Isle' }),
    'room.ink':
      'VAR sailing = false\n=== begin ===\n~ quest("Swim", "Go.")\n~ quest_place("Swim", "isle.tmj")\n-> END',
  });
  await game.open('room');
}

async function walkTo(page, name) {
  await openMap(page);
  await place(page, name).click();
}

test('a place is walked to by mouse or keyboard, across other maps, and another order stops that', async ({
  game,
  page,
}) => {
  const [where, walking] = [page.locator('.phase'), page.getByText(/^Walking to/)];
  await openCountry(game, page);
  await walkTo(page, 'The Isle');
  await expect(page.getByRole('dialog')).toContainText('You know of no road');
  await place(page, 'Home').click();
  await expect(page.getByRole('dialog')).toContainText('You are there already');
  await place(page, 'The Lane').press('Enter');
  await expect(walking).toHaveText('Walking to The Lane');
  await page.keyboard.press('a', { delay: 200 });
  await expect(walking).toBeHidden();
  await expect(where).toHaveText('Home');

  for (const name of ['The Lane', 'The Mill', 'Home']) {
    await walkTo(page, name);
    await expect(where).toHaveText(name);
    await expect(walking).toBeHidden();
  }
});

test('a walk stops on a map that has guards, and does not begin where the exit cannot be reached', async ({
  game,
  page,
}) => {
  await openCountry(game, page, { lane: [thing('Unit', 'Guard', [28, 2.5], { facing: 0 })] });
  for (const name of ['The Lane', 'Home']) {
    await walkTo(page, name);
    await expect(page.locator('.phase')).toHaveText(name);
  }
  await walkTo(page, 'The Mill');
  await expect(page.getByRole('alert')).toContainText('There are guards here');
  await expect(page.locator('.phase')).toHaveText('The Lane');

  await openCountry(game, page, { home: [thing('Wall', '', [6, 0, 0.3, 5])] });
  await walkTo(page, 'The Lane');
  await expect(page.getByRole('dialog')).toContainText('The way to the exit is blocked');
});

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  for (const textSize of [1, 1.3]) {
    test(`no places overlap on the campaign's map, with text at ${textSize}`, async ({ game, page }) => {
      await game.settings({ textSize });
      await page.goto('?renderer=canvas');
      await button(page, 'Load').tap();
      await game.openFile(readFileSync('test/save/released/format-2/keep-fight.save.json', 'utf8'));
      await game.endTurn.waitFor();
      await openMap(page);
      await place(page, 'The Fen').tap();
      await expect(page.getByRole('dialog')).toContainText('Not during a fight');
      await expect(page.locator('.travel-map button')).toHaveCount(10);
      await expect.poll(() => overlaps(page, '.travel-map button', '.travel-map')).toEqual([]);
    });

    test(`no notes overlap, with text at ${textSize}`, async ({ game, page }) => {
      await game.settings({ textSize });
      const people = [
        hero,
        thing('Unit', 'Clerk', [9, 2.5], { kind: 'actuary', facing: 180 }),
        thing('Objective', 'Get to the boat before it leaves', [26, 0, 3, 3], { goal: 'reach' }),
      ];
      const gifts = ['coin', 'a rope', 'a lamp', 'a ticket', 'a long letter'].map(
        (item) => `~ give("${item}", 2)`,
      );
      await serveMaps(page, {
        'room.tmj': field(people, {
          story: 'room.ink',
          arrive: 'begin',
          hint: 'Keep low behind the wall, and wait until he has turned his back before you cross.',
        }),
        'room.ink': `=== begin ===\n${gifts.join('\n')}\n-> END`,
      });
      await game.open('room');
      const notes = page.locator('.region.notes');
      const faults = () => overlaps(page, '.region.notes > *', '.region.notes');
      for (const note of ['.banner', '.hint', '.toast', '.objectives', '.clause-row'])
        await expect(notes.locator(note).first()).toBeVisible();
      expect(await faults()).toEqual([]);
      await page.keyboard.press('g');
      await page.keyboard.press('r');
      await expect(notes.locator('.prompt')).toBeVisible();
      await expect(notes.locator('.notice')).toBeVisible();
      expect(await faults()).toEqual([]);
    });
  }
});

import { strToU8, zipSync } from 'fflate';
import { field, thing } from '../adventure/tale.ts';
import { expect, openMore, test } from './game.ts';

test.use({ viewport: { width: 1024, height: 640 } });

test.describe(() => {
  test.use({ hasTouch: true });
  test('any round is loaded for 2 AP by key, mouse or touch, and the end screen has the form book', async ({
    game,
    page,
  }) => {
    await game.settings({ speed: 4 });
    await game.openRoom('.A...b.\n.......', { A: { skill: 100, ap: 20 }, b: { health: 1 } });
    const picker = page.getByRole('dialog', { name: 'Change rounds' });
    const round = (name) => picker.getByRole('button', { name });
    const loads = async (name, ap) => {
      await expect(page.locator('.in-hand')).toContainText(name);
      await expect.poll(() => game.ap('A')).toBe(ap);
      await expect(picker).toBeHidden();
    };
    await page.keyboard.press('b');
    await expect(round(/^Hollow/)).toContainText(/spare.*Wounds \d+% more.*2 AP/);
    await page.keyboard.press('3');
    await loads('hollow', 18);
    await game.ability('Change rounds').click();
    await round(/^Jacketed/).click();
    await loads('jacketed', 16);
    await game.ability('Change rounds').tap();
    await round(/^Ball/).tap();
    await loads('ball', 14);
    for (const key of ['Escape', 'b']) {
      await page.keyboard.press('b');
      await expect(picker).toBeVisible();
      await page.keyboard.press(key);
      await loads('ball', 14);
    }
    await page.keyboard.press('b');
    await expect(round(/^Jacketed/)).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await loads('hollow', 12);

    await game.click('b');
    await expect(game.ending.getByRole('button', { name: 'Form book' })).toContainText(/Luck .*End 100%/);
  });
});

test("the action bar holds eight abilities and more in the smallest window, and an adventure's fight has a form book", async ({
  game,
  page,
}) => {
  const names = [
    'smoke bomb',
    'fire flask',
    'petard',
    'pinning shot',
    'whistling arrow',
    'barge',
    'change places',
  ];
  const abilities = Object.fromEntries(
    names.map((name) => [name, { aim: 'unit', charges: 1, effects: [{ type: 'harm', damage: 1 }] }]),
  );
  const kinds = { juggler: { from: 'rifleman', charges: 3, abilities: Object.keys(abilities) } };
  const people = [
    thing('Unit', 'Ada', [4, 2.5], { side: 'party', kind: 'juggler', skill: 100 }),
    thing('Unit', 'Imp', [7, 2.5], { facing: 180, health: 1 }),
  ];
  const zip = zipSync({
    'yard.tmj': strToU8(field(people, { content: 'pack.yaml', story: 's.ink' })),
    's.ink': strToU8(''),
    'pack.yaml': strToU8(JSON.stringify({ abilities, kinds })),
  });
  await page.goto('?renderer=canvas&seed=1');
  await openMore(page);
  await page
    .locator('.bring input')
    .first()
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: /^Normal/ }).click();
  await expect(game.endTurn).toBeInViewport({ ratio: 1 });
  const buttons = await game.ability(/./).all();
  expect(buttons.length).toBeGreaterThanOrEqual(17);
  for (const button of buttons) {
    await expect(button).toBeInViewport({ ratio: 1 });
    const [outer, label] = [await button.boundingBox(), await button.locator('.label').boundingBox()];
    expect(label.width).toBeLessThanOrEqual(outer.width);
    await button.hover();
    await expect(button.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
  }
  await game.still('Imp');
  await game.click('Imp');
  await page.getByRole('button', { name: 'Form book' }).click();
  await expect(page.getByRole('dialog', { name: 'Form book' })).toContainText('End 100%');
});

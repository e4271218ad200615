import { METRE, expect, test } from './game.ts';

const FIELD = `
  ..............
  .A.........x..
  ..............
  .B............
  ..............`;
const DUEL = ['.A....x.', { A: { skill: 100 }, x: { kind: 'villager', skill: 0 } }];

test('the pointer picks an enemy from a metre away, and Shift walks there instead', async ({
  game,
  page,
}) => {
  await game.openRoom(FIELD);
  await game.hover('x', -0.9, 0);
  await expect(game.preview).toContainText('to hit');
  await page.keyboard.down('Shift');
  await expect(game.preview).toContainText(/Walk 9\.\d m/);
  await expect(game.preview.getByRole('row', { name: /^x / })).toHaveText(/97%\s*97%/);
});

test('a move costs what was shown and can be undone; an illegal command says why and costs nothing', async ({
  game,
  page,
}) => {
  await game.openRoom(FIELD);
  await game.hover('A', 4.5, 0);
  await expect(game.preview).toContainText('5 AP');
  await game.click('A', 4.5, 0);
  await expect.poll(() => game.ap('A')).toBe(5);
  await game.click('x');
  await expect(page.getByRole('alert')).toHaveText('Needs 6 AP, has 5');
  expect(await game.ap('A')).toBe(5);
  await game.ability('Undo').click();
  await expect.poll(() => game.ap('A')).toBe(10);
});

test('commands given during an animation are queued: the newest runs once, and Escape clears it', async ({
  game,
  page,
}) => {
  await game.openRoom(FIELD, { A: { weapon: 'pistol', skill: 0 } });
  const target = await game.at('x');
  await page.mouse.click(...target);
  await page.keyboard.press('c');
  await page.mouse.click(...target);
  await expect(page.getByText('Queued')).toBeVisible();
  await expect(game.log.getByText('A fires at x')).toHaveCount(2);
  await expect(game.preview).toBeVisible();
  expect(await game.ap('A')).toBe(4);

  await game.click('x');
  await page.keyboard.press('c');
  await page.keyboard.press('Escape');
  await expect(game.log.getByText('A fires at x')).toHaveCount(3);
  await expect(game.preview).toBeVisible();
  expect(await game.ap('A')).toBe(1);
});

test('a double click on End turn ends one turn, even when the enemy takes no time', async ({
  game,
  page,
}) => {
  await game.settings({ speed: 50 });
  await game.openRoom(FIELD);
  await game.endTurn.dblclick({ delay: 120 });
  await expect(page.getByText('Round 2')).toBeVisible();
  await expect(game.endTurn).toBeEnabled();
  await expect(page.getByText('Round 2')).toBeVisible();
});

test('a shot that risks a friend asks first', async ({ game, page }) => {
  await game.openRoom('.A......B..x.');
  const question = page.getByRole('dialog', { name: 'A friend is in the way' });
  await game.click('x');
  await expect(question).toContainText(/hurts B \d\d%/);
  await question.getByRole('button', { name: 'Hold fire' }).click();
  expect(await game.ap('A')).toBe(10);
  await game.click('x');
  await question.getByRole('button', { name: 'Fire anyway' }).click();
  await expect(game.log).toContainText('struck B instead');
});

test('a fight is won by mouse alone', async ({ game }) => {
  await game.openRoom(...DUEL);
  await game.ability('Aim').click();
  await game.ability('Called shot').click();
  await game.click('x');
  await expect(game.log).toContainText("A fires at x's head");
  await expect(game.ending).toHaveAccessibleName('Victory');
});

test('a fight is won by keyboard alone, with a key remapped', async ({ game, page }) => {
  await game.openRoom(...DUEL);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name).then(() => game.frames());
  };
  await keys('Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await page.getByRole('button', { name: 'Next target' }).focus();
  await keys('Enter', 'j', 'Escape', 'd', 'd', 'd', 'd');
  await expect(game.preview).toContainText('Walk');
  await keys('Enter');
  await expect.poll(() => game.ap('A')).toBeLessThan(10);
  await keys('j', 'Enter');
  await expect(game.ending).toHaveAccessibleName('Victory');
  await keys('Enter');
  await expect(page.getByText('Round 1')).toBeVisible();
  await keys('F1');
  await expect(page.getByRole('dialog')).toContainText('J Next target');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true });

  test('a fight is won by touch: one tap previews, and a second acts', async ({ game, page }) => {
    await game.openRoom(...DUEL);
    await page.touchscreen.tap(...(await game.at('A', 1.9, 0)));
    await expect(game.preview).toContainText('2 AP');
    expect(await game.ap('A')).toBe(10);
    await game.preview.getByRole('button', { name: 'Confirm' }).tap();
    await expect.poll(() => game.ap('A')).toBe(8);
    await game.still('A');
    await page.touchscreen.tap(...(await game.at('x', 0.4)));
    await expect(game.preview).toContainText('to hit');
    await page.touchscreen.tap(...(await game.at('x', -0.4)));
    await expect(game.ending).toHaveAccessibleName('Victory');
  });
});

test('the wheel zooms and dragging pans', async ({ game, page }) => {
  await game.open('skirmish');
  const apart = async () => (await game.at('Bram'))[1] - (await game.at('Tam'))[1];
  const before = await apart();
  await page.mouse.move(640, 300);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await apart()) / before).toBeCloseTo(64 / METRE, 1);
  const [x] = await game.at('Mara');
  await page.mouse.down();
  await page.mouse.move(740, 300, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await game.at('Mara'))[0] - x).toBe(100);
  expect(await game.ap('Mara')).toBe(10);
});

test('the party sneaks through a door by the keys, and an arrow opens the fight on a walking guard', async ({
  game,
  page,
}) => {
  const patrol = {
    points: [
      { x: 9.5, y: 1.5 },
      { x: 19.5, y: 1.5 },
    ],
  };
  await game.openRoom(
    `
    ...#.................
    BA.+.....x...........
    ...#.................`,
    { A: { kind: 'archer', skill: 100 }, x: { patrol, facing: 0 } },
  );
  await expect(page.getByText('Exploring')).toBeVisible();
  expect(await game.enemies()).toEqual([]);
  await page.keyboard.down('d');
  await expect.poll(() => game.enemies()).toEqual(['x']);
  await page.keyboard.up('d');
  await game.still('A');
  await game.hover('x', 0.6);
  await expect(game.preview).toContainText('Unaware');
  await game.click('x', 0.6);
  await expect(game.log).toContainText('critical hit');
  await expect(page.getByText('Round 1')).toBeVisible();
  expect([await game.ap('A'), await game.ap('B')]).toEqual([6, 10]);
});

test('a click on an enemy out of reach walks up and strikes; the wizard previews a blast and a ward', async ({
  game,
  page,
}) => {
  await game.settings({ speed: 4 });
  await game.openRoom('.A....x..y.\n...........\n.B.........', {
    A: { kind: 'blade' },
    B: { kind: 'wizard' },
  });
  await game.click('x');
  await expect(game.log).toContainText('A swings at x');
  await game.member('B').click();
  await game.ability('Blast').click();
  await game.hover('y', 0, 0);
  await expect(game.preview.getByRole('row', { name: /^y/ })).toContainText('26 dmg');
  // The second half of a double click must not walk him there.
  await page.mouse.dblclick(...(await game.at('y', 0, 0)));
  await expect(game.log).toContainText('y takes 26 from the blast');
  await expect(game.preview).toBeVisible();
  expect(await game.ap('B')).toBe(4);
  await page.keyboard.press('u');
  await game.hover('B', 1.2, 0);
  await expect(game.preview.getByRole('row', { name: /^y on B/ })).toContainText(/\d+% to \d+%/);
});

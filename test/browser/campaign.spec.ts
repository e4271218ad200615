import { readFileSync } from 'node:fs';
import { expect, test } from './game.ts';

test('the opening is played: talk, loot, a fight that outlives a reload, and the road to the next map', async ({
  game,
  page,
}) => {
  const talk = page.getByRole('dialog', { name: 'Conversation' });
  const place = page.locator('.phase');
  const closeTalk = async () => {
    await game.readOn();
    await talk.getByRole('button').last().click();
    await expect(talk).toBeHidden();
    await game.frames();
  };
  const centreOf = (marker) => page.locator(marker).evaluate((tag) => tag.getBoundingClientRect().toJSON());
  await game.settings({ speed: 50, reducedMotion: true });
  await page.goto('?seed=1&renderer=canvas');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: /^Easy/ }).click();
  expect(await game.readOn()).toContain('Make a claim.');
  await closeTalk();
  await expect(page.getByRole('note')).toContainText('Click the ground to walk');
  // It lies over the gate.
  await page.getByRole('button', { name: 'Dismiss the hint' }).click();

  await game.still('Mara');
  await game.click('Mara', 8, -2);
  await expect(page.getByRole('note')).toContainText('chest');
  await page.getByRole('button', { name: 'Dismiss the hint' }).click();
  await game.still('Mara');
  await game.click('Mara', 0, -3.5);
  await game.still('Mara');
  const chest = await centreOf('[data-container]');
  await page.mouse.click(chest.x + 8, chest.y);
  expect(await game.readOn()).toContain('His good coat');
  await closeTalk();
  await expect(game.log).toContainText('Got: leather coat');

  await game.click('Mara', 3, 4);
  await game.still('Mara');
  await game.click('Henderson');
  await game.readOn();
  await talk.getByRole('button', { name: 'Who did it?' }).click();
  expect(await game.readOn()).toContain('Raiders. Tidy ones.');
  await talk.getByRole('button', { name: 'Goodbye.' }).click();
  expect(await game.readOn()).toContain('I only came to weed him.');
  await closeTalk();

  await game.still('Mara');
  await game.click('Mara', 7.5, 3.5);
  await closeTalk();
  await expect(game.endTurn).toBeEnabled();
  await page.keyboard.press('c');
  await expect.poll(() => game.ap('Mara')).toBe(9);
  await page.reload();
  await page.getByRole('button', { name: /^Continue Col's Farm, round 1/ }).click();
  await expect.poll(() => game.ap('Mara')).toBe(9);
  await page.keyboard.press('c');

  // East along the road, fighting whoever objects.
  while (!(await place.allInnerTexts()).join().includes('Makeshift')) {
    await game.frames();
    if (await talk.isVisible()) await closeTalk();
    else if (await game.ending.isVisible())
      await page.getByRole('button', { name: 'Go back to before the fight' }).click();
    else if (await page.locator('.end-turn:enabled').isVisible()) {
      await game.playTurn(['Mara', 'Tam']);
      // Once the fight is over, Space would open a plan.
      if (await page.locator('.end-turn:enabled').isVisible()) await page.keyboard.press('Space');
    } else if ((await place.allInnerTexts()).join() === "Col's Farm") {
      const exit = page.locator('[data-exit]');
      await page.keyboard.down('ArrowRight');
      await exit.waitFor({ timeout: 2500 }).catch(() => {});
      await page.keyboard.up('ArrowRight');
      const box = await exit.boundingBox({ timeout: 500 }).catch(() => null);
      if (box) await page.mouse.click(Math.min(1275, box.x + box.width / 2), box.y + box.height);
      // The walk ends in a conversation, a fight, or the town's own conversation.
      await talk
        .or(game.endTurn)
        .first()
        .waitFor({ timeout: 6000 })
        .catch(() => {});
    }
  }
  await expect(talk).toBeVisible();
});

test('a whole campaign that was recorded under Node ends in the same state in the browser', async ({
  game,
  page,
}) => {
  const end = page.getByRole('dialog', { name: 'End of the replay' });
  await page.goto('?renderer=canvas');
  await page.getByRole('button', { name: 'Load' }).click();
  await game.openFile(readFileSync('test/campaign/full-and-final.replay.json'));
  await expect(page.locator('.phase')).toContainText('Replay');
  while (!(await end.isVisible())) {
    await page.keyboard.press('.');
    await game.frames();
  }
  await expect(end).toContainText('exactly as it was recorded');
});

import { writeSave } from '../../src/save/save-file.ts';
import { Bot } from '../campaign/bot.ts';
import { expect, test } from './game.ts';
import { recordedCampaign } from './recorded-campaign.ts';
import { covered } from './screen.ts';
import { SteppedGame } from './stepped-game.ts';

/** Metres that leave enough AP for a shot. */
const STRIDE = 3;
/** Orders and rounds in which the road must be won. It takes about ten. */
const MOST_MOVES = 50;

/** Henderson stands still, so his tag tells where the ground is. */
const HENDERSON = { x: 17, y: 11 };

async function walkTo(game, { x, y }) {
  await game.page.keyboard.down('ArrowUp');
  await game.until(() => game.page.locator('[data-unit="Henderson"]').count());
  await game.page.keyboard.up('ArrowUp');
  await game.still('Henderson');
  await game.click('Henderson', x - HENDERSON.x, y - HENDERSON.y);
  await game.still('Mara');
}

/** Each closes in from the west unless the odds are fair, and attacks the nearest enemy. */
async function fightRound(game, party) {
  const isFighting = async () => (await game.endTurn.isVisible()) && !(await game.talk.isVisible());
  const press = async (key) => {
    if (!(await isFighting())) return;
    await game.page.keyboard.press(key);
    await game.frames(2);
  };
  const card = async () => (await game.preview.allInnerTexts()).join();
  for (const [n, name] of party.entries()) {
    await press(String(n + 1));
    await press('t');
    if (!/([6-9]\d|100)%\s*to hit/.test(await card()) && (await isFighting())) {
      await press('Home');
      await game.click(name, STRIDE, 0);
      await game.frames(2);
      await press('t');
    }
    for (let action = 0; action < 2; action++) {
      const odds = await card();
      if (odds.includes('reload first')) await press('r');
      else if (odds.includes('to hit') && !/at risk|Needs|No shot/.test(odds)) await press('Enter');
    }
  }
  await press('Space');
}

test('the opening is played: a fight that outlives a reload, loot, talk, and the road to the next map', async ({
  game: { page },
}) => {
  const game = await SteppedGame.on(page);
  const { talk } = game;
  const place = async () => (await page.locator('.phase').allInnerTexts()).join();
  const closeTalk = async () => {
    await game.readOn();
    await talk.getByRole('button').last().click();
    await game.frames();
    await expect(talk).toBeHidden();
  };
  const centreOf = (marker) => page.locator(marker).evaluate((tag) => tag.getBoundingClientRect().toJSON());
  await game.settings({ speed: 50, reducedMotion: true });
  await page.goto('?seed=1&renderer=canvas');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: /^Easy/ }).click();
  expect(await game.readOn()).toContain('Make a claim.');
  await page.mouse.move(600, 680);
  await page.keyboard.press('Enter');
  await game.frames();
  await expect(talk).toBeHidden();
  await expect(page.getByRole('note')).toContainText('Click the ground to walk');
  // The action bar has come up under the mouse, and explains nothing until that moves.
  await expect(page.locator('.ability:hover')).toHaveCount(1);
  await expect(page.getByRole('tooltip')).toBeHidden();
  await game.ability('Medkit').hover();
  await expect(page.getByRole('tooltip')).toContainText('Medkit');
  await expect(page.locator('.ability .label')).toHaveText(['Aim', 'Pistol', 'Crouch', 'Medkit']);

  await game.still('Mara');
  await game.click('Mara', 4, 0);
  expect(await game.readOn()).toContain('Four coin says');
  await closeTalk();
  await game.until(() => page.locator('.end-turn:enabled').isVisible());
  await expect(page.getByRole('note')).toContainText('and then the keg');
  await page.keyboard.press('c');
  await game.frames();
  expect(await game.ap('Mara')).toBe(9);
  await page.reload();
  await page.getByRole('button', { name: /^Continue Col's Farm, round 1/ }).click();
  await game.until(() => game.endTurn.isVisible());
  await game.frames();
  expect(await game.ap('Mara')).toBe(9);
  await expect(page.locator('.ability .label')).toHaveText(['Aim', 'Pistol', 'Stand', 'Medkit', 'Undo']);
  await page.keyboard.press('c');

  const awaitsPlayer = () =>
    talk.or(game.ending).or(page.locator('.end-turn:enabled:visible')).first().isVisible();
  let said = '';
  for (let moves = 0; !said.includes('The stove stays.'); moves++) {
    expect(moves).toBeLessThan(MOST_MOVES);
    await game.frames();
    await game.until(awaitsPlayer);
    if (await talk.isVisible()) {
      said += await game.readOn();
      await talk.getByRole('button').last().click();
    } else await fightRound(game, ['Mara', 'Tam']);
  }
  expect(said).toMatch(/He pays at once|And there he stands/);

  await page.keyboard.press('1');
  await page.keyboard.press('Home');
  await game.still('Mara');
  await expect(page.getByRole('note')).toContainText('chest');
  // The hint lies over the gate.
  await page.getByRole('button', { name: 'Dismiss the hint' }).click();
  await walkTo(game, { x: 12.5, y: 12.5 });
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

  // East along the road, fighting whoever objects.
  for (let moves = 0; ; moves++) {
    await game.frames();
    await game.until(async () => (await awaitsPlayer()) || (await place()) === "Col's Farm");
    if ((await place()) === 'Makeshift') break;
    expect(moves).toBeLessThan(MOST_MOVES);
    await expect(game.ending).toBeHidden();
    if (await talk.isVisible()) await closeTalk();
    else if (await game.endTurn.isVisible()) await fightRound(game, ['Mara', 'Tam']);
    else {
      await page.keyboard.down('ArrowRight');
      await game.frames(10);
      await page.keyboard.up('ArrowRight');
      const { x, width, bottom } = await centreOf('[data-exit]');
      await page.mouse.click(x + width / 2, bottom);
      // The walk ends in a conversation, a fight, or the town's own conversation.
      await game.until(awaitsPlayer);
    }
  }
  await expect(talk).toBeVisible();
});

for (const [device, options] of Object.entries({
  desktop: {},
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
}))
  test.describe(`on a ${device}`, () => {
    test.use(options);
    test('the guard is in view with the hint about him, and the buttons for sneaking draw the eye once', async ({
      game,
      page,
    }) => {
      const bot = new Bot({ seed: 1, difficulty: 'easy' });
      bot.go(22, 16);
      await game.settings({ reducedMotion: true });
      await page.goto('?renderer=canvas');
      await page.getByRole('button', { name: 'Load' }).click();
      await game.openFile(writeSave(bot.game.save(0)));
      await expect(game.ability('Medkit')).toBeVisible();
      await expect(game.ability('Takedown')).toBeHidden();
      await game.still('Mara');
      await game.click('Mara', 2, 0);
      expect(await game.readOn()).toContain('snubbed');
      await game.talk.getByRole('button').last().click();
      await expect(game.ability('Takedown')).toHaveClass(/\bnew\b/);
      await expect(game.talk).toBeHidden();
      await expect(page.getByRole('note')).toContainText('Guards see only inside their cones');
      await game.still('Lookout');
      expect(await covered(page, ['Lookout', 'Mara', 'Tam'])).toEqual([]);
      await expect(page.locator('.ability.new')).toHaveCount(0);
    });
  });

test('a whole campaign that was recorded under Node ends in the same state in the browser', async ({
  game,
  page,
}) => {
  const end = page.getByRole('dialog', { name: 'End of the replay' });
  await page.goto('?renderer=canvas');
  await page.getByRole('button', { name: 'Load' }).click();
  await game.openFile(recordedCampaign());
  await expect(page.locator('.phase')).toContainText('Replay');
  while (!(await end.isVisible())) {
    await page.keyboard.press('.');
    await game.frames();
  }
  await expect(end).toContainText('exactly as it was recorded');
});

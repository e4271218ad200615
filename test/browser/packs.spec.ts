import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { field, thing } from '../adventure/tale.ts';
import { expect, openMore, test } from './game.ts';

const PACK = `
weapons:
  popgun: { from: pistol, damage: 1, look: { image: art/star.png } }
kinds:
  prankster: { from: gunhand, weapon: popgun, abilities: [], kit: { itching powder: 1 }, look: { portrait: art/star.png } }
items:
  itching powder: {}
statuses:
  itching: { turns: 2, ap: -3, effects: [{ type: harm, damage: 4 }], look: { icon: warning, bits: sand } }
abilities:
  powder:
    { item: itching powder, aim: spot, ap: 3, radius: 1.5, effects: [{ type: status, status: itching }], look: { flight: thrown } }
`;

test("a zipped pack's thrown ability is previewed and used by the player, and the AI uses it back", async ({
  game,
  page,
}) => {
  const people = [
    thing('Unit', 'Ada', [4, 2.5], { side: 'party', kind: 'prankster' }),
    thing('Unit', 'Imp', [11, 2.5], { kind: 'prankster', facing: 180 }),
  ];
  const zip = zipSync({
    'yard.tmj': strToU8(field(people, { content: 'pack.yaml' })),
    'pack.yaml': strToU8(PACK),
    'art/star.png': readFileSync('assets/sheets/icons/star.png'),
  });
  await game.settings({ speed: 4 });
  await page.goto('?renderer=canvas&seed=1');
  await openMore(page);
  await page
    .locator('.bring input')
    .first()
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(page.locator('.in-hand')).toContainText('Popgun');
  await expect(game.member('Ada').locator('.portrait')).toHaveAttribute('src', /^data:image\/png/);

  await expect(game.ability('Powder')).toHaveAttribute('aria-keyshortcuts', '6');
  await page.keyboard.press('6');
  await game.still('Imp');
  await game.hover('Imp', 0, 0);
  await page.keyboard.press('m');
  await expect(game.preview).toContainText(/Powder3 AP.*Imp\s*itching.*-3 AP, 4 damage each turn/);
  await game.click('Imp', 0, 0);
  await expect(game.log).toContainText(/Ada uses powder.*Imp is itching/);

  await game.passTurn();
  await expect(game.log).toContainText(/Imp takes 4 from itching.*Imp uses powder.*Ada is itching/);
  await expect(game.member('Ada').getByRole('img', { name: 'Itching' })).toBeVisible();
  expect(await game.ap('Ada')).toBe(7);

  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(game.member('Ada').getByRole('img', { name: 'Itching' })).toBeVisible();
});

import { cart, DARK, lamp, line, mapWith, person } from '../places.ts';
import { expect, test } from './game.ts';

async function open(game, list, values) {
  await game.serve(JSON.stringify({ ...mapWith(list, values), tilesets: [] }));
  await game.open('room');
  await game.endTurn.waitFor();
  await game.still('A');
}

test('a cart is pushed with a click, and the turn does not end unasked with someone before a train', async ({
  game,
  page,
}) => {
  const things = [line({ round: 1 }), cart(7.5, 10), lamp(6, 10)];
  await open(
    game,
    [...things, person('A', 6, 10), person('B', 10, 13), person('x', 13, 10, { facing: 'west' })],
    DARK,
  );
  await game.hover('x');
  await expect(game.preview).toContainText('Pitch dark');
  await game.hover('A', 1.5, -0.2);
  await expect(game.preview).toContainText('Push the cart');
  await game.click('A', 1.5, -0.2);
  await expect(game.log).toContainText('A pushes a cart.');
  await game.endTurn.click();
  const question = page.getByRole('dialog', { name: 'The train is coming' });
  await expect(question).toContainText('B is on the line');
  await question.getByRole('button', { name: 'Go back' }).click();
  await expect(page.getByText('Train after this turn').first()).toBeVisible();
  await game.endTurn.click();
  await question.getByRole('button', { name: 'End turn anyway' }).click();
  await expect(game.log).toContainText('B falls.');
});

import { mapWith, person } from '../places.ts';
import { expect, openMore, test } from './game.ts';

const press = (page, name) => page.getByRole('button', { name }).first().click();

test('in the yard a clause is chosen, shows on the card, and is seen to fire', async ({ game, page }) => {
  await game.settings({ speed: 2 });
  await game.open('yard');
  await press(page, 'Choose clauses');
  for (const name of ['Each way', 'Outsider', 'Odds on', 'Consolation', 'Hot lead'])
    await press(page, new RegExp(`^${name}`));
  await expect(page.getByRole('button', { name: /^Banker/ })).toBeDisabled();
  await press(page, 'Close');
  await game.still('Gunhand');
  await game.hover('Gunhand');
  await expect(game.preview).toContainText(/Hot lead \(\d+%\) A shot that hits sets them burning/);
  await game.click('Gunhand');
  await expect(game.log).toContainText(/Clause: (Hot lead|Consolation)/);
});

test("a boss's clause is shown and read before it is met, and the boss speaks", async ({ game, page }) => {
  await game.settings({ speed: 2 });
  await game.openRoom('..........\n.A......x.\n..........', { x: { kind: 'actuary' } });
  await press(page, 'Clauses');
  await expect(page.getByRole('dialog')).toContainText(
    /Ceiling While x stands\s*No chance to hit this side is over 55%/,
  );
  await press(page, 'Close');
  await game.still('x');
  await game.hover('x');
  await expect(game.preview).toContainText(/55% to hit, from \d+%/);
  await game.click('x');
  await expect(game.log).toContainText(/\(55%, Ceiling\).*x: "/);
});

test("of a clause that both sides hold, only its holder's lights up", async ({ game, page }) => {
  const people = [person('A', 6, 10), person('x', 11, 10, { kind: 'actuary', facing: 'west' })];
  await game.serve(JSON.stringify({ ...mapWith(people, { clauses: 'Ceiling' }), tilesets: [] }));
  await game.open('room');
  await game.endTurn.waitFor();
  await game.still('x');
  await game.click('x');
  await expect(page.locator('.clause-row > span')).toHaveClass([/^\s*$/, 'theirs fired']);
});

test('Set up gives a squad its clauses', async ({ game, page }) => {
  await page.goto('?renderer=canvas');
  await openMore(page);
  await press(page, 'Set up');
  await press(page, 'Choose clauses');
  await press(page, /^Borrowed time/);
  await press(page, 'Close');
  await press(page, 'Fight');
  await expect.poll(() => game.ap('Rifleman')).toBe(12);
});

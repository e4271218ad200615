import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { formBookOf } from '../../src/game/form-book.ts';
import { ticketOn } from '../../src/jobs/daily/tickets.ts';
import { priceFor } from '../../src/jobs/prices.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { dayNumbered, dayNumberOf } from '../../src/save/days.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { oddsWords } from '../../src/text/bets.ts';
import { dayWords } from '../../src/text/daily.ts';
import { runToEnd } from '../../src/world/coroutine.ts';
import { ticketGame } from '../tickets/goes.ts';
import { expect, test } from './game.ts';
import { layoutFaults } from './screen.ts';

const button = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' }).first();

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Nobody fights back. */
async function lose(game) {
  await expect(game.endTurn).toBeEnabled();
  while (!(await game.ending.isVisible())) await game.passTurn();
}

/** Of a go in which the leader crouches, and then nobody does anything. */
function idleTurningPoints(ticket) {
  const game = ticketGame(ticket);
  const [stage, enemy] = [game.scenario.stage(game.adventure.place), aiPlayer()];
  game.act({ type: 'stance', unit: game.adventure.state.leader, stance: 'crouched' }, 'party');
  for (let { state } = game.adventure; state.phase === 'combat'; { state } = game.adventure)
    game.act(
      state.turn === 'party' ? { type: 'end-turn' } : enemy(stage, knowledgeOf(state, 'enemy')),
      state.turn,
    );
  return game.adventure.state.phase === 'lost'
    ? runToEnd(formBookOf(game.scenario, game.fight, 'party')).turningPoints
    : [];
}

/** The enemy comes for a client, so such a ticket is soon lost. */
async function escortTicket() {
  const scenario = await seasonOnDisk();
  for (let number = dayNumberOf('2027-03-14'); ; number++) {
    const ticket = await ticketOn(scenario, dayNumbered(number));
    if (ticket.job.goal === 'protect' && idleTurningPoints(ticket).length === 3) return ticket;
  }
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("today's ticket is Node's, outlasts a reload, and gives a result whose link a friend's page checks", async ({
  game,
  page,
  browser,
}) => {
  const { day, job, crew, clauses, chance } = await escortTicket();
  await game.settings({ speed: 4 });
  await page.clock.setSystemTime(new Date(`${day}T23:00:00Z`));
  await page.goto('?ticket=today&renderer=canvas');
  const ticket = page.getByRole('region', { name: 'Ticket' });
  for (const words of [job.title, ...crew.map(({ name }) => name), ...clauses, oddsWords(priceFor(chance))])
    await expect(ticket).toContainText(words);
  await press(page, 'Take the ticket');
  await expect(page.getByText('First try')).toBeVisible();
  await game.ability(/Crouch/).click();
  await expect(game.ability(/Stand/)).toBeVisible();
  await page.reload();
  await expect(button(page, 'Take the ticket')).toBeHidden();
  await press(page, 'Carry on');
  await expect(game.ability(/Stand/)).toBeVisible();
  await lose(game);

  await press(game.ending, 'Form book');
  const book = page.getByRole('dialog', { name: 'Form book' });
  await expect(book.getByRole('listitem')).toHaveCount(3);
  await expect(button(book, 'Play on from here')).toBeHidden();
  await press(book, 'Close');
  await press(page, 'Share the result', 'Copy the result');
  await expect(button(page, 'Copied')).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines.slice(0, 2)).toEqual([`Long Odds, ${dayWords(day)}`, expect.stringMatching(/^Lost at /)]);
  await expect(button(page, `${dayWords(day)}, lost`)).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await layoutFaults(page)).toEqual([]);
  await press(page, 'Form book', 'Watch');
  await expect(page.getByRole('dialog', { name: 'End of the replay' })).toContainText('exactly as it was');
  await press(page.getByRole('dialog'), 'Main menu');
  await expect(button(page, /^Daily ticket/)).toContainText('1 day');
  await expect(button(page, /^Continue/)).toBeHidden();
  await press(page, /^Daily ticket/);
  await expect(page).toHaveURL(new RegExp(`ticket=${day}&renderer=canvas$`));

  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  const theirs = friend.getByRole('region', { name: "A friend's go" });
  await friend.goto(lines.at(-1));
  await expect(theirs).toContainText(`${lines[1]} Checked`);
  await expect(button(theirs, /^Watch/)).toBeDisabled();
  await friend.goto(lines.at(-1).replace(/\w+$/, '000000'));
  await expect(theirs).toContainText('another version');
  await friend.close();
});

test('a day that there is not says so', async ({ page }) => {
  await page.goto('?ticket=2027-02-30');
  await expect(page.getByRole('alert')).toContainText('not "2027-02-30"');
});

test("a skirmish's turning point can be watched, and played on from", async ({ game, page }) => {
  await game.settings({ speed: 4 });
  await game.openRoom('.A....b.\n........', { A: { health: 5 }, b: { skill: 90 } });
  await lose(game);
  const book = page.getByRole('dialog', { name: 'Form book' });
  await press(page, 'Form book', 'Watch');
  await expect(book).toBeHidden();
  await press(book, 'Play on from here');
  await expect(game.endTurn).toBeEnabled();
});

test('the page has a title, a description and a picture for link previews', async ({ request }) => {
  const html = await (await request.get('./')).text();
  const tag = (name) => html.match(new RegExp(`property="og:${name}" content="([^"]+)"`))[1];
  expect([tag('title'), tag('description')]).toEqual(['Long Odds', expect.stringContaining(' ')]);
  expect((await (await request.get(tag('image'))).body()).toString('latin1', 1, 4)).toBe('PNG');
});

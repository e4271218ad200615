import { readFileSync, readdirSync } from 'node:fs';
import { expect } from './game.ts';
import { begin, button, confirm, invitation, phase, players, test } from './online.ts';

/** A generated map can have many enemies. */
const AI_TURN = { timeout: 60_000 };

test('versus: from a link, through a reload and a restart, to verified dice, the replay and a rematch', async ({
  serve,
  visit,
}, info) => {
  const server = await serve();
  expect(server.said).toContain(info.outputPath('rooms'));
  const host = await visit(`${server.url}?online=versus&map=scenes/open`);
  const guest = await visit(await invitation(host));
  await guest.page.getByLabel('Your name').fill('<img src=x>Bo');
  await expect(players(host).last()).toContainText('<img src=x>Bo');
  await host.page.getByLabel('Turn clock').selectOption('5 minutes');
  await button(host, 'Choose clauses').click();
  for (const name of [/^Banker/, /^Each way/]) await host.page.getByRole('button', { name }).click();
  await button(host, 'Close').click();
  await expect(guest.page.getByRole('dialog', { name: 'Lobby' })).toContainText(
    /For both sides.*Banker.*Each way/,
  );
  for (const n of [2, 3, 4]) {
    await host.page.getByLabel(`Squad member ${n}`).selectOption('Rifleman');
    await expect(host.page.getByText('Hits hard from afar')).toHaveCount(n);
  }
  await begin(host, guest);
  await expect(phase(guest)).toContainText('Waiting for Player 1');
  await expect(guest.page.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await expect(guest.endTurn).toBeDisabled();

  const party = ['Mara', 'Tam', 'Bram', 'Ivo'];
  await host.playTurn(party);
  await expect(guest.log).toContainText(/fires at \w+ \(\d+%, (Banker|Each way)\)/);
  await host.endTurn.click();
  await guest.page.reload();
  await expect(guest.member('Grub')).toBeVisible();

  expect(await server.stop()).toBe(0);
  await expect(host.page.getByRole('alert').first()).toContainText('The connection is lost');
  expect(readdirSync(info.outputPath('rooms'))).toHaveLength(1);
  await serve('--port', new URL(server.url).port);
  await expect(phase(host)).toContainText('Waiting for <img src=x>Bo');
  await expect(phase(guest)).toContainText('Your move');

  while (!(await host.ending.isVisible())) {
    await guest.endTurn.click();
    await expect(host.endTurn).toBeEnabled();
    await host.playTurn(party);
    await host.page.keyboard.press('Space');
    await expect(host.ending.or(phase(host).getByText('Waiting for'))).toBeVisible();
  }
  await expect(host.ending).toContainText(/Victory.*Dice verified: \d+ rolls/);
  await expect(guest.ending).toContainText(/Defeat.*Dice verified: \d+ rolls/);

  await button(guest, 'Watch the replay').click();
  await expect(guest.page.getByRole('dialog')).toContainText('It ended exactly as it was recorded.');
  await expect(button(guest, 'Form book')).toContainText('End 0%');
  for (const game of [guest, host]) await button(game, 'Rematch').click();
  await expect(guest.member('Mara')).toBeVisible();
  await expect(guest.endTurn).toBeEnabled();
});

test('co-op on a generated map: allies act in any order, ping, and hand an empty seat to the AI', async ({
  serve,
  visit,
}) => {
  const host = await visit((await serve()).url);
  await button(host, 'Play online').click();
  await host.page.getByLabel('Mode').selectOption('co-op');
  await expect(host.page.getByLabel(/Squad member/)).toHaveCount(2);
  await host.page.getByLabel('Fight').selectOption('A new map each time');
  const guest = await visit(await invitation(host));
  await begin(host, guest);

  await expect(guest.member('Bram')).toHaveAttribute('aria-pressed', 'true');
  await guest.member('Mara').click();
  await guest.ability('Crouch').click();
  await expect(host.member('Bram').getByRole('img', { name: 'Crouched' })).toBeVisible();
  await host.ability('Crouch').click();
  await expect(guest.member('Mara').getByRole('img', { name: 'Crouched' })).toBeVisible();

  await button(guest, 'Ping').click();
  await guest.page.keyboard.press('Escape');
  await expect(button(guest, 'Ping')).toHaveAttribute('aria-pressed', 'false');
  await button(guest, 'Ping').click();
  await guest.page.mouse.click(640, 360);
  await expect(host.page.getByLabel('Player 2: look here').first()).toBeVisible();

  await guest.endTurn.click();
  await expect(host.member('Bram').getByRole('img', { name: 'Done' })).toBeVisible();
  await expect(phase(guest)).toContainText('Waiting for Player 1');
  await host.endTurn.click();
  await expect(guest.page.getByText('Round 2')).toBeVisible(AI_TURN);

  await confirm(guest, 'Leave the fight', 'Leave');
  await button(host, 'Let the AI play for Player 2').click();
  await host.endTurn.click();
  await expect(host.page.getByText('Round 3').or(host.ending)).toBeVisible(AI_TURN);
});

test('the static site says how to get online play, and neither it nor its service worker fetches the client', async ({
  game,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('?renderer=canvas');
  await button(game, 'More').click();
  await button(game, 'Play online').click();
  await expect(page.getByRole('dialog')).toContainText('long-odds serve');
  const site = process.env.SITE ?? 'dist';
  const [client, ...others] = readdirSync(`${site}/assets`).filter(
    (name) => name.endsWith('.js') && readFileSync(`${site}/assets/${name}`, 'utf8').includes('matchmake'),
  );
  expect([client, others]).toEqual([expect.stringMatching(/^online-/), []]);
  expect(asked.join() + readFileSync(`${site}/service-worker.js`, 'utf8')).not.toContain(client);
});

// Tabs, leaving and coming back, and what allies see of each other.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Client } from 'colyseus.js';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { recordIn } from '../../src/online/server/journal.ts';
import { expect } from './game.ts';
import { begin, button, confirm, crouched, invitation, phase, players, test, versus } from './online.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const dialog = ({ page }) => page.getByRole('dialog');

test('one browser is one player: its seat moves to a new tab, and is kept for each room', async ({
  serve,
  visit,
}) => {
  const { url } = await serve();
  const first = await visit(`${url}?online=versus&map=scenes/open`);
  const link = await invitation(first);
  const second = await visit(link, first);
  await expect(players(second)).toHaveText([/Player 1 \(you, host\)/]);
  await expect(dialog(first)).toContainText('played from another tab');
  const guest = await visit(link);
  await begin(second, guest);
  await second.ability('Crouch').click();
  await expect(crouched(second, 'Mara')).toBeVisible();
  await button(first, 'Reload').click();
  await expect(crouched(first, 'Mara')).toBeVisible();
  await expect(dialog(second)).toContainText('played from another tab');

  await first.page.close();
  await expect(guest.page.getByText('Player 1 has lost the connection.')).toBeVisible();
  await button(second, 'Main menu').click();
  await button(second, 'Play online').click();
  expect(await invitation(second)).not.toBe(link);
  const third = await visit(link, second);
  await expect(crouched(third, 'Mara')).toBeVisible();

  await button(third, 'Menu').click();
  await button(third, 'Leave the fight').click();
  await button(third, 'Stay').click();
  await confirm(third, 'Leave the fight', 'Leave');
  await expect(guest.page.getByText('Player 1 has left.')).toBeVisible();
  await expect(third.page.getByRole('navigation').getByRole('button')).toHaveCount(7);
  await button(third, 'More').click();
  await expect(third.page.getByRole('button', { name: /^Back to the lobby/ })).toBeVisible();
  await button(third, 'Back').click();
  await button(third, 'Back to the fight Online with Player 2').click();
  await expect(crouched(third, 'Mara')).toBeVisible();
  await expect(guest.page.getByText('Player 1 has left.')).toBeHidden();
});

test('after a fight the guest is shown what the host changes, and who has left; a newcomer gets the lobby', async ({
  serve,
  visit,
}) => {
  const [host, guest] = await versus(visit, (await serve()).url);
  await confirm(guest, 'Concede');
  await expect(button(guest, 'Rematch')).toBeEnabled();
  await button(host, 'Lobby').click();
  await host.page.getByLabel('Mode').selectOption('co-op');
  await host.page.getByLabel('Fight').selectOption('starter');
  await expect(guest.ending).toContainText(/changed the mode to Co-op and the fight to “.*bridge farm”/i);
  await expect(button(guest, 'Rematch')).toBeDisabled();

  const link = await invitation(host);
  await button(host, 'Leave').click();
  await expect(dialog(host)).toContainText('Leave the lobby?');
  await button(host, 'Leave').click();
  await expect(button(host, 'Play online')).toBeVisible();
  await expect(host.page.getByRole('button', { name: /^Back to/ })).toBeHidden();
  await expect(guest.ending).toContainText('Player 1 has left. You are the host now.');

  const newcomer = await visit(link);
  await expect(players(newcomer)).toHaveCount(2);
  await newcomer.page.reload();
  await expect(players(newcomer)).toHaveCount(2);
  await button(newcomer, 'Ready').click();
  await expect(players(newcomer).last()).toContainText('Is ready');
});

test('where storage is refused, a reload still keeps the seat', async ({ serve, visit }) => {
  const guest = await visit((await serve()).url);
  await guest.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await guest.page.reload();
  await button(guest, 'Play online').click();
  await guest.page.getByLabel('Squad member 1').selectOption('Wizard');
  await button(guest, 'Ready').click();
  await expect(players(guest)).toContainText(['Is ready']);
  await guest.page.reload();
  await expect(guest.page.getByLabel('Squad member 1')).toHaveValue('wizard');
  await expect(players(guest)).toHaveCount(1);
});

test('four allies on a phone: names are on the cards, pings on the map, and the turn says whom it waits for', async ({
  serve,
  visit,
}, info) => {
  const server = await serve();
  const phone = await visit(`${server.url}?online=co-op&map=skirmish`, PHONE);
  const link = await invitation(phone);
  const names = ['Bartholomew the Bold', 'Wilhelmina Woodhouse', 'W'.repeat(20)];
  const allies = [];
  for (const name of names) {
    const ally = new RoomClient(new Client(server.url), { name, token: name, id: link.slice(-32) });
    await ally.connect();
    allies.push(ally);
  }
  await expect(players(phone)).toHaveCount(4);
  for (const ally of allies) ally.send({ type: 'ready', ready: true });
  await begin(phone);
  for (const [n, hero] of ['Mara', 'Tam', 'Bram', 'Ivo'].entries())
    await expect(phone.member(hero)).toContainText(['You', ...names][n]);

  const { units } = allies[0].fight.results.at(-1).adventure.state;
  const places = [units[0].at, { x: units[0].at.x + 2, y: units[0].at.y - 2 }, { x: 500, y: 0 }];
  allies.forEach((ally, n) => ally.send({ type: 'ping', at: places[n] }));
  await expect(phone.page.getByRole('img', { name: /look here$/ })).toHaveCount(2);
  await expect(button(phone, `${names[2]}: look here`)).toBeVisible();
  await expect(phone.page.locator('.region.notes')).not.toContainText(new RegExp(names.join('|')));

  const crouch = { type: 'stance', unit: 'Tam', stance: 'crouched' };
  allies[0].send({ type: 'command', command: crouch, step: allies[0].fight.results.at(-1).step });
  await expect(phone.page.getByRole('button', { name: /^Undo/ })).toHaveAccessibleDescription(
    /An ally acted last/,
  );

  const endTurn = (ally) =>
    ally.send({ type: 'command', command: { type: 'end-turn' }, step: ally.fight.results.at(-1).step });
  await phone.endTurn.tap();
  await expect(phase(phone)).toContainText('Waiting for 3 allies');
  await expect(phone.endTurn).toBeDisabled();
  allies.slice(0, 2).forEach(endTurn);
  await expect(phase(phone)).toContainText(`Waiting for ${names[2]}`);
  await expect(phone.member('Tam').getByRole('img', { name: 'Done' })).toBeVisible();
  expect((await button(phone, 'Menu').boundingBox()).x).toBeLessThan(360 - 44);

  // The fight is opened again with Mara down.
  await server.stop();
  const file = info.outputPath('rooms', readdirSync(info.outputPath('rooms'))[0]);
  const record = recordIn(readFileSync(file, 'utf8').trim().split('\n'));
  record.fight.progress.state.save.game.here.units[0].health = 0;
  record.fight.progress.done = [2, 3];
  writeFileSync(file, `${JSON.stringify(record)}\n`);
  await serve('--port', new URL(server.url).port);
  await expect(phone.member('Mara').getByRole('img', { name: 'Down' })).toBeVisible();
  await expect(phase(phone)).toContainText(`Waiting for ${names[2]}`);
  await expect(phone.page.getByRole('region', { name: 'Actions' })).toBeHidden();
  await expect(phone.endTurn).toBeDisabled();
  for (const ally of allies) ally.leave();
});

import { readFileSync, readdirSync } from 'node:fs';
import { Client } from 'colyseus.js';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { startServe } from '../online/serve.ts';
import { Game, expect, test as base } from './game.ts';

const test = base.extend({
  /** Starts a server, which is stopped with the test. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  serve: async ({}, use, info) => {
    const servers = [];
    await use(async (...words) => {
      servers.push(await startServe(['--port', '0', '--data', info.outputPath('rooms'), ...words]));
      return servers.at(-1);
    });
    await Promise.all(servers.map(({ stop }) => stop()));
  },
  /** Opens an address in a browser context of its own. */
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address) => {
      contexts.push(await browser.newContext());
      const game = new Game(await contexts.at(-1).newPage());
      game.page.on('pageerror', (error) => faults.push(error.stack));
      await game.settings({ speed: 50 });
      await game.page.goto(`${address}${address.includes('?') ? '&' : '?'}renderer=canvas`);
      return game;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** A generated map can have many enemies. */
const AI_TURN = { timeout: 60_000 };
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const invitation = ({ page }) => page.getByRole('textbox', { name: 'Invitation' }).inputValue();
const players = ({ page }) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

async function begin(...games) {
  for (const game of games) await button(game, 'Ready').click();
  for (const game of games) await expect(game.endTurn).toBeVisible();
}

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
  for (const n of [2, 3, 4]) {
    await host.page.getByLabel(`Squad member ${n}`).selectOption('Rifleman');
    await expect(host.page.getByText('Hits hard from afar')).toHaveCount(n);
  }
  await begin(host, guest);
  await expect(players(guest)).toHaveText(['Player 1 to move', 'You']);
  await expect(guest.page.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await expect(guest.endTurn).toBeDisabled();

  const party = ['Mara', 'Tam', 'Bram', 'Ivo'];
  await host.playTurn(party);
  await expect(guest.log).toContainText('fires at');
  await host.endTurn.click();
  await guest.page.reload();
  await expect(guest.member('Grub')).toBeVisible();

  expect(await server.stop()).toBe(0);
  await expect(host.page.getByRole('alert').first()).toContainText('The connection is lost');
  expect(readdirSync(info.outputPath('rooms'))).toHaveLength(1);
  await serve('--port', new URL(server.url).port);
  await expect(players(host)).toHaveText(['You', '<img src=x>Bo to move']);
  await expect(players(guest)).toHaveText(['Player 1', 'You to move']);

  while (!(await host.ending.isVisible())) {
    await guest.endTurn.click();
    await expect(host.endTurn).toBeEnabled();
    await host.playTurn(party);
    await host.page.keyboard.press('Space');
    await expect(host.ending.or(players(host).last().getByText('to move'))).toBeVisible();
  }
  await expect(host.ending).toContainText(/Victory.*Dice verified: \d+ rolls/);
  await expect(guest.ending).toContainText(/Defeat.*Dice verified: \d+ rolls/);

  await button(guest, 'Watch the replay').click();
  await expect(guest.page.getByRole('dialog')).toContainText('It ended exactly as it was recorded.');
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
  await guest.page.mouse.click(640, 360);
  await expect(button(host, 'Player 2: look here')).toBeVisible();

  await guest.endTurn.click();
  await expect(players(host)).toHaveText(['You to move', 'Player 2 done']);
  await host.endTurn.click();
  await expect(guest.page.getByText('Round 2')).toBeVisible(AI_TURN);

  await button(guest, 'Menu').click();
  await button(guest, 'Leave the fight').click();
  await button(host, 'Let the AI play for Player 2').click();
  await host.endTurn.click();
  await expect(host.page.getByText('Round 3').or(host.ending)).toBeVisible(AI_TURN);
});

test('two processes share a room through Redis, and one takes it up when the other stops', async ({
  serve,
}) => {
  const { REDIS_URL } = process.env;
  test.skip(!REDIS_URL, '.ci/run starts Redis, and sets REDIS_URL.');
  const [one, two] = await Promise.all([serve('--redis', REDIS_URL), serve('--redis', REDIS_URL)]);
  const enter = async ({ url }, entry) => {
    const player = new RoomClient(new Client(url), { name: '', ...entry });
    await player.connect();
    return player;
  };
  const portOf = ({ room }) => room && new URL(room.connection.transport.ws.url).port;
  const host = await enter(one, { mode: 'versus', map: 'skirmish' });
  const guest = await enter(two, { id: host.id });
  expect(portOf(guest)).toBe(new URL(one.url).port);
  for (const player of [host, guest]) player.send({ type: 'ready', ready: true });
  await expect.poll(() => host.seat?.toMove).toBe(true);
  host.send({ type: 'command', command: { type: 'end-turn' }, step: 0 });
  await expect.poll(() => guest.seat.toMove).toBe(true);

  await one.stop();
  host.leave();
  await expect.poll(() => portOf(guest)).toBe(new URL(two.url).port);
  guest.send({ type: 'command', command: { type: 'end-turn' }, step: 1 });
  await expect.poll(() => guest.fight.results.at(-1).adventure.state.round).toBe(2);
  guest.leave();
});

test('the static site says how to get online play, and neither it nor its service worker fetches the client', async ({
  game,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('?renderer=canvas');
  await button(game, 'Play online').click();
  await expect(page.getByRole('dialog')).toContainText('long-odds serve');
  const site = process.env.SITE ?? 'dist';
  const [client, ...others] = readdirSync(`${site}/assets`).filter(
    (name) => name.endsWith('.js') && readFileSync(`${site}/assets/${name}`, 'utf8').includes('matchmake'),
  );
  expect([client, others]).toEqual([expect.stringMatching(/^online-/), []]);
  expect(asked.join() + readFileSync(`${site}/service-worker.js`, 'utf8')).not.toContain(client);
});

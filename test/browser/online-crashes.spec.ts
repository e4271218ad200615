// Servers that die, a Redis that dies, and a network that falls silent.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Client } from 'colyseus.js';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { RULES_VERSION } from '../../src/rules/version.ts';
import { startRelay } from '../online/relay.ts';
import { expect } from './game.ts';
import { button, confirm, crouched, phase, test, versus } from './online.ts';

const portOf = ({ url }) => new URL(url).port;
const alert = ({ page }, hasText) => page.getByRole('alert').filter({ hasText });

async function survivesKill(serve, visit, ...words) {
  const server = await serve(...words);
  const [host, guest] = await versus(visit, server.url);
  await host.playTurn(['Mara']);
  await expect(guest.log).toContainText('fires at');
  await host.member('Tam').click();
  await host.ability('Crouch').click();
  await expect(crouched(host, 'Tam')).toBeVisible();
  const cards = () => Promise.all([host, guest].map(({ page }) => page.locator('.member').allTextContents()));
  const before = await cards();

  await server.stop('SIGKILL');
  for (const game of [host, guest]) await expect(alert(game, 'The connection is lost')).toBeVisible();
  await serve('--port', portOf(server), ...words);
  await expect(phase(host)).toContainText('Your move');
  await expect(phase(guest)).toContainText('Waiting for Player 1');
  await host.frames();
  expect(await cards()).toEqual(before);
  await host.ability('Undo').click();
  await expect(crouched(host, 'Tam')).toBeHidden();
  await confirm(guest, 'Concede');
  await expect(host.ending).toContainText(/Victory.*Player 2 conceded.*Dice verified: [1-9]/);
  await expect(guest.ending).toContainText(/Defeat.*You conceded.*Dice verified: [1-9]/);
}

test('after kill -9, both pages carry on from the last order', ({ serve, visit }) =>
  survivesKill(serve, visit));

test('after kill -9 with Redis, both pages carry on from the last order', ({ serve, visit, redis }) =>
  survivesKill(serve, visit, '--redis', redis.url));

test('a page that is reloaded while the server is down keeps trying, and the fight outlives an update', async ({
  serve,
  visit,
}, info) => {
  const server = await serve();
  const [host, guest] = await versus(visit, server.url, server.url, { serviceWorkers: 'allow' });
  await host.page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.ability('Crouch').click();
  await expect(crouched(host, 'Mara')).toBeVisible();
  await server.stop('SIGHUP');
  await host.page.reload();
  await expect(alert(host, 'cannot be reached. Trying again')).toBeVisible();

  const file = info.outputPath('rooms', readdirSync(info.outputPath('rooms'))[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace(`"rules":${RULES_VERSION}`, '"rules":1'));
  await serve('--port', portOf(server));
  await expect(crouched(host, 'Mara')).toBeVisible();
  for (const { page } of [host, guest]) await expect(page.getByText('dice cannot be checked')).toBeVisible();
  await host.endTurn.click();
  await expect(phase(guest)).toContainText('Your move');
  await confirm(host, 'Concede');
  await expect(guest.ending).toContainText(/Victory.*dice cannot be checked/);
  await expect(button(guest, 'Watch the replay')).toBeDisabled();
});

test('a silent network is noticed within 10 s, and no order given meanwhile runs when it is back', async ({
  serve,
  visit,
}) => {
  const server = await serve();
  const relay = await startRelay(server.url);
  const [host, guest] = await versus(visit, relay.url, server.url);
  await expect(phase(host)).toContainText('Your move');
  relay.cut();
  // This one is sent, and waits in the relay.
  await host.page.keyboard.press('Space');
  await expect(alert(host, 'The connection is lost')).toBeVisible({ timeout: 10_000 });
  await expect(phase(host)).toContainText('No connection');
  await expect(host.endTurn).toBeDisabled();
  await host.page.keyboard.press('Space');
  await expect(alert(host, 'No orders until')).toBeVisible();
  relay.mend();
  await expect(phase(host)).toContainText('Your move');
  await host.ability('Crouch').click();
  await expect(crouched(host, 'Mara')).toBeVisible();
  await expect(phase(guest)).toHaveText('Round 1Waiting for Player 1');
  relay.stop();
});

test('a --data folder that cannot be written is refused at the start', () => {
  const words = ['build/cli.js', 'serve', '--port', '0', '--data', 'package.json/rooms'];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: rooms cannot be stored in .*package.json.*--data\.\n$/);
});

test('processes share rooms through Redis, outlive its restart and each other, and stop without it', async ({
  serve,
  redis,
}) => {
  const [one, two] = await Promise.all([serve('--redis', redis.url), serve('--redis', redis.url)]);
  const enter = async ({ url }, entry) => {
    const player = new RoomClient(new Client(url), { name: '', ...entry });
    await player.connect();
    await expect.poll(() => player.closed ?? player.connected).toBe(true);
    return player;
  };
  const servedBy = ({ link: { room } }) => room && portOf(room.connection.transport.ws);
  const round = ({ fight }) => fight.results.at(-1).adventure.state.round;
  const endTurn = (player) =>
    player.send({ type: 'command', command: { type: 'end-turn' }, step: player.fight.results.at(-1).step });
  const host = await enter(two, { token: 'host', mode: 'versus', map: 'skirmish' });

  await redis.stop();
  await redis.start();
  const guest = await enter(one, { token: 'guest', id: host.id });
  for (const player of [host, guest]) player.send({ type: 'ready', ready: true });
  await expect.poll(() => host.seat.toMove).toBe(true);
  expect(servedBy(guest)).toBe(portOf(two));

  // An order waits for Redis, which comes back empty.
  await redis.stop();
  endTurn(host);
  await expect.poll(() => two.errors()).toMatch(/Redis is back[^]*Redis cannot be reached/);
  expect(guest.seat.toMove).toBe(false);
  await redis.start();
  await expect.poll(() => guest.seat.toMove).toBe(true);

  // A process that is frozen loses its room, and writes nothing over it when it wakes.
  two.child.kill('SIGSTOP');
  const moved = await enter(one, { token: 'guest', id: host.id }).finally(() => guest.link.close());
  endTurn(moved);
  await expect.poll(() => round(moved)).toBe(2);
  two.child.kill('SIGCONT');
  await expect.poll(() => [servedBy(host), round(host)]).toEqual([portOf(one), 2]);

  // As npm does, Ctrl+C comes twice.
  one.child.kill('SIGINT');
  await one.stop('SIGINT');
  moved.link.close();
  await expect.poll(() => host.connected && servedBy(host)).toBe(portOf(two));
  endTurn(host);
  await expect.poll(() => host.seat.toMove).toBe(false);
  expect(round(host)).toBe(2);
  host.link.close();

  await redis.stop();
  expect(await two.stop()).toBe(0);
});

// Servers, Redis and browsers that are stopped with the test.
import { hasRedis, startRedis } from '../online/redis.ts';
import { startServe } from '../online/serve.ts';
import { Game, expect, test as base } from './game.ts';

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  serve: async ({}, use, info) => {
    const servers = [];
    await use(async (...words) => {
      const server = await startServe(['--port', '0', '--data', info.outputPath('rooms'), ...words]);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map(({ stop }) => stop()));
  },
  // oxlint-disable-next-line no-empty-pattern -- As above.
  redis: async ({}, use) => {
    test.skip(!hasRedis(), 'It needs redis-server, which .ci/run installs.');
    const redis = await startRedis();
    await use(redis);
    await redis.stop();
  },
  /** Opens an address in a browser of its own with these options, or in another tab of a game's browser. */
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, where = {}) => {
      if (!where.page) contexts.push(await browser.newContext(where));
      const game = new Game(await (where.page?.context() ?? contexts.at(-1)).newPage());
      game.page.on('pageerror', (error) => faults.push(error.stack));
      await game.settings({ speed: 50 });
      await game.page.goto(`${address}${address.includes('?') ? '&' : '?'}renderer=canvas`);
      return game;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
export const invitation = ({ page }) => page.getByRole('textbox', { name: 'Invitation' }).inputValue();
export const players = ({ page }) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const phase = ({ page }) => page.getByRole('status').filter({ hasText: /^Round/ });
export const crouched = (game, name) => game.member(name).getByRole('img', { name: 'Crouched' });

export async function begin(...games) {
  for (const game of games) await button(game, 'Ready').click();
  for (const game of games) await expect(game.endTurn).toBeVisible();
}

/** Two players in a small fight, with the host to move. */
export async function versus(visit, hostUrl, guestUrl = hostUrl, hostOptions = {}) {
  const host = await visit(`${hostUrl}?online=versus&map=scenes/open`, hostOptions);
  const guest = await visit(guestUrl + new URL(await invitation(host)).search);
  await begin(host, guest);
  return [host, guest];
}

/** Chooses from the fight's menu, and says yes to the question. */
export async function confirm(game, choice, yes = choice) {
  await button(game, 'Menu').click();
  await button(game, choice).click();
  await game.page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name: yes }).click();
}

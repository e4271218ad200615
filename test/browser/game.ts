// Drives the built game as a player would: through the mouse, the keys and what the page shows.
import { test as base, expect } from '@playwright/test';
import { levelOf } from '../room.ts';
import { serveMaps } from './serve-maps.ts';

/** Screen pixels to a metre in the tests' window, at the first zoom. */
export const METRE = 48;

/** An ASCII room as a Tiled map. */
export function tiledMapOf(drawing, units) {
  const level = levelOf(drawing, units);
  const properties = (values) =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ({ name, value }));
  const pixels = ({ x, y }) => ({ x: x * 32, y: y * 32 });
  const shapes = level.shapes.map(({ id, kind, name, outline: { box }, height, elevation, material }) => ({
    name,
    type: level.doors.some((door) => door.shape === id) ? 'Door' : kind,
    ...pixels({ x: box.left, y: box.top }),
    width: (box.right - box.left) * 32,
    height: (box.bottom - box.top) * 32,
    properties: properties(kind === 'blocker' ? {} : { height, elevation, material }),
  }));
  const routes = level.units.flatMap(({ patrol }, n) =>
    patrol ? [{ id: 9000 + n, x: 0, y: 0, polyline: patrol.points.map(pixels) }] : [],
  );
  const people = level.units.map(({ name, at, patrol, ...rest }, n) => ({
    name,
    type: 'Unit',
    point: true,
    ...pixels(at),
    properties: [
      ...properties(rest),
      ...(patrol ? [{ name: 'patrol', type: 'object', value: 9000 + n }] : []),
    ],
  }));
  const objects = [...[...shapes, ...people].map((object, n) => ({ id: n + 1, ...object })), ...routes];
  const { right: width, bottom: height } = level.bounds;
  return {
    type: 'map',
    orientation: 'orthogonal',
    width,
    height,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [],
    layers: [{ type: 'objectgroup', name: 'Room', objects }],
  };
}

function placeBy({ x, y }, dx = 0, dy = -0.45) {
  return [x + dx * METRE, y + (1.1 + dy) * METRE];
}

export class Game {
  constructor(page) {
    this.page = page;
    this.endTurn = page.getByRole('button', { name: 'End turn' });
    this.log = page.getByRole('log');
    this.preview = page.getByRole('region', { name: 'Preview' });
    this.ending = page.getByRole('dialog', { name: /Victory|Defeat/ });
    this.talk = page.getByRole('dialog', { name: 'Conversation' });
  }

  /** Steps through a conversation up to its choices or its end. Gives all that was shown on the way. */
  async readOn() {
    await this.talk.waitFor();
    return this.page.evaluate(async () => {
      const pages = new Set();
      for (;;) {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        pages.add(document.querySelector('.talk .sayings')?.textContent ?? '');
        const onward = document.querySelector('.talk .onward');
        if (onward?.textContent !== 'Next') return [...pages].join('\n');
        onward.click();
      }
    });
  }

  async settings(settings) {
    await this.page.addInitScript(
      (json) =>
        localStorage.getItem('long-odds.settings') ?? localStorage.setItem('long-odds.settings', json),
      JSON.stringify(settings),
    );
  }

  async open(map, { seed = 1, renderer = 'canvas' } = {}) {
    await this.page.goto(`?map=${map}&seed=${seed}&renderer=${renderer}`);
    await this.page.locator('[data-unit]').first().waitFor({ state: 'attached' });
  }

  /** Serves `body` as maps/room.tmj. */
  serve(body) {
    return serveMaps(this.page, { 'room.tmj': body });
  }

  async openRoom(drawing, units, options) {
    await this.serve(JSON.stringify(tiledMapOf(drawing, units)));
    await this.open('room', options);
  }

  /** The middle of a standing unit's sprite, or the ground so many metres from its feet. */
  async at(name, dx, dy) {
    const tag = this.page.locator(`[data-unit="${name}"]`);
    return placeBy(await tag.evaluate((one) => one.getBoundingClientRect().toJSON()), dx, dy);
  }

  /** Waits for the camera and the unit to come to rest. */
  async still(name) {
    let last;
    await expect
      .poll(async () => last === (last = String(await this.at(name))), { intervals: [120] })
      .toBe(true);
  }

  async click(name, dx, dy) {
    await this.page.mouse.click(...(await this.at(name, dx, dy)));
  }

  async hover(name, dx, dy) {
    await this.page.mouse.move(...(await this.at(name, dx, dy)));
  }

  /** Those on the screen, nearest to `from` first. */
  enemies(from) {
    return this.page.locator('.tag.enemy [data-unit]').evaluateAll((tags, name) => {
      const origin = document.querySelector(`[data-unit="${name}"]`)?.getBoundingClientRect() ?? {
        x: 0,
        y: 0,
      };
      const away = (tag) =>
        Math.hypot(tag.getBoundingClientRect().x - origin.x, tag.getBoundingClientRect().y - origin.y);
      return tags.toSorted((a, b) => away(a) - away(b)).map((tag) => tag.dataset.unit);
    }, from);
  }

  member(name) {
    return this.page
      .getByRole('region', { name: 'Party' })
      .getByRole('button', { name: new RegExp(`^${name} `) });
  }

  ability(name) {
    return this.page.getByRole('region', { name: 'Actions' }).getByRole('button', { name });
  }

  async ap(name) {
    return parseInt(await this.member(name).getByRole('img', { name: /AP$/ }).getAttribute('aria-label'));
  }

  /** With each party member in turn, attacks the nearest enemy until that is refused, then goes on overwatch. */
  async playTurn(party) {
    const { page } = this;
    for (const [n, name] of party.entries()) {
      await page.keyboard.press(String(n + 1));
      for (let action = 0; action < 3; action++) {
        await this.frames();
        const [target] = await this.enemies(name);
        if (!target || (await page.getByRole('dialog').isVisible())) break;
        // He may fall, or leave the screen, at any moment.
        const [tag] = await page
          .locator(`[data-unit="${target}"]`)
          .evaluateAll((tags) => tags.map((one) => one.getBoundingClientRect().toJSON()));
        if (!tag) continue;
        await page.mouse.move(...placeBy(tag));
        await this.frames(2);
        const card = (await this.preview.allInnerTexts()).join();
        if (card.includes('reload first')) await page.keyboard.press('r');
        else if (/to hit/.test(card) && !/at risk|Needs|No shot/.test(card))
          await page.mouse.down().then(() => page.mouse.up());
        else break;
      }
      await page.keyboard.press('o');
    }
  }

  /** Opens a save or a replay from the Load menu. */
  async openFile(text) {
    await this.page
      .getByLabel('A save or a replay')
      .setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  /** Ends the turn, and waits for the next or for the end of the game. */
  async passTurn() {
    await this.endTurn.click();
    await expect(this.ending.or(this.endTurn.and(this.page.locator(':enabled')))).toBeVisible();
  }

  /** Lets the page draw, and so take in what was just done. */
  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}

/** On the title screen, goes one step down. */
export function openMore(page) {
  return page.getByRole('button', { name: 'More', exact: true }).click();
}

/** Fails a test on any page error, and on any request to another host. */
export const test = base.extend({
  game: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    // An internal error is caught and shown, and goes to the console.
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.text().startsWith('Failed to load') &&
        faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^https?:/.test(request.url()) && !request.url().startsWith(baseURL) && faults.push(request.url()),
    );
    await use(new Game(page));
    expect(faults).toEqual([]);
  },
});
export { expect };

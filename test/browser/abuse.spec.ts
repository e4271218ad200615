import { DISK } from '../../src/cli/disk.ts';
import { Game } from '../../src/game/game.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { DEFAULT_KEYS } from '../../src/input/keys.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { writeReplay } from '../../src/save/replay.ts';
import { expect, test } from './game.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 100);
const MAP_CHANGES = Number(process.env.MAP_CHANGES ?? 10);

const setHidden = (hidden) => {
  Object.defineProperty(document, 'hidden', { configurable: true, get: () => hidden });
  document.dispatchEvent(new Event('visibilitychange'));
  dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
};

async function loseContext() {
  const canvas = document.querySelector('#map canvas');
  const losing = (canvas?.getContext('webgl') ?? canvas?.getContext('webgl2'))?.getExtension(
    'WEBGL_lose_context',
  );
  losing?.loseContext();
  await new Promise((resolve) => setTimeout(resolve, 300));
  losing?.restoreContext();
  return Boolean(losing);
}

for (const [map, renderer, steps] of [
  ['skirmish', 'webgl', STEPS / 2],
  ['campaign/mill', 'canvas', STEPS],
]) {
  test(`random clicks and keys on ${map} (${renderer}) raise no error and leave no turn stuck`, async ({
    game,
    page,
  }) => {
    const random = rollsFrom(Number(process.env.MONKEY_SEED ?? 1));
    const any = (list) => list[Math.floor(random() * list.length)];
    const anywhere = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
    const clickOne = async (selector) => {
      const boxes = await page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const box = any(boxes);
      if (box)
        await page.mouse.click(box.x + box.width / 2, box.y + (box.height / 2 || 25), {
          clickCount: any([1, 1, 2]),
        });
    };
    const moves = [
      () => page.mouse.click(...anywhere(), { button: any(['left', 'left', 'left', 'right']) }),
      () => clickOne('[data-unit]'),
      () => clickOne('[data-unit]'),
      () => clickOne('dialog button:enabled, .menu button'),
      () => clickOne('.hud button:enabled'),
      () => page.keyboard.press(any(Object.values(DEFAULT_KEYS))),
      () => page.keyboard.press(any(Object.values(DEFAULT_KEYS)), { delay: 120 }),
      () => page.keyboard.press(any(['Space', 'Escape', 'Enter', 'Tab'])),
      () => page.mouse.wheel(0, any([-200, 200])),
      () =>
        any([
          () => page.setViewportSize({ width: any([320, 1024, 1400]), height: any([240, 640, 800]) }),
          () => page.evaluate(setHidden, true).then(() => page.evaluate(setHidden, false)),
        ])(),
    ];
    page.on('filechooser', () => {});
    await game.settings({ speed: 4 });
    await game.open(map, { renderer });
    expect(await page.evaluate(loseContext)).toBe(renderer === 'webgl');
    for (let step = 0; step < steps; step++) await any(moves)();

    // With every window shut, the game must come round to the player again, or be over.
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect(async () => {
      const talk = page.getByRole('dialog', { name: 'Conversation' });
      if (await talk.isVisible()) await talk.getByRole('button').last().click({ timeout: 1000 });
      else if ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape');
      const stuck = page.locator('.phase.enemy-turn, .end-turn:disabled, .loading, .trouble');
      expect((await game.ending.isVisible()) || (await stuck.count()) === 0).toBe(true);
    }).toPass({ timeout: 60_000, intervals: [200] });
  });
}

/** A replay that walks from the town to the next map and back, so many times. */
async function toAndFro(changes) {
  const { scenario } = await loadScenario('maps/campaign/town.tmj', DISK);
  const game = new Game(scenario, 'campaign/town', { seed: 1, difficulty: 'normal' });
  for (let change = 0; change < changes; change++) {
    const { place } = game.adventure;
    const exit = scenario
      .features(place)
      .exits.find(({ map }) => map === (place === 'town' ? 'road' : 'town'));
    while (game.adventure.place === place) {
      const { talk, state } = game.adventure;
      const leader = state.units.find(({ name }) => name === state.leader);
      if (talk) game.act({ type: talk.choices.length > 0 ? 'choose' : 'close', choice: 0 }, 'party');
      else if (leader.walk) game.act({ type: 'tick' }, 'party');
      else
        game.act(
          {
            type: 'move',
            unit: leader.name,
            route: routeFor(scenario.stage(place), state, leader, centreOf(exit.outline)),
          },
          'party',
        );
    }
  }
  return writeReplay(game.replay());
}

test('changing maps again and again leaks no textures, listeners or memory', async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const watch = async (replay, changes) => {
    await page.getByRole('button', { name: 'Load' }).click();
    // Playwright's own way of choosing a file holds on to the input, which would count as a leak.
    await page.evaluate((text) => {
      const [input, chosen] = [document.querySelector('dialog input[type=file]'), new DataTransfer()];
      chosen.items.add(new File([text], 'replay.json'));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change'));
    }, replay);
    await page
      .getByRole('dialog', { name: 'End of the replay' })
      .getByRole('button', { name: 'Main menu' })
      .click({ timeout: 40_000 + changes * 4000 });
    await page.getByRole('button', { name: 'Load' }).waitFor();
  };
  const { scenario } = await loadScenario('maps/scenes/gap.tmj', DISK);
  const bareGame = new Game(scenario, 'scenes/gap', { seed: 1, difficulty: 'normal' });
  const heldAfter = async (changes) => {
    await watch(await toAndFro(changes), changes);
    // The last map keeps as many tiles as it had time to draw, so that is one with none.
    await watch(writeReplay(bareGame.replay()), 0);
    const instances = async (kind) => {
      const { result } = await devtools.send('Runtime.evaluate', {
        expression: `${kind}.prototype`,
        objectGroup: 'count',
      });
      const { objects } = await devtools.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId,
        objectGroup: 'count',
      });
      await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'count' });
      return Number(/\d+/.exec(objects.description)[0]);
    };
    const pictures = (await instances('HTMLCanvasElement')) + (await instances('ImageBitmap'));
    await devtools.send('HeapProfiler.collectGarbage');
    const metrics = Object.fromEntries(
      (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
    );
    return {
      pictures,
      listeners: metrics.JSEventListeners,
      nodes: metrics.Nodes,
      megabytes: metrics.JSHeapUsedSize / 2 ** 20,
    };
  };
  await game.settings({ speed: 50 });
  await page.goto('?renderer=canvas');
  const [before, after] = [await heldAfter(2), await heldAfter(MAP_CHANGES)];
  console.info(JSON.stringify({ before, after }));
  // Anything kept for each map would show as at least one more for each change.
  for (const kind of ['pictures', 'listeners', 'nodes'])
    expect(after[kind] - before[kind], kind).toBeLessThan(MAP_CHANGES / 2);
  expect(after.megabytes - before.megabytes).toBeLessThan(4);
});

// The game in Firefox and WebKit, by keys, roles and names.
import { expect, test } from '@playwright/test';
import { DRIVERS, type Driver, ENTER, launchFirefox } from './drivers.ts';
import { recordedCampaign } from './recorded-campaign.ts';
import { staticHost } from './static-host.ts';

const textOf = (browser: Driver, selector: string) =>
  browser.evaluate(
    (found) => [...document.querySelectorAll(found)].map((one) => one.textContent).join(),
    selector,
  );

const sees = (browser: Driver, selector: string) =>
  expect.poll(() => textOf(browser, selector), { intervals: [200] });

async function pressButton(browser: Driver, name: string) {
  await sees(browser, 'button').toContain(name);
  await browser.evaluate(
    (text) =>
      [...document.querySelectorAll('button')]
        .find((button) => button.firstChild?.textContent === text)
        .click(),
    name,
  );
}

async function playRound(browser: Driver) {
  await pressButton(browser, 'Skirmish');
  await sees(browser, 'main').toContain('Round 1');
  await expect
    .poll(() => browser.evaluate(() => document.querySelector('[data-unit="Mara"]') !== null))
    .toBe(true);
  await browser.press('t');
  await sees(browser, '[aria-label="Preview"]').toContain('to hit');
  await browser.press(ENTER);
  await sees(browser, '[role="log"]').toMatch(/Mara fires at \w+ \(\d+%\): /);
  await browser.press(' ');
  await sees(browser, 'main').toContain('Round 2');
}

async function verifyReplay(browser: Driver) {
  await pressButton(browser, 'Load');
  await sees(browser, 'dialog[open]').not.toBe('');
  await browser.evaluate((text) => {
    const [input, picked] = [document.querySelector('[aria-label="A save or a replay"]'), new DataTransfer()];
    picked.items.add(new File([text], 'replay.json'));
    input.files = picked.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, recordedCampaign());
  // Each press skips to the next map.
  await expect
    .poll(() => browser.press('.').then(() => textOf(browser, 'dialog[open]')), {
      intervals: [200],
      timeout: 120_000,
    })
    .toContain('End of the replay');
  expect(await textOf(browser, 'dialog[open]')).toContain('exactly as it was recorded');
}

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name} plays a round, and ends a campaign that was recorded under Node in the same state`, async ({
    baseURL,
  }) => {
    const browser = await launch();
    const title = `${baseURL}?seed=1&renderer=canvas`;
    try {
      await browser.goto(title);
      await browser.evaluate(() => localStorage.setItem('long-odds.settings', '{ "speed": 50 }'));
      for (const step of [playRound, verifyReplay]) {
        await browser.goto(title);
        await test.step(step.name, () => step(browser));
      }
    } finally {
      await browser.close();
    }
  });
}

test('Firefox plays a round in a frame whose storage is denied, and says that it cannot save', async ({
  baseURL,
}) => {
  const host = await staticHost('', 'http://127.0.0.1:0/');
  const html = `<iframe src="${baseURL}?seed=1&renderer=canvas" style="width: 1240px; height: 680px"></iframe>`;
  host.faults.set(/index/, (response) => response.writeHead(200, { 'content-type': 'text/html' }).end(html));
  // Blocks the cookies of other sites, and with them their storage.
  const firefox = await launchFirefox({ 'network.cookie.cookieBehavior': 1 });
  try {
    const page = await firefox.newPage();
    await page.goto(`http://localhost:${host.port}/`);
    const frame = await page.waitForFrame((one) => one.url().startsWith(baseURL));
    const browser = {
      evaluate: (script, ...given) => frame.evaluate(script, ...given),
      press: (key) => page.keyboard.press(key),
    };
    await expect(browser.evaluate(() => localStorage.length)).rejects.toThrow('insecure');
    await page.mouse.click(20, 20);
    await playRound(browser);
    await sees(browser, '.save-message').toContain('refuses storage');
  } finally {
    await firefox.close();
    await host.stop();
  }
});

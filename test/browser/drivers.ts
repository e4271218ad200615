// Playwright cannot drive Debian's Firefox or WebKit, so each has a small driver of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

/** WebDriver's code for the main Enter key. Puppeteer's `Enter` is the number pad's. */
export const ENTER = '\uE006';

export interface Driver {
  goto(address: string): Promise<unknown>;
  evaluate<T>(script: (...given: never[]) => T, ...given: unknown[]): Promise<T>;
  /** A character, or `ENTER`. */
  press(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export function launchFirefox(extraPrefsFirefox = {}) {
  return puppeteer.launch({
    extraPrefsFirefox,
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1280, height: 720 },
  });
}

async function firefox(): Promise<Driver> {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, ...given) => page.evaluate(script, ...given),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** By plain WebDriver, on a display of its own. */
async function webkit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x800x24', 'WebKitWebDriver', `--port=${port}`],
    {
      // Without a GPU, the page crashes unless these are set.
      env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
      detached: true,
    },
  );
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid!);
  const send = async (method, path, body?) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('GET', 'status')).toPass({ timeout: 20_000, intervals: [200] });
    const session = `session/${(await send('POST', 'session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1280, height: 800 });
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (script, ...args) =>
        send('POST', `${session}/execute/sync`, { script: `return (${String(script)})(...arguments)`, args }),
      press: (key) => {
        const actions = ['keyDown', 'keyUp'].map((type) => ({
          type,
          value: key,
        }));
        return send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (thrown) {
    stop();
    throw thrown;
  }
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit };

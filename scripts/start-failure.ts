// What the page says when the game cannot draw anything. It is all in index.html, so it needs no other file.
import type { Plugin } from 'vite';
import { MENU_TEXT } from '../src/text/menus.ts';
import { START_FAILURE_TEXT, TITLE_TEXT, TROUBLE_TEXT } from '../src/text/title.ts';
import { OLDEST_BROWSERS } from './browsers.ts';

const STYLE = `
#page:empty::before, #start-failure, noscript {
  position: fixed; inset: 0; z-index: 1; overflow: auto; padding: 15vh max(24px, 50vw - 280px) 24px;
  background: #1b1620; color: #fff6dc; font: 17px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
}
#page:empty::before { content: '${TITLE_TEXT.loading}'; text-align: center; }
#start-failure > * { margin: 0 0 16px; }
#start-failure h1 { color: #f4d170; font-size: 26px; line-height: 1.2; }
#start-failure pre { color: #bfb3a6; font-size: 13px; white-space: pre-wrap; }
#start-failure a { display: inline-block; margin-right: 8px; padding: 10px 18px; border: 1px solid; color: inherit; text-decoration: none; }`;

/** In old syntax, as a browser that is too old for the game must run it. */
const SCRIPT = `
(function () {
  var cause, isUnstyled;
  function check() {
    if (cause === undefined || document.readyState !== 'complete') return;
    var notice = document.getElementById('start-failure');
    if (!notice.hidden || (document.getElementById('page').textContent && !isUnstyled)) return;
    notice.querySelector('pre').textContent = cause;
    notice.hidden = false;
  }
  function hear(event) {
    var file = event.target;
    if (file.rel === 'stylesheet' && document.readyState !== 'complete') isUnstyled = true;
    cause = event.message || file.src || file.href || String(event.reason);
    setTimeout(check);
  }
  addEventListener('error', hear, true);
  addEventListener('unhandledrejection', hear);
  addEventListener('load', check);
})();`;

const NOTICE = `
<h1>${START_FAILURE_TEXT.title}</h1>
<p>${START_FAILURE_TEXT.advice(OLDEST_BROWSERS)}</p>
<pre></pre>
<a href="" onclick="location.reload(); return false">${TROUBLE_TEXT.reload}</a>
<a href="?">${MENU_TEXT.mainMenu}</a>`;

export function startFailure(): Plugin {
  const attrs = { id: 'start-failure', role: 'alert', hidden: true };
  return {
    name: 'long-odds-start-failure',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => ({
        // After the character set, which must come early, and before the files whose failure it is to hear.
        html: html.replace('<title>', (title) => `<script>${SCRIPT}</script>${title}`),
        tags: [
          { tag: 'style', children: STYLE, injectTo: 'head' },
          { tag: 'section', attrs, children: NOTICE, injectTo: 'body' },
        ],
      }),
    },
  };
}

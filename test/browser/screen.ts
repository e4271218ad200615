// What is where on the screen, and a story to look at it with.
import { field, thing } from '../adventure/tale.ts';
import { serveMaps } from './serve-maps.ts';

/** Those of these units whose middle is off the screen or under anything that takes presses. */
export function covered(page, names) {
  return page.evaluate(
    (all) =>
      all.filter((name) => {
        const tag = document.querySelector(`[data-unit="${name}"]`)?.getBoundingClientRect();
        return !tag || !document.elementFromPoint(tag.x, tag.y + 12)?.matches('.surface, .talk-veil');
      }),
    names,
  );
}

/** What is wrong with the layout of the top window, or of the page: small targets, and panels that overlap or stray. */
export function layoutFaults(page, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  return page.evaluate(
    (safe) => {
      const root = document.querySelector('dialog:modal') ?? document.body;
      const shown = (selector) =>
        [...root.querySelectorAll(selector)]
          .map((one) => ({
            one,
            name: one.ariaLabel ?? one.textContent,
            ...one.getBoundingClientRect().toJSON(),
          }))
          .filter(({ width, height }) => width > 1 && height > 1);
      const panels = shown(
        '.region > :not(.fleeting), .title > *, .window > :is(header, .scroller), .range > :not(.surface, .labels)',
      );
      const meet = (a, b) =>
        a !== b && Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 4;
      const strays = (box) =>
        Math.min(box.left - safe.left, box.top - safe.top) < 0 ||
        Math.max(box.right + safe.right - innerWidth, box.bottom + safe.bottom - innerHeight) > 0.5;
      const named = (fault, boxes) => boxes.map(({ name }) => `${fault}: ${name}`);
      return [
        ...(panels.length === 0 ? ['no panels'] : []),
        ...named(
          'small',
          shown('button, select, input').filter((box) => Math.min(box.width, box.height) < 43.9),
        ),
        ...named('strays', panels.filter(strays)),
        ...named(
          'overlaps',
          panels.filter((box) => panels.some((other) => meet(box, other))),
        ),
        ...named(
          'too wide',
          shown('.scroller').filter(({ one }) => one.scrollWidth > one.clientWidth),
        ),
      ];
    },
    { top, right, bottom, left },
  );
}

/** The pairs of these that overlap, and those that are not wholly within `room`. */
export function overlaps(page, selector, room) {
  return page.locator(selector).evaluateAll((all, within) => {
    const outer = document.querySelector(within).getBoundingClientRect();
    const boxes = all
      .map((one) => ({ name: one.textContent, ...one.getBoundingClientRect().toJSON() }))
      .filter(({ width, height }) => width > 0 && height > 0);
    const depth = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const beyond = (a) =>
      Math.max(outer.left - a.left, outer.top - a.top, a.right - outer.right, a.bottom - outer.bottom);
    return boxes.flatMap((a, n) => [
      ...(beyond(a) > 1 ? [`strays: ${a.name}`] : []),
      ...boxes.slice(n + 1).flatMap((b) => (depth(a, b) > 1 ? `${a.name} / ${b.name}` : [])),
    ]);
  }, room);
}

/** Opens a field with a pedlar, who talks and then trades, and a hint that names the key for crouching. */
export async function openMarket(game, page) {
  const files = {
    'room.tmj': field(
      [
        thing('Unit', 'Ada', [2, 2.5], { side: 'party' }),
        thing('Unit', 'Pedlar', [4, 2.5], { side: 'neutral', kind: 'villager', dialogue: 'pedlar' }),
      ],
      { story: 'room.ink', hint: 'Keep low (key:stance).' },
    ),
    'room.ink': `=== pedlar ===
      Pedlar: Wares, is it?
      ~ give("coin", 200)
      + [Show me.]
        ~ trade("leather coat")
      + [No.]
      - -> END`,
  };
  await serveMaps(page, files);
  await game.open('room');
}

import { SOUND_NAMES } from '../../content/sounds.ts';
import type { ViewSettings } from '../../display/view-settings.ts';
import { awaitGesture, speaker } from './speaker.ts';

const ALERT = '[role=alert]';

/** Gives every button on the page its click, every refusal its buzz, and whatever is animated its `data-sound`. */
export function soundInterface(settings: () => ViewSettings): void {
  awaitGesture();
  document.addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('button')) speaker(settings())?.play('button');
    },
    true,
  );
  document.addEventListener('animationstart', ({ target }) => {
    const name = SOUND_NAMES.find(
      (sound) => target instanceof HTMLElement && target.getAttribute('data-sound') === sound,
    );
    if (name) speaker(settings())?.play(name);
  });
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(raisesAlert)))
      speaker(settings())?.play('refusal');
  }).observe(document.body, { childList: true, subtree: true });
}

/** A live region is on the page, empty, long before it has anything to say. */
function raisesAlert(added: Node): boolean {
  const within = added instanceof Element ? added : added.parentElement;
  const alert = within?.closest(ALERT) ?? (added instanceof Element ? added.querySelector(ALERT) : null);
  return Boolean(alert?.textContent);
}

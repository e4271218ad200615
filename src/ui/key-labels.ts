// Keys are bound by their place on the keyboard, and shown by what is printed on them.
import { keyName } from '../text/actions.ts';
import { changeSettings, settings } from './settings.ts';

interface WithLayoutMap {
  readonly keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, typed: string]>> };
}

export function keyLabel(code: string): string {
  return keyName(code, settings.value.layout[code]);
}

function learn(keys: readonly [code: string, typed: string][]): void {
  const { layout } = settings.peek();
  const news = keys.filter(([code, typed]) => keyName(code, typed) !== keyName(code, layout[code]));
  if (news.length > 0) changeSettings({ layout: { ...layout, ...Object.fromEntries(news) } });
}

function onKeyDown({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (key.length === 1 && !(shiftKey || altKey || ctrlKey || metaKey)) learn([[code, key]]);
}

/** Only Chromium tells the layout, and not in a frame. Elsewhere each key is learnt when it is first pressed. */
export function watchKeyboardLayout(): () => void {
  void (navigator as WithLayoutMap).keyboard?.getLayoutMap?.().then(
    (layout) => learn([...layout]),
    () => undefined,
  );
  addEventListener('keydown', onKeyDown, true);
  return () => removeEventListener('keydown', onKeyDown, true);
}

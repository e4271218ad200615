import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { ViewSettings } from '../display/view-settings.ts';
import { ACTIONS, DEFAULT_KEYS, type Keys, rebound } from '../input/keys.ts';
import { AI_LEVELS, type AiLevel } from '../rules/state/names.ts';

/** How many times faster than normal fights are shown. The last is as good as skipping. */
export const SPEEDS = [1, 2, 4, 50] as const;

/** How many times larger than usual the text is, and all that is sized by it. */
export const TEXT_SIZES = [1, 1.15, 1.3] as const;

export interface Settings extends ViewSettings {
  readonly speed: (typeof SPEEDS)[number];
  readonly opponents: AiLevel;
  readonly textSize: (typeof TEXT_SIZES)[number];
  /** The preview card has its full table open. */
  readonly details: boolean;
  readonly keys: Keys;
}

const STORE = 'long-odds.settings';
const share = (usual: number): z.ZodMiniType<number> =>
  z.catch(z.number().check(z.minimum(0), z.maximum(1)), usual);

// A setting that cannot be read falls back alone, and the rest are kept.
const stored = z.object({
  speed: z.catch(z.literal(SPEEDS), 1),
  opponents: z.catch(z.enum(AI_LEVELS), 'veteran'),
  reducedMotion: z.catch(z.boolean(), () => matchMedia('(prefers-reduced-motion: reduce)').matches),
  muted: z.catch(z.boolean(), false),
  details: z.catch(z.boolean(), false),
  volume: z.catch(z.object({ effects: share(0.7), ambience: share(0.4), music: share(0.5) }), {
    effects: 0.7,
    ambience: 0.4,
    music: 0.5,
  }),
  textSize: z.catch(z.literal(TEXT_SIZES), 1),
  keys: z.catch(z.record(z.string(), z.string()), {}),
});

function load(): Settings {
  let saved = stored.parse({});
  try {
    saved = stored.parse(JSON.parse(localStorage.getItem(STORE) ?? '{}'));
  } catch {
    // Storage that is refused or garbled leaves the defaults.
  }
  const keys = ACTIONS.reduce<Keys>(
    (all, action) => rebound(all, action, saved.keys[action] ?? all[action]),
    DEFAULT_KEYS,
  );
  return { ...saved, keys };
}

export const settings = signal(load());

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  try {
    localStorage.setItem(STORE, JSON.stringify(settings.value));
  } catch {
    // Without storage, settings last until the tab is closed.
  }
}

export function toggleDetails(): void {
  changeSettings({ details: !settings.value.details });
}

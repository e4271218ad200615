/** The sounds that a record may ask for. `view/sound/recipes.ts` makes them. */
export const SOUND_NAMES = [
  'crack',
  'pop',
  'twang',
  'zap',
  'swish',
  'bite',
  'cast',
  'boom',
  'chime',
  'heal',
  'wood',
  'stone',
  'earth',
  'metal',
  'leaves',
  'cloth',
  'glass',
  'collapse',
  'fuse',
  'whoosh',
  'hiss',
  'thud',
  'gust',
  'shout',
  'buckshot',
  'snap',
  'click',
  'cry',
  'stamp',
  'till',
  'dice',
  'gavel',
  'train',
  'roll',
  'splash',
  'rockfall',
] as const;

/** The sounds that a story may ask for. */
export const STORY_SOUNDS = [...SOUND_NAMES, 'alarm-bell'] as const;

/** `view/sound/music/` plays them. */
const MUSIC_NAMES = ['title', 'exploring', 'tension', 'fight', 'ending', 'silence'] as const;
export type MusicName = (typeof MUSIC_NAMES)[number];

/** With those of a pack's `music`. */
export function musicNames(own: object): string[] {
  return [...new Set([...Object.keys(own), ...MUSIC_NAMES])];
}

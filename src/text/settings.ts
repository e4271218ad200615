export const SETTINGS_TEXT = {
  title: 'Settings',
  opponents: 'Skirmish opponents',
  speed: 'Speed of animations',
  motion: 'Motion',
  reducedMotion: 'Reduced',
  fullMotion: 'Full',
  keys: 'Keys',
  keysAbout: 'Choose one, then press its new key. A key that is taken is swapped.',
  resetKeys: 'Reset keys',
  volume: { effects: 'Volume of effects', ambience: 'Volume of ambience' },
  skip: 'Skip',
  times: (speed: number): string => `${speed}x`,
} as const;

// Bundled into a page by look.spec.ts: renders sounds offline, through the game's own mixer, and measures them.
import { Ambience } from '../../src/view/sound/ambience.ts';
import { Mixer } from '../../src/view/sound/mixer.ts';
import { MusicPlayer } from '../../src/view/sound/music/player.ts';

const RATE = 24_000;
const FULL = { reducedMotion: false, muted: false, volume: { effects: 1, ambience: 1, music: 1 } };
/** 54 dB below full scale. */
const SILENCE = 0.002;

const power = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;

async function measure(seconds, play, settings) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const mixer = new Mixer(context, { ...FULL, ...settings, volume: { ...FULL.volume, ...settings?.volume } });
  // The limiter starts shut, and has long since opened when a player hears anything.
  void context.suspend(0.5).then(() => (play(mixer), context.resume()));
  const rendered = await context.startRendering();
  const [left, right] = [0, 1].map((ear) => rendered.getChannelData(ear).subarray(RATE / 2));
  const slopes = left.map((sample, n) => sample - (left[n - 1] ?? 0));
  return {
    peak: [...left, ...right].reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    left: Math.sqrt(power(left)),
    right: Math.sqrt(power(right)),
    seconds: left.findLastIndex((sample) => Math.abs(sample) > SILENCE) / RATE,
    /** The middle of its spectrum by power: a tone's slope has 2 sin(pi f / rate) times its size. */
    hertz: (RATE / Math.PI) * Math.asin(Math.sqrt(power(slopes) / power(left)) / 2),
  };
}

/** Plays the piece that `names` has for each second. Gives the peak, and the level of each second. */
async function music(names, settings) {
  const context = new OfflineAudioContext(2, names.length * RATE, RATE);
  const player = new MusicPlayer(new Mixer(context, { ...FULL, ...settings }).channels.music);
  names.forEach(
    (name, second) => void context.suspend(second).then(() => (player.update(name), context.resume())),
  );
  const left = (await context.startRendering()).getChannelData(0);
  return {
    peak: left.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    levels: names.map((_, second) => Math.sqrt(power(left.subarray(second * RATE, (second + 1) * RATE)))),
  };
}

globalThis.room = {
  music,
  sounds: (names, placing, settings) =>
    measure(4.5, (mixer) => names.forEach((name) => mixer.play(name, placing)), settings),
  ambience: (kind, settings) => measure(4.5, (mixer) => new Ambience(mixer, kind), settings),
};

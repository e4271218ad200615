/** One strand of a sound: a tone or filtered noise that glides in pitch as it dies away. */
export interface Strand {
  /** `rumble` is noise below the pitch, `rustle` noise around it and `hiss` noise above it. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'rumble' | 'rustle' | 'hiss';
  /** At the start and, if it glides, at the end. */
  readonly hertz: readonly [from: number, to?: number];
  readonly seconds: number;
  readonly gain: number;
  /** Seconds before it starts, and then to swell. */
  readonly after?: number;
  readonly swell?: number;
  /** Seconds at full gain before it dies away. */
  readonly hold?: number;
  /** Hertz above which a tone's overtones are cut. */
  readonly muffle?: number;
}

export type Recipe = readonly Strand[];

const FILTERS: Partial<Record<Strand['wave'], BiquadFilterType>> = {
  rumble: 'lowpass',
  rustle: 'bandpass',
  hiss: 'highpass',
};
/** Seconds: the quickest start that does not click. */
const ONSET = 0.002;
/** The share of its gain to which a strand decays before it is cut. */
const TAIL = 0.004;
const NOISE_SECONDS = 4;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Endless white noise, not yet started. */
export function noise(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
}

export function secondsOf(recipe: Recipe): number {
  return Math.max(...recipe.map(({ after = 0, seconds }) => after + seconds));
}

/** Sounds a recipe, now unless a time is given. `pitch` multiplies its frequencies. */
export function voice(recipe: Recipe, out: AudioNode, pitch = 1, time = out.context.currentTime): void {
  const { context } = out;
  for (const { wave, hertz, seconds, gain, after = 0, swell = ONSET, hold = 0, muffle } of recipe) {
    const start = time + after;
    const end = start + seconds;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + swell)
      .setValueAtTime(gain, start + swell + hold)
      .exponentialRampToValueAtTime(gain * TAIL, end);
    const glide = (frequency: AudioParam): AudioParam =>
      frequency
        .setValueAtTime(hertz[0] * pitch, start)
        .exponentialRampToValueAtTime((hertz[1] ?? hertz[0]) * pitch, end);

    const filter = new BiquadFilterNode(context, {
      type: FILTERS[wave] ?? 'lowpass',
      frequency: muffle ?? 8000,
    });
    const source = FILTERS[wave]
      ? noise(context)
      : new OscillatorNode(context, { type: wave as OscillatorType });
    glide(source instanceof OscillatorNode ? source.frequency : filter.frequency);
    source.connect(filter).connect(envelope).connect(out);
    if (source instanceof OscillatorNode) source.start(start);
    else source.start(start, Math.random() * NOISE_SECONDS);
    source.stop(end);
  }
}

import type { AmbienceName } from '../../content/mood.ts';
import type { Mixer } from './mixer.ts';
import type { SoundName } from './recipes.ts';
import { noise } from './voice.ts';

interface Air {
  /** The wind's pitch, its sharpness (a high one moans) and its gain. */
  readonly wind: readonly [hertz: number, sharpness: number, gain: number];
  /** The mean seconds between calls. */
  readonly calls: Partial<Record<SoundName, number>>;
}

const AIRS: Readonly<Record<AmbienceName, Air>> = {
  field: { wind: [520, 0.8, 0.09], calls: { bird: 4, crow: 40 } },
  village: { wind: [380, 0.9, 0.07], calls: { bird: 9, smith: 11, bell: 45 } },
  night: { wind: [220, 1, 0.08], calls: { cricket: 1.3, owl: 20 } },
  ruin: { wind: [300, 7, 0.3], calls: { drip: 4, crow: 16 } },
  mine: { wind: [130, 3, 0.24], calls: { drip: 2.5, timber: 12, pick: 17 } },
  railway: { wind: [340, 0.8, 0.07], calls: { steam: 8, buffers: 13, 'far-whistle': 32 } },
  pass: { wind: [720, 2.5, 0.2], calls: { raven: 19, ice: 14 } },
};
/** Hertz. Two slow swells that never fall into step make the gusts. */
const GUSTS = [0.071, 0.187];
const FADE_SECONDS = 0.4;

/** Wind, and now and then a call from somewhere. It has nothing to do with who is on the map. */
export class Ambience {
  private readonly mixer: Mixer;
  private readonly air: Air;
  private readonly fader: GainNode;
  private readonly sources: AudioScheduledSourceNode[];
  private readonly due = new Map<string, number>();

  constructor(mixer: Mixer, kind: AmbienceName) {
    this.mixer = mixer;
    this.air = AIRS[kind];
    const { context } = mixer.channels.ambience;
    const [hertz, sharpness, gain] = this.air.wind;
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS);
    this.fader
      .connect(new BiquadFilterNode(context, { frequency: 3 * hertz }))
      .connect(mixer.channels.ambience);
    this.sources = GUSTS.flatMap((frequency, ear) => {
      const [wind, gust] = [noise(context), new OscillatorNode(context, { frequency })];
      const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: sharpness });
      gust.connect(new GainNode(context, { gain: 0.4 * hertz })).connect(filter.frequency);
      wind
        .connect(filter)
        .connect(new StereoPannerNode(context, { pan: ear ? 0.7 : -0.7 }))
        .connect(this.fader);
      wind.start(0, 1.7 * ear);
      gust.start();
      return [wind, gust];
    });
  }

  update(): void {
    const now = this.fader.context.currentTime;
    for (const [name, seconds] of Object.entries(this.air.calls)) {
      const due = this.due.get(name);
      if (due !== undefined && due > now) continue;
      this.due.set(name, now + seconds * (0.4 + 1.2 * Math.random()));
      if (due === undefined) continue;
      const [pan, gain, pitch] = [
        1.6 * Math.random() - 0.8,
        0.5 + Math.random() / 2,
        0.94 + 0.12 * Math.random(),
      ];
      this.mixer.play(name, { channel: 'ambience', pan, gain, pitch });
    }
  }

  stop(): void {
    const now = this.fader.context.currentTime;
    this.fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 4);
    for (const source of this.sources) source.stop(now + 2 * FADE_SECONDS);
  }
}

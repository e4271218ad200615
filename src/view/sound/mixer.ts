import { recordOf } from '../../content/content.ts';
import type { ViewSettings } from '../../display/view-settings.ts';
import { RECIPES } from './recipes.ts';
import type { Recordings } from './recordings.ts';
import { type Recipe, secondsOf, voice } from './voice.ts';

export type Channel = keyof ViewSettings['volume'];

/** How a sound reaches the ear. */
export interface Placing {
  /** From -1, left, to 1. */
  readonly pan?: number;
  readonly gain?: number;
  readonly pitch?: number;
  readonly channel?: Channel;
  /** Heard however much else is sounding. */
  readonly urgent?: boolean;
}

/** The most that sound at once on a channel, and the seconds before one may repeat. */
const CROWD = { voices: 8, apart: 0.07 } as const;
/** Seconds over which a change of volume settles. */
const SETTLE = 0.02;
/** A gain that offsets the limiter's boost to quiet sounds, and leaves room for the loudest. */
const HEADROOM = 0.7;

/** The volumes and a limiter. It drops a sound rather than let them pile up. */
export class Mixer {
  readonly channels: Readonly<Record<Channel, GainNode>>;
  /** A designer's, which are heard in the place of the game's own. */
  recordings: Recordings | undefined;
  private readonly levels: Record<Channel, number> = { effects: 0, ambience: 0, music: 0 };
  private sounding: { name: string; channel: Channel; start: number; end: number }[] = [];

  constructor(context: BaseAudioContext, settings: ViewSettings) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 3,
      ratio: 16,
      attack: 0.001,
      release: 0.05,
    });
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    const open = (channel: Channel): GainNode => {
      const node = new GainNode(context, { gain: (this.levels[channel] = levelOf(settings, channel)) });
      node.connect(limiter);
      return node;
    };
    this.channels = { effects: open('effects'), ambience: open('ambience'), music: open('music') };
  }

  obey(settings: ViewSettings): void {
    for (const channel of Object.keys(this.channels) as Channel[]) {
      const [{ gain, context }, level] = [this.channels[channel], levelOf(settings, channel)];
      if (level !== this.levels[channel]) gain.setTargetAtTime(level, context.currentTime, SETTLE);
      this.levels[channel] = level;
    }
  }

  play(name: string, { pan = 0, gain = 1, pitch = 1, channel = 'effects', urgent }: Placing = {}): void {
    const { context } = this.channels[channel];
    const now = context.currentTime;
    const [own, recipe] = [this.recordings?.sound(name), recordOf<Recipe>(RECIPES, name)];
    if (!own && !recipe) return;
    this.sounding = this.sounding.filter(({ start, end }) => Math.max(end, start + CROWD.apart) > now);
    const others = this.sounding.filter((other) => other.channel === channel);
    if (this.levels[channel] === 0 || (others.length >= CROWD.voices && !urgent)) return;
    if (others.some((other) => other.name === name && now - other.start < CROWD.apart)) return;
    this.sounding.push({
      name,
      channel,
      start: now,
      end: now + (own?.buffer!.duration ?? secondsOf(recipe!)),
    });

    const out = new GainNode(context, { gain });
    out.connect(new StereoPannerNode(context, { pan })).connect(this.channels[channel]);
    if (own) own.play(out, { playbackRate: pitch });
    else voice(recipe!, out, pitch);
  }
}

function levelOf({ muted, volume }: ViewSettings, channel: Channel): number {
  return muted ? 0 : volume[channel];
}

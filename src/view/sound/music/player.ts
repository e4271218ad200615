import { recordOf } from '../../../content/content.ts';
import type { Recording } from '../recordings.ts';
import { voice } from '../voice.ts';
import { INSTRUMENTS } from './instruments.ts';
import { MUSIC } from './pieces.ts';
import { type Note, type MusicPiece, passageOf } from './score.ts';

/** Seconds: by which notes are scheduled ahead, and of a crossfade. */
const [AHEAD, CROSSFADE] = [1.5, 2];
/** Seconds of an echo in each ear, and the share of it that comes round again. */
const ECHO = { seconds: [0.23, 0.31], gain: 0.28, hertz: 1800 } as const;

interface Playing {
  readonly name: string;
  /** A designer's piece, and once that has begun its source. */
  readonly own?: Recording;
  source?: AudioBufferSourceNode;
  readonly fader: GainNode;
  /** What is left of the passage, and the times at which it starts and ends. */
  notes: Note[];
  start: number;
  end: number;
}

/** Plays one piece at a time, and crossfades to the next. A piece that comes back goes on from its next passage. */
export class MusicPlayer {
  private readonly out: AudioNode;
  private readonly bus: GainNode;
  private readonly passages = new Map<string, number>();
  /** Seconds into each of a designer's pieces at which it was left. */
  private readonly places = new WeakMap<Recording, number>();
  private playing: Playing | undefined;

  constructor(out: AudioNode) {
    const { context } = out;
    this.out = out;
    this.bus = new GainNode(context);
    this.bus.connect(out);
    ECHO.seconds.forEach((delayTime, ear) => {
      const delay = new DelayNode(context, { delayTime });
      const echo = this.bus
        .connect(delay)
        .connect(new BiquadFilterNode(context, { frequency: ECHO.hertz }))
        .connect(new GainNode(context, { gain: ECHO.gain }));
      echo.connect(delay);
      echo.connect(new StereoPannerNode(context, { pan: ear ? 0.9 : -0.9 })).connect(out);
    });
  }

  /** To be called at least once a second. `own` is looped in the place of the game's piece, with no echo. */
  update(name: string, own?: Recording): void {
    const now = this.bus.context.currentTime;
    const playing =
      this.playing?.name === name && this.playing.own === own ? this.playing : this.change(name, now, own);
    if (own?.buffer && !playing.source) {
      const offset = (this.places.get(own) ?? 0) % own.buffer.duration;
      [playing.source, playing.start] = [own.play(playing.fader, { loop: true }, offset), now - offset];
    }
    const piece = !own && recordOf(MUSIC, name);
    if (!piece) return;
    for (;;) {
      if (playing.notes.length === 0) this.nextPassage(playing, piece, now);
      const { instrument, pitch, step, steps } = playing.notes[0]!;
      const time = playing.start + step * piece.stepSeconds;
      if (time > now + AHEAD) return;
      playing.notes.shift();
      const recipe = INSTRUMENTS[instrument](440 * 2 ** ((pitch - 69) / 12), steps * piece.stepSeconds);
      // After a stall, what is late is dropped.
      if (time >= now) voice(recipe, playing.fader, 1, time);
    }
  }

  private change(name: string, now: number, own?: Recording): Playing {
    const last = this.playing;
    last?.fader.gain.setTargetAtTime(0, now, CROSSFADE / 4);
    last?.source?.stop(now + 2 * CROSSFADE);
    if (last?.source) this.places.set(last.own!, now - last.start);
    const fader = new GainNode(this.bus.context, { gain: 0 });
    fader.gain.setTargetAtTime(1, now, CROSSFADE / 4);
    fader.connect(own ? this.out : this.bus);
    return (this.playing = { name, own, fader, notes: [], start: now, end: now + CROSSFADE / 8 });
  }

  private nextPassage(playing: Playing, piece: MusicPiece, now: number): void {
    const count = this.passages.get(playing.name) ?? 0;
    this.passages.set(playing.name, count + 1);
    const { notes, steps } = passageOf(piece, count);
    const start = Math.max(playing.end, now);
    Object.assign(playing, { notes, start, end: start + steps * piece.stepSeconds });
  }
}

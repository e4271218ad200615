// A designer's own sounds and music, decoded by the browser.
import { decodeAudio } from '../../display/decode-audio.ts';
import type { AudioFile, PackMedia } from '../../level/media/pack-media.ts';

/** A minute of music takes 20 MB once it is decoded, so only the latest pieces are kept. */
const PIECES_KEPT = 3;

export class Recording {
  /** Undefined until it is decoded. */
  buffer: AudioBuffer | undefined;
  isBroken = false;
  private readonly volume: number;

  constructor(file: AudioFile) {
    this.volume = file.volume;
    decodeAudio(file).then(
      (buffer) => (this.buffer = buffer),
      () => (this.isBroken = true),
    );
  }

  /** Starts it now, `offset` seconds in. */
  play(out: AudioNode, options: AudioBufferSourceOptions, offset = 0): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(out.context, { ...options, buffer: this.buffer });
    source.connect(new GainNode(out.context, { gain: this.volume })).connect(out);
    source.start(0, offset);
    return source;
  }
}

/** Each gives undefined where the game's own is to be heard. */
export class Recordings {
  private readonly media: PackMedia;
  private readonly sounds: ReadonlyMap<string, Recording>;
  /** The one that was last asked for comes last. */
  private readonly pieces = new Map<string, Recording>();

  constructor(media: PackMedia) {
    this.media = media;
    this.sounds = new Map([...media.sounds].map(([name, file]) => [name, new Recording(file)]));
  }

  sound(name: string): Recording | undefined {
    const sound = this.sounds.get(name);
    return sound?.buffer && sound;
  }

  /** It may still be being decoded. */
  music(name: string): Recording | undefined {
    const file = this.media.music.get(name);
    if (!file) return undefined;
    const piece = this.pieces.get(name) ?? new Recording(file);
    this.pieces.delete(name);
    this.pieces.set(name, piece);
    for (const old of [...this.pieces.keys()].slice(0, -PIECES_KEPT)) this.pieces.delete(old);
    return piece.isBroken ? undefined : piece;
  }
}

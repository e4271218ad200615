import type { AudioFile } from '../level/media/pack-media.ts';

const SAMPLE_RATE = 44_100;

/** Rejects for a file that this browser cannot play. It needs no gesture from the player. */
export function decodeAudio({ bytes }: AudioFile): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
}

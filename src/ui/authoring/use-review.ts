import { useEffect, useMemo, useState } from 'preact/hooks';
import { reviewAdventure } from '../../level/design/adventure-review.ts';
import { reviewMap } from '../../level/design/review.ts';
import type { LoadedScenario } from '../../level/load-scenario.ts';
import type { AudioFile } from '../../level/media/pack-media.ts';
import { decodeAudio } from '../../display/decode-audio.ts';
import { FINDINGS_TEXT } from '../../text/authoring.ts';
import type { Problem } from '../../tiled/problems.ts';

/** By a file's bytes, which stay the same until it is saved again. */
const playable = new WeakMap<Uint8Array, boolean>();

async function reviewAudio(file: AudioFile): Promise<Problem[]> {
  if (!playable.has(file.bytes)) playable.set(file.bytes, await decodeAudio(file).then(Boolean, () => false));
  return playable.get(file.bytes)
    ? []
    : [{ severity: 'warning', message: FINDINGS_TEXT.badAudio(file.path) }];
}

function reviewsOf(loaded: LoadedScenario): (() => readonly Problem[] | Promise<Problem[]>)[] {
  const { sounds = [], music = [] } = loaded.maps.get(loaded.scenario.first)!.pack?.media ?? {};
  const audio = new Map([...sounds, ...music].map(([, file]) => [file.path, file]));
  return [
    () => reviewAdventure(loaded),
    ...[...loaded.maps.values()].map((map) => () => reviewMap(map)),
    ...[...audio.values()].map((file) => () => reviewAudio(file)),
  ];
}

/** The adventure, its maps and its sounds are reviewed one at a time, once the game is on the screen. */
export function useReview(loaded: LoadedScenario): readonly Problem[] {
  const [done, setDone] = useState<readonly (readonly Problem[])[]>([]);
  const reviews = useMemo(() => reviewsOf(loaded), [loaded]);
  useEffect(() => {
    const next = reviews[done.length];
    const timer = next && setTimeout(async () => setDone([...done, await next()]));
    return () => clearTimeout(timer);
  }, [reviews, done]);
  return done.flat();
}

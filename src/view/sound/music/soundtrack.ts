import type { ViewSettings } from '../../../display/view-settings.ts';
import { speaker } from '../speaker.ts';
import { MusicPlayer } from './player.ts';

/** The title screen has no frames, so the music keeps a timer of its own. */
const UPDATE_MS = 250;

/** Plays whichever piece is wanted, from the first gesture on. When none is, the last goes on. */
export function playSoundtrack(wanted: () => string | undefined, settings: () => ViewSettings): void {
  let player: MusicPlayer | undefined;
  let name = 'silence';
  setInterval(() => {
    const mixer = speaker(settings());
    if (!mixer) return;
    const { muted, volume } = settings();
    name = wanted() ?? name;
    player ??= new MusicPlayer(mixer.channels.music);
    if (muted || volume.music === 0) player.update('silence');
    else player.update(name, mixer.recordings?.music(name));
  }, UPDATE_MS);
}

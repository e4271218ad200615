import type { AmbienceName } from '../../content/mood.ts';
import type { Scene } from '../../game/scene.ts';
import type { Controls } from '../../input/controls.ts';
import type { ViewSettings } from '../../display/view-settings.ts';
import { Ambience } from './ambience.ts';
import { Ear } from './ear.ts';
import { awaitGesture, speaker } from './speaker.ts';

/** The sound of one map, for as long as it is on the screen. */
export class BattleSound {
  private readonly ear: Ear;
  private readonly scene: Scene;
  private readonly kind: AmbienceName;
  private readonly stopListening: () => void;
  private ambience: Ambience | undefined;

  constructor({ session, camera }: Controls, kind: AmbienceName) {
    this.ear = new Ear(session, camera);
    this.scene = session.scene;
    this.kind = kind;
    this.stopListening = session.playback.listen((playing) => this.ear.witness(playing));
    awaitGesture();
  }

  update(settings: ViewSettings): void {
    // Collected even while there is no sound, or old sounds would all play at the player's first gesture.
    const heard = this.ear.hear();
    for (const sound of this.scene.sounds.splice(0)) heard.push([sound, { urgent: true }]);
    const mixer = speaker(settings);
    if (!mixer) return;
    for (const [sound, placing] of heard) mixer.play(sound, placing);
    (this.ambience ??= new Ambience(mixer, this.kind)).update();
  }

  destroy(): void {
    this.stopListening();
    this.ambience?.stop();
  }
}

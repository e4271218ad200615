import { focusOf } from '../game/scene-poses.ts';
import type { Session } from '../game/session.ts';
import { fighters } from '../rules/state/state.ts';
import type { Camera } from './camera.ts';

/** Keeps what a scene shows clear of the panels, and comes back to the party when it is over. */
export class SceneCamera {
  private wasTalking = false;

  update({ scene, poses, playback, shown }: Session, camera: Camera): void {
    if (playback.busy) return;
    const isTalking = scene.talk !== undefined;
    if (isTalking !== this.wasTalking) {
      const leader = shown.units.filter(({ name }) => name === shown.leader);
      for (const units of [fighters(shown, shown.side), leader]) camera.show(units.map(({ at }) => at));
    }
    this.wasTalking = isTalking;
    const focus = focusOf(scene, poses);
    if (!focus) return;
    if (focus.isPlaced) return camera.centreInClearing(focus.at);
    camera.frame([focus.at]);
    // A speaker who is only just on the screen is not noticed.
    camera.show([focus.at]);
  }
}

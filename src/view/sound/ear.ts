import { STEP_MS } from '../../display/timing.ts';
import type { Playing } from '../../game/playback.ts';
import type { Session } from '../../game/session.ts';
import { clamp, distance, type Point } from '../../geometry/point.ts';
import type { Camera } from '../../input/camera.ts';
import { cuesOf, type Cue } from './cues.ts';
import type { Placing } from './mixer.ts';

/** Milliseconds on the playback's clock after which a late sound is dropped. */
const LATE = 300;
/** Above this animation speed, only signals (sounds with no place) are played. */
const FASTEST_HEARD = 4;
/** Metres from the middle of the view within which all is equally loud, and beyond that to half the gain. */
const NEAR = 5;
const HALVING = 12;
/** How far to one side a sound at the screen's edge is. */
const WIDTH = 0.75;
/** The share by which a sound's pitch varies, so that no two shots are alike. */
const VARIETY = 0.12;
const SNEAKING_GAIN = 0.4;

export type Heard = readonly [sound: string, placing: Placing];

/** Turns what the viewer witnesses into the sounds of each frame. */
export class Ear {
  private readonly session: Session;
  private readonly camera: Camera;
  private cues: Cue[] = [];
  private lastClock = 0;

  constructor(session: Session, camera: Camera) {
    this.session = session;
    this.camera = camera;
  }

  witness(playing: Playing): void {
    this.cues.push(...cuesOf(playing, this.session.stage));
  }

  /** What has come due since it was last asked. */
  hear(): Heard[] {
    const {
      poses,
      speed,
      shown,
      playback: { clock },
    } = this.session;
    const due = this.cues.filter(({ time }) => time <= clock);
    this.cues = this.cues.filter(({ time }) => time > clock);
    const before = this.lastClock;
    this.lastClock = clock;

    // After a skip, the last signal is still played, as it tells the player how things stand.
    const signal = due.findLast(({ at }) => !at);
    const heard: Heard[] = signal ? [[signal.sound, { urgent: true }]] : [];
    if (speed > FASTEST_HEARD && shown.phase !== 'exploring') return heard;
    for (const { sound, time, at } of due)
      if (at && clock - time < LATE) heard.push([sound, this.placed(at)]);

    const [step] = poses
      .filter(
        ({ moving, unit: { stance } }) =>
          moving && Math.floor(clock / STEP_MS[stance]) > Math.floor(before / STEP_MS[stance]),
      )
      .map(({ at, unit }) => this.placed(at, unit.stance === 'crouched' ? SNEAKING_GAIN : 1))
      .toSorted((a, b) => b.gain - a.gain);
    return step ? [...heard, ['step', step]] : heard;
  }

  private placed(at: Point, gain = 1): Placing & { gain: number } {
    const { centre, scale, width } = this.camera;
    return {
      pan: WIDTH * clamp((2 * (at.x - centre.x) * scale) / width, -1, 1),
      gain: gain / (1 + Math.max(0, distance(at, centre) - NEAR) / HALVING),
      pitch: 1 + VARIETY * (Math.random() - 0.5),
    };
  }
}

// A figure in a designer's own picture or sheet. What that has no frames for is shown by turning or squashing it.
import type Phaser from 'phaser';
import type { Pose } from '../game/poses.ts';
import type { Point } from '../geometry/point.ts';
import type { Motion } from '../level/media/animation-tags.ts';
import type { SpriteSheet } from '../level/media/sprite-sheet.ts';
import { isUp } from '../rules/state/unit.ts';
import type { Act } from './act.ts';
import { frameOfSheet, type FigureMoment } from './sheet-frames.ts';

const CROUCH_SQUASH = 0.72;
/** Radians by which a figure is turned in the place of each of the game's frames. */
const ROCK: Readonly<Record<string, number>> = { walk0: 0.08, walk2: -0.08, sneak0: 0.06 };
const FLINCH = -0.25;
const LONG_AGO = { start: -1e9, end: 0 } as const;

export interface OwnPose {
  readonly pose: Pose;
  readonly facing: Point;
  readonly act?: Act;
  readonly clock: number;
  /** Milliseconds by which this figure's loops are ahead of the clock. */
  readonly offset: number;
  /** The frame that the game's own figure would show. */
  readonly usual: string;
  readonly scale: number;
}

function momentOf({ pose: { unit, moving }, facing, act, clock, offset }: OwnPose): FigureMoment {
  const loop = (motion: Motion): FigureMoment => ({ motion, facing, clock: clock + offset });
  const crouched = unit.stance === 'crouched';
  if (unit.broken === 'gave-up') return loop('crouch');
  if (act?.kind === 'fall') return { motion: 'fall', facing, clock, once: act };
  if (act?.kind === 'flinch') return { motion: 'hurt', facing, clock, once: act };
  if (!isUp(unit)) return { motion: 'fall', facing, clock: Infinity, once: LONG_AGO };
  if (moving) return loop(crouched ? 'sneak' : 'walk');
  if (act?.kind === 'attack') return { motion: 'attack', facing, clock, once: act };
  if (act?.kind === 'aim' || unit.watching || unit.windUp) return loop('aim');
  return loop(crouched ? 'crouch' : 'idle');
}

/** Without a sheet, `texture` is one picture with its feet at its foot. */
export function poseOwnFigure(
  body: Phaser.GameObjects.Image,
  texture: string,
  sheet: SpriteSheet | undefined,
  own: OwnPose,
): void {
  const [moment, { unit }] = [momentOf(own), own.pose];
  const shown = sheet && frameOfSheet(sheet, moment);
  const { motion = 'idle', isMirrored = own.facing.x < 0 } = shown ?? {};
  const forward = own.facing.x < 0 ? -1 : 1;
  const isLaidDown = moment.motion === 'fall' && motion !== 'fall';
  const isLow = unit.broken === 'gave-up' || (unit.stance === 'crouched' && isUp(unit));
  const squash = isLow && motion !== 'crouch' && motion !== 'sneak' ? CROUCH_SQUASH : 1;
  const rock = moment.motion === 'hurt' ? FLINCH * forward : (ROCK[own.usual] ?? 0);
  body.setTexture(texture, shown && `${shown.frame}`);
  const { x, y } = shown ? sheet.frames[shown.frame]!.feet : { x: body.width / 2, y: body.height };
  body
    .setOrigin(x / body.width, isLaidDown ? 0.5 : y / body.height)
    .setScale(isMirrored ? -own.scale : own.scale, own.scale * squash)
    .setRotation(isLaidDown ? (-forward * Math.PI) / 2 : motion === 'idle' ? rock : body.rotation);
}

export const FACINGS = ['s', 'e', 'n'] as const;
export type Facing = (typeof FACINGS)[number];

/** All in pixels. Forward is the way the figure faces. */
export interface Pose {
  /** How far the shoulders sink. */
  readonly drop?: number;
  /** How far the shoulders go forward. */
  readonly lean?: number;
  /** How far the head sinks into the shoulders. */
  readonly nod?: number;
  /** How far each foot is ahead of the hips, and off the ground. */
  readonly feet?: readonly [ahead: number, lift: number, ahead: number, lift: number];
  /** How far the hands go forward. */
  readonly reach?: number;
  /** How far the hands go up. */
  readonly raise?: number;
  readonly crouched?: boolean;
  /** Eyes shut and arms flung out. */
  readonly hurt?: boolean;
  /** Degrees toppled backward. */
  readonly topple?: number;
}

const CROUCH: Pose = { drop: 7, nod: 2, lean: 1, crouched: true };

export const POSES = {
  idle0: {},
  idle1: { drop: 1 },
  walk0: { drop: 1, lean: 1, feet: [4, 0, -5, 1] },
  walk1: { lean: 1, feet: [0, 0, -1, 3] },
  walk2: { drop: 1, lean: 1, feet: [-5, 1, 4, 0] },
  walk3: { lean: 1, feet: [-1, 3, 0, 0] },
  crouch0: { ...CROUCH, feet: [3, 0, -5, 0] },
  sneak0: { ...CROUCH, drop: 6, lean: 2, feet: [5, 0, -5, 1] },
  sneak1: { ...CROUCH, lean: 2, feet: [-3, 1, 2, 0] },
  aim0: { drop: 1, lean: 1, reach: 2, raise: 3, feet: [4, 0, -5, 0] },
  attack0: { drop: 1, lean: -1, reach: -1, feet: [3, 0, -4, 0] },
  attack1: { drop: 2, lean: 2, reach: 3, feet: [5, 0, -5, 0] },
  'crouch-attack0': { ...CROUCH, nod: 1, lean: 1, reach: 2, raise: 2, feet: [4, 0, -6, 0] },
  flinch0: { drop: 1, lean: -2, nod: 1, hurt: true, feet: [3, 1, -2, 0] },
  fall0: { drop: 2, lean: -1, hurt: true, topple: 16, feet: [3, 1, -1, 0] },
  fall1: { drop: 1, hurt: true, topple: 53, feet: [3, 2, 0, 0] },
  fall2: { hurt: true, topple: 90, feet: [2, 2, -1, 0] },
} as const satisfies Record<string, Pose>;

export const FRAME = 48;

/** The point between the feet. */
export const GROUND = { x: 24, y: 38 } as const;

import type Phaser from 'phaser';
import type { Pose } from '../game/poses.ts';
import { type Point, clamp, moved } from '../geometry/point.ts';
import { isUp } from '../rules/unit.ts';
import type { RayName } from '../shot/five-rays.ts';
import { LEAN } from '../world/measures.ts';
import { DEPTH, onScreen, standingDepth } from './scale.ts';

/** Something that a figure is doing, between two times on the playback's clock. */
export interface Act {
  readonly kind: 'aim' | 'attack' | 'flinch' | 'fall' | 'busy';
  readonly start: number;
  /** When an attack leaves. */
  readonly release?: number;
  readonly end: number;
  readonly towards?: Point;
  readonly lean?: RayName;
}

const FEET = { x: 24 / 48, y: 38 / 48 };
/** Scene pixels from the feet to the hands: carrying a weapon, and using it. */
const HANDS = { standing: { carry: 12, use: 16 }, crouched: { carry: 7, use: 9 } } as const;
/** Milliseconds that a frame lasts. */
const FRAME = { idle: 620, walk: 115, sneak: 200, fall: 130 } as const;
const LEAN_RADIANS = 0.26;
const EASE_MS = 170;

/** One unit's sprites: shadow, body and weapon. */
export class Figure {
  act: Act | undefined;
  private readonly shadow: Phaser.GameObjects.Image;
  private readonly body: Phaser.GameObjects.Image;
  private readonly weapon: Phaser.GameObjects.Image;
  /** So that a crowd does not breathe in step. */
  private readonly offset = Math.random() * 2 * FRAME.idle;

  constructor(scene: Phaser.Scene) {
    this.shadow = scene.add.image(0, 0, 'effects', 'shadow').setDepth(DEPTH.marks);
    this.body = scene.add.image(0, 0, 'figures').setOrigin(FEET.x, FEET.y);
    this.weapon = scene.add.image(0, 0, 'effects');
  }

  /** `aiming` is shown when the figure is doing nothing else. */
  draw(pose: Pose, clock: number, aiming?: Act): void {
    const { unit, at } = pose;
    if (this.act && clock >= this.act.end) this.act = undefined;
    const act = this.act ?? aiming;
    const facing = act?.towards ?? pose.facing;
    const armed = act?.kind === 'attack' || act?.kind === 'aim';
    const out = armed ? clamp(Math.min(clock - act.start, act.end - clock) / EASE_MS, 0, 1) : 0;
    const aside = out * (act?.lean === 'right' ? 1 : act?.lean === 'left' ? -1 : 0);
    const rise = out * (act?.lean === 'up' ? 3 : act?.lean === 'down' ? -3 : 0);
    const right = { x: -facing.y, y: facing.x };
    const sinceRelease = clock - (act?.release ?? Infinity);
    const melee = unit.arm.weapon === 'sword' || unit.arm.weapon === 'fangs';
    const kick = sinceRelease >= 0 ? Math.max(0, 1 - sinceRelease / EASE_MS) * (melee ? 0.35 : -0.07) : 0;
    const feet = onScreen(moved(moved(at, right, aside * LEAN), facing, kick));

    const way = Math.abs(facing.x) >= 0.8 * Math.abs(facing.y) ? 'e' : facing.y > 0 ? 's' : 'n';
    const west = facing.x < 0;
    const depth = isUp(unit) || act ? standingDepth(at.y) : DEPTH.marks + 1;
    this.body
      .setFrame(`${unit.kind}/${unit.side}/${way}/${this.frameOf(pose, clock, act)}`, true, false)
      .setFlipX(way === 'e' && west)
      .setPosition(feet.x, feet.y - Math.max(0, rise))
      // Seen from the side, a lean towards or away from us shows as a tilt over the line of fire.
      .setRotation(aside * LEAN_RADIANS * (way === 'e' ? Math.sign(facing.x) * 0.7 : Math.sign(right.x)))
      .setDepth(depth);
    this.shadow.setPosition(onScreen(at).x, onScreen(at).y).setVisible(isUp(unit));

    const { weapon } = unit.arm;
    this.weapon.setVisible(isUp(unit) && weapon !== 'fangs' && unit.kind !== 'beast');
    if (!this.weapon.visible) return;
    const ready = unit.watching ? 1 : out;
    const hands = HANDS[unit.stance];
    const swing = melee && armed ? (sinceRelease >= 0 ? 0.7 : -1.3 * out) : 0;
    const slung =
      (1 - ready) * (weapon === 'sword' || weapon === 'staff' ? -0.9 : 0.4) +
      (act?.kind === 'busy' ? 0.7 : 0);
    this.weapon
      .setFrame(weapon === 'bow' && armed && sinceRelease < 0 ? 'weapon/bow-drawn' : `weapon/${weapon}`)
      .setFlipY(west)
      .setRotation(
        Math.atan2(facing.y, facing.x) + (west ? -1 : 1) * (slung * (way === 'e' ? 1 : 0.6) + swing),
      )
      .setPosition(
        feet.x + facing.x * (3 + 3 * ready) + right.x * (way === 'e' ? 0 : 4 + aside * 4),
        feet.y + facing.y * 3 - hands.carry - (hands.use - hands.carry) * ready - rise,
      )
      .setDepth(depth + (way === 'n' ? -0.001 : 0.001));
  }

  destroy(): void {
    for (const image of [this.shadow, this.body, this.weapon]) image.destroy();
  }

  private frameOf({ unit, moving }: Pose, clock: number, act?: Act): string {
    const cycle = (name: keyof typeof FRAME, count: number): string =>
      `${name}${Math.floor((clock + this.offset) / FRAME[name]) % count}`;
    const crouched = unit.stance === 'crouched';
    if (act?.kind === 'fall') return `fall${Math.min(2, Math.floor((clock - act.start) / FRAME.fall))}`;
    if (act?.kind === 'flinch' && !(crouched && isUp(unit))) return 'flinch0';
    if (!isUp(unit)) return 'fall2';
    if (moving) return crouched ? cycle('sneak', 2) : cycle('walk', 4);
    if (act?.kind === 'attack' || act?.kind === 'aim' || unit.watching) {
      return crouched ? 'crouch-attack0' : clock >= (act?.release ?? Infinity) ? 'attack1' : 'attack0';
    }
    return crouched ? 'crouch0' : cycle('idle', 2);
  }
}

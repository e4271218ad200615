import type Phaser from 'phaser';
import type { Content } from '../content/content.ts';
import { lookOf } from '../display/look.ts';
import { STEP_MS } from '../display/timing.ts';
import type { Pose } from '../game/poses.ts';
import { clamp, moved, type Point3 } from '../geometry/point.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import { isUp } from '../rules/state/unit.ts';
import { LEAN } from '../world/measures.ts';
import type { Act } from './act.ts';
import { figureSheet } from './figure-sheets.ts';
import { gripOf, GRIPS, wayOf } from './grip.ts';
import { ownFigureOf, textureOf } from './pack-images.ts';
import { recoiled } from './recoil.ts';
import { DEPTH, onScreen, standingDepth } from './scale.ts';

const FEET = { x: 24 / 48, y: 38 / 48 };
/** Scene pixels by which a crouch lowers the hands. */
const CROUCH_DROP = 7;
/** Scene pixels from the feet to the white flag of one who has given up. */
const FLAG = { x: 12, y: -20 } as const;
/** Milliseconds that a frame lasts. */
const FRAME = { idle: 620, walk: STEP_MS.standing / 2, sneak: STEP_MS.crouched, fall: 150 } as const;
const LEAN_RADIANS = 0.26;
/** The share by which a figure grows or shrinks to shoot over or under something. */
const STRETCH = 0.12;
const EASE_MS = 170;
const SWING_MS = 110;
/** Radians by which a body leans for each metre that it is off the ground. */
const TUMBLE = 0.6;
const UNMOVED: Point3 = { x: 0, y: 0, z: 0 };

/** One unit's sprites: shadow, body and weapon. */
export class Figure {
  private act: Act | undefined;
  private readonly content: Content;
  private wasAiming = false;
  /** From its true place to where it was last knocked. */
  private knocked = UNMOVED;
  private readonly shadow: Phaser.GameObjects.Image;
  private readonly body: Phaser.GameObjects.Image;
  private readonly weapon: Phaser.GameObjects.Image;
  /** So that a crowd does not breathe in step. */
  private readonly offset = Math.random() * 2 * FRAME.idle;

  constructor(scene: Phaser.Scene, content: Content) {
    this.content = content;
    this.shadow = scene.add.image(0, 0, 'effects', 'shadow').setDepth(DEPTH.marks);
    this.body = scene.add.image(0, 0, '__DEFAULT').setOrigin(FEET.x, FEET.y);
    this.weapon = scene.add.image(0, 0, 'effects');
  }

  /** Someone who is already aiming fires without lowering the weapon first. */
  begin(act: Act | undefined): void {
    this.act = act?.kind === 'attack' && this.wasAiming ? { ...act, start: -Infinity } : act;
  }

  /** `aiming` is shown when the figure is doing nothing else. */
  draw(pose: Pose, clock: number, aiming?: Act): void {
    const { unit, at } = pose;
    if (this.act?.recoil) {
      const { recoil, start, end, kind } = this.act;
      this.knocked = recoiled(recoil, clamp((clock - start) / (end - start), 0, 1), kind === 'fall');
    } else if (isUp(unit)) this.knocked = UNMOVED;
    const { knocked } = this;
    if (this.act && clock >= this.act.end) this.act = undefined;
    const act = this.act ?? aiming;
    this.wasAiming = act?.kind === 'aim';
    const look = lookOf(this.content, unit);
    const held = weaponNamed(this.content, unit.weapon.item);
    const facing = act?.towards ?? pose.facing;
    const armed = act?.kind === 'attack' || act?.kind === 'aim';
    const out = armed ? clamp(Math.min(clock - act.start, act.end - clock) / EASE_MS, 0, 1) : 0;
    const sinceRelease = clock - (act?.release ?? Infinity);
    const kick = sinceRelease >= 0 ? Math.max(0, 1 - sinceRelease / EASE_MS) * GRIPS[held.look.grip].kick : 0;

    // A lean across the screen is mostly a tilt. Up or down the screen a tilt cannot show, so it is a step.
    const aside = out * (act?.lean === 'right' ? 1 : act?.lean === 'left' ? -1 : 0);
    const lean = { x: -facing.y * aside, y: facing.x * aside };
    const tilt =
      LEAN_RADIANS * (lean.x + 0.5 * Math.abs(lean.y) * Math.sign(facing.x)) +
      TUMBLE * knocked.z * Math.sign(knocked.x);
    const stretch = 1 + STRETCH * out * (act?.lean === 'up' ? 1 : act?.lean === 'down' ? -1 : 0);
    const ground = moved(
      { x: at.x + knocked.x + 0.35 * LEAN * lean.x, y: at.y + knocked.y + LEAN * lean.y },
      facing,
      kick,
    );
    const [shadow, feet] = [onScreen(ground), onScreen({ ...ground, z: knocked.z })];

    const way = wayOf(facing);
    const mirror = way === 'e' && facing.x < 0 ? -1 : 1;
    const depth = isUp(unit) || act || unit.broken === 'gave-up' ? standingDepth(at.y) : DEPTH.marks + 1;
    this.body.setPosition(feet.x, feet.y).setRotation(tilt).setScale(mirror, stretch).setDepth(depth);
    const poseOwn = ownFigureOf(this.content, look.sheet) ?? ownFigureOf(this.content, look.image);
    const frame = this.frameOf(pose, clock, held.projectile === 'blow', act);
    const sheet = figureSheet(this.body.scene, this.content, unit);
    if (poseOwn)
      poseOwn(this.body, {
        pose,
        facing,
        act,
        clock,
        offset: this.offset,
        usual: frame,
        scale: look.scale ?? 1,
      });
    else if (sheet) this.body.setTexture(sheet, `${way}/${frame}`);
    this.shadow.setPosition(shadow.x, shadow.y).setScale(isUp(unit) ? 1 : 1.7, 1);

    if (unit.broken === 'gave-up') {
      this.weapon.setVisible(true).setTexture('effects', 'flag').setScale(1).setRotation(0);
      this.weapon.setPosition(feet.x + FLAG.x, feet.y + FLAG.y).setDepth(depth + 0.001);
      return;
    }
    const own = textureOf(this.content, held.look.image);
    const isArmed = look.armed === 'always' || (look.armed === 'when fighting' && unit.side !== 'neutral');
    this.weapon.setVisible(isUp(unit) && isArmed && (own ?? held.look.held) !== undefined);
    if (!this.weapon.visible) return;
    const swung = clamp(sinceRelease / SWING_MS + 0.5, 0, 1);
    const grip = gripOf(held.look.grip, facing, unit.watching || unit.windUp ? 1 : out, swung);
    const hand = {
      x: mirror * grip.x,
      y: (grip.y + (unit.stance === 'crouched' ? CROUCH_DROP : 0)) * stretch,
    };
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    const [plain, drawn] = [`weapon/${held.look.held}`, `weapon/${held.look.held}-drawn`];
    const size = (own && held.look.scale) || 1;
    const isDrawn = (armed || unit.watching) && sinceRelease < 0 && this.shadow.texture.has(drawn);
    this.weapon
      .setTexture(own ?? 'effects', own ? undefined : isDrawn ? drawn : plain)
      .setScale(mirror * grip.length * size, size)
      .setRotation(mirror * (grip.angle + (act?.kind === 'busy' ? -0.7 : 0)))
      .setPosition(feet.x + hand.x * cos - hand.y * sin, feet.y + hand.x * sin + hand.y * cos)
      .setDepth(depth + (way === 'n' ? -0.001 : 0.001));
  }

  destroy(): void {
    for (const image of [this.shadow, this.body, this.weapon]) image.destroy();
  }

  private frameOf({ unit, moving }: Pose, clock: number, isMelee: boolean, act?: Act): string {
    const cycle = (name: keyof typeof FRAME, count: number): string =>
      `${name}${Math.floor((clock + this.offset) / FRAME[name]) % count}`;
    const crouched = unit.stance === 'crouched';
    if (unit.broken === 'gave-up') return 'crouch0';
    if (act?.kind === 'fall') return `fall${Math.min(2, Math.floor((clock - act.start) / FRAME.fall))}`;
    if (act?.kind === 'flinch' && !(crouched && isUp(unit))) return 'flinch0';
    if (!isUp(unit)) return 'fall2';
    if (moving) return crouched ? cycle('sneak', 2) : cycle('walk', 4);
    if (act?.kind === 'attack' || act?.kind === 'aim' || unit.watching || unit.windUp) {
      if (crouched) return 'crouch-attack0';
      if (!isMelee) return 'aim0';
      return clock >= (act?.release ?? Infinity) ? 'attack1' : 'attack0';
    }
    return crouched ? 'crouch0' : cycle('idle', 2);
  }
}

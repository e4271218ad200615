// A train comes at speed, its wagons roll by for as long as it is passing, and then its tail runs out.
import type Phaser from 'phaser';
import layout from '../../assets/sheets/train/train.json' with { type: 'json' };
import type { Box } from '../geometry/box.ts';
import { between, moved } from '../geometry/point.ts';
import type { Level, Train } from '../rules/state/level.ts';
import type { State } from '../rules/state/state.ts';
import { onScreen, PIXELS, standingDepth } from './scale.ts';

const PICTURES = import.meta.glob<string>('../../assets/sheets/train/*.png', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});
const WAGONS = ['coal', 'van', 'timber', 'van', 'coal'];
/** Metres: of a car, and for which a line that reaches the map's edge runs on, as the ground does. */
const [CAR, BEYOND] = [5, 25];
/** Milliseconds in which it gains its whole line, and metres a millisecond at which it rolls on. */
const [RUSH_MS, ROLLING] = [900, 0.003];

function picturesOf({ way }: Train): string[] {
  const heading = way.x > 0 ? 'e' : way.x < 0 ? 'w' : way.y > 0 ? 's' : 'n';
  return [`engine-${heading}`, ...WAGONS.map((wagon) => `${wagon}-${way.x === 0 ? 'ns' : 'ew'}`)];
}

/** Fetches those that a map needs. One that does not arrive is drawn as Phaser's placeholder. */
export async function loadTrainPictures({ textures }: Phaser.Scene, { trains = [] }: Level): Promise<void> {
  const add = async (name: string): Promise<void> => {
    const image = Object.assign(new Image(), { src: PICTURES[`../../assets/sheets/train/${name}.png`] });
    await image.decode();
    if (!textures.exists(name)) textures.addImage(name, image);
  };
  await Promise.allSettled([...new Set(trains.flatMap(picturesOf))].map(add));
}

function lineOf({ way, shape }: Train, bounds: Box): Box {
  const { left, top, right, bottom } = shape.outline.box;
  const past = (reaches: boolean): number => (reaches ? BEYOND : 0);
  return way.x === 0
    ? { left, right, top: top - past(top <= bounds.top), bottom: bottom + past(bottom >= bounds.bottom) }
    : { top, bottom, left: left - past(left <= bounds.left), right: right + past(right >= bounds.right) };
}

function rushed(length: number, ms: number): number {
  const left = 1 - Math.min(1, ms / RUSH_MS);
  return length * (1 - left * left);
}

export class TrainView {
  private readonly train: Train;
  private readonly line: Box;
  private readonly length: number;
  private readonly cars: Phaser.GameObjects.Image[];
  /** When it came, and when it began to leave, with the number of its last car. */
  private came: number | undefined;
  private leaving: { readonly since: number; readonly last: number } | undefined;

  constructor(scene: Phaser.Scene, train: Train, bounds: Box, start: State) {
    this.line = lineOf(train, bounds);
    const { left, top, right, bottom } = this.line;
    [this.train, this.length] = [train, Math.max(right - left, bottom - top)];
    this.cars = Array.from({ length: Math.ceil(this.length / CAR) + 1 }, () =>
      scene.add.image(0, 0, picturesOf(train)[0]!).setOrigin(0).setVisible(false),
    );
    if (start.terrain.trains.includes(train.id)) this.came = Number.MIN_SAFE_INTEGER;
  }

  /** With `isStill`, it is only there or not. */
  update({ terrain }: State, clock: number, isStill: boolean): void {
    const isPassing = terrain.trains.includes(this.train.id);
    if (isPassing && (this.came === undefined || this.leaving))
      [this.came, this.leaving] = [clock, undefined];
    if (this.came === undefined) return;
    // A game that opens with it there has it in full.
    this.came = Math.max(this.came, this.came < 0 ? clock - RUSH_MS : this.came);
    const ms = clock - this.came;
    const nose = isStill ? this.length : rushed(this.length, ms) + ROLLING * ms;
    if (!isPassing) this.leaving ??= { since: clock, last: Math.floor(nose / CAR) };
    const out = this.leaving ? (isStill ? 1 : Math.min(1, (clock - this.leaving.since) / RUSH_MS)) : 0;
    this.place(nose + out * out * (this.length + CAR));
    if (out === 1) this.came = this.leaving = undefined;
  }

  destroy(): void {
    for (const car of this.cars) car.destroy();
  }

  /** `nose` is how far its front has come from the start of its line. What is beyond either end is cut off. */
  private place(nose: number): void {
    const [{ way }, box] = [this.train, this.line];
    const centre = between({ x: box.left, y: box.top }, { x: box.right, y: box.bottom }, 0.5);
    const [[engine, ...wagons], size] = [picturesOf(this.train), layout[way.x === 0 ? 'ns' : 'ew']];
    const first = Math.max(0, Math.floor((nose - this.length) / CAR));
    this.cars.forEach((car, slot) => {
      const n = first + slot;
      car.setVisible(n * CAR < nose && n <= (this.leaving?.last ?? Infinity));
      const middle = moved(centre, way, nose - (n + 0.5) * CAR - this.length / 2);
      const at = onScreen(middle);
      const [x, y] = [Math.round(at.x - size.x), Math.round(at.y - size.y)];
      car.setTexture(n === 0 ? engine! : wagons[n % wagons.length]!).setPosition(x, y);
      car.setDepth(standingDepth(way.x === 0 ? middle.y : box.bottom));
      const [from, to] =
        way.x === 0
          ? [box.top * PIXELS - y, box.bottom * PIXELS - y]
          : [box.left * PIXELS - x, box.right * PIXELS - x];
      const [start, span] = [Math.max(0, from), Math.max(0, to - Math.max(0, from))];
      if (way.x === 0) car.setCrop(0, start, size.width, span);
      else car.setCrop(start, 0, span, size.height);
    });
  }
}

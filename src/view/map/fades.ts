import type { Point } from '../../geometry/point.ts';
import type { TileSheet } from './sheet.ts';

const FADE_MS = 220;
/** Faded opacities. A roof almost vanishes, to show the room; a tree's crown or a wall stays recognisable. */
const FADED_ROOF = 0.15;
const FADED_STANDING = 0.4;

/** The points of a figure that are tested for being hidden, in metres up the screen from its feet: hips and head. */
const BODY_POINTS = [0.3, 0.85];
const ROOF_POINTS = [0, 0.45];

/** Thins out roofs and tall art while they would hide a figure. */
export class Fades {
  feet: readonly Point[] = [];
  /** From 0 to 1, for each group that is fading at all. */
  readonly #progress = new Map<unknown, number>();

  update(sheets: readonly TileSheet[], elapsedMs: number): void {
    const fading = sheets.filter(({ stack }) => stack.fade);
    const hiding = new Set<unknown>(
      fading.filter((sheet) => this.#hidesAnyone(sheet)).map(({ stack }) => stack.fade!.group),
    );

    for (const group of new Set([...hiding, ...this.#progress.keys()])) {
      const step = (hiding.has(group) ? elapsedMs : -elapsedMs) / FADE_MS;
      const progress = Math.min(1, (this.#progress.get(group) ?? 0) + step);
      if (progress > 0) this.#progress.set(group, progress);
      else this.#progress.delete(group);
    }
    for (const { image, stack } of fading) {
      const { group } = stack.fade!;
      const faded = isRoof(stack.fade!) ? FADED_ROOF : FADED_STANDING;
      image.setAlpha(1 - (1 - faded) * (this.#progress.get(group) ?? 0));
    }
  }

  #hidesAnyone(sheet: TileSheet): boolean {
    const { foot } = sheet.stack.fade!;
    // A roof goes when anyone is under it, but not for a head that pokes above its south edge from outside.
    const points = isRoof(sheet.stack.fade!)
      ? ROOF_POINTS
      : foot === Infinity
        ? [0, ...BODY_POINTS]
        : BODY_POINTS;
    return this.feet.some(({ x, y }) => y < foot && points.some((up) => sheet.hides({ x, y: y - up })));
  }
}

/** Overhead art that is painted in tiles, as opposed to one object. */
function isRoof({ foot, group }: NonNullable<TileSheet['stack']['fade']>): boolean {
  return foot === Infinity && typeof group === 'string';
}

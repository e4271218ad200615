import { type Shape, stopsSight, stopsWalking } from './shape.ts';

/** A cell's code has this bit when nobody may stand in it. */
export const BLOCKED = 1;
/** A cell's code has this bit when it lies in the block of a wall that stops sight. */
export const NEAR_WALL = 2;

/**
 * The lists of shapes that cells hold. Each list is kept once, and a cell stores only its code: the list's
 * number above the two flag bits. Code 0 is open ground.
 */
export class Listings {
  private readonly lists: (readonly Shape[])[] = [[]];
  private readonly longer = new Map<Shape, Map<number, number>>();

  shapes(code: number): readonly Shape[] {
    return this.lists[code >>> 2]!;
  }

  with(code: number, shape: Shape): number {
    const list = this.shapes(code);
    if (list.includes(shape)) return code;
    // Lists are in order of id after the map's edges, so a world does not depend on the changes that led to it.
    const last = list[list.length - 1];
    if (last && last.id >= 0 && last.id > shape.id)
      return this.with(this.with(this.without(code, last), shape), last);
    let known = this.longer.get(shape);
    if (!known) this.longer.set(shape, (known = new Map<number, number>()));
    let next = known.get(code);
    if (next === undefined) {
      const flags = (code & 3) | (stopsWalking(shape) ? BLOCKED : 0) | (stopsSight(shape) ? NEAR_WALL : 0);
      next = this.lists.length * 4 + flags;
      this.lists.push([...list, shape]);
      known.set(code, next);
    }
    return next;
  }

  without(code: number, shape: Shape): number {
    return this.shapes(code).reduce((rest, other) => (other === shape ? rest : this.with(rest, other)), 0);
  }
}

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
  /** Each list is stored as a shorter list plus one shape. Its array is built only on demand, as most are never read. */
  private readonly links: { readonly rest: number; readonly last?: Shape }[] = [{ rest: 0 }];
  private readonly lists: (readonly Shape[] | undefined)[] = [[]];
  private readonly longer = new Map<Shape, Map<number, number>>();

  shapes(code: number): readonly Shape[] {
    return this.lists[code >>> 2] ?? this.spell(code);
  }

  /**
   * Lists are sorted by id, after the map's edges, so a world does not depend on the order of the changes
   * that made it.
   */
  with(code: number, shape: Shape): number {
    const [rest, later] = this.split(code, shape);
    if (this.links[rest >>> 2]!.last === shape) return code;
    return later.reduceRight((list, other) => this.append(list, other), this.append(rest, shape));
  }

  without(code: number, shape: Shape): number {
    const [upTo, later] = this.split(code, shape);
    const { rest, last } = this.links[upTo >>> 2]!;
    return last === shape ? later.reduceRight((list, other) => this.append(list, other), rest) : code;
  }

  /** The list as far as where `shape` belongs, and the shapes after that, last first. */
  private split(code: number, shape: Shape): [number, Shape[]] {
    const later: Shape[] = [];
    for (let at = code; ;) {
      const { rest, last } = this.links[at >>> 2]!;
      if (!last || last.id < 0 || last.id <= shape.id) return [at, later];
      later.push(last);
      at = rest;
    }
  }

  private append(rest: number, last: Shape): number {
    let known = this.longer.get(last);
    if (!known) this.longer.set(last, (known = new Map<number, number>()));
    let code = known.get(rest);
    if (code === undefined) {
      const flags = (rest & 3) | (stopsWalking(last) ? BLOCKED : 0) | (stopsSight(last) ? NEAR_WALL : 0);
      code = this.links.length * 4 + flags;
      this.links.push({ rest, last });
      this.lists.push(undefined);
      known.set(rest, code);
    }
    return code;
  }

  private spell(code: number): readonly Shape[] {
    const list: Shape[] = [];
    for (let link = this.links[code >>> 2]!; link.last; link = this.links[link.rest >>> 2]!)
      list.push(link.last);
    return (this.lists[code >>> 2] = list.reverse());
  }
}

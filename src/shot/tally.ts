// Sums the lines of fire that end alike.
import type { Shape } from '../world/shape.ts';
import type { Rectangle } from './cells.ts';
import type { Occluder } from './occluders.ts';
import type { View } from './silhouette.ts';

/** One way for lines to end: in an occluder or, with none, past them all. */
export interface Landing {
  /** Its place in its tally. */
  readonly index: number;
  readonly view: View;
  readonly occluder: Occluder | undefined;
  readonly deflected: boolean;
  readonly through: readonly Shape[];
  /** Points of damage that the round has left. */
  readonly left: number;
  chance: number;
}

/** Called for each cell that ends in a landing. Only drawing a flight needs the cells, so a table does not keep them. */
export type OnLanding = (landing: Landing, cell: Rectangle, weight: number) => void;

export interface Tally {
  readonly view: View;
  readonly landings: Landing[];
  readonly onLanding: OnLanding | undefined;
}

/** Shots that have gone through the same things so far. */
export class Passage {
  readonly tally: Tally;
  private readonly left: number;
  private readonly through: readonly Shape[];
  private readonly ends: (Landing | undefined)[] = [];
  private readonly onward: (Passage | undefined)[][] = [];

  constructor(tally: Tally, left: number, through: readonly Shape[] = []) {
    this.tally = tally;
    this.left = left;
    this.through = through;
  }

  /** A piece in the same layer as the last, and of the same name, is not named again. */
  pierce({ index, name, shape, soak }: Occluder, layers: number): Passage {
    if (layers === 0 && this.through.at(-1)?.name === name) return this;
    const known = (this.onward[layers] ??= []);
    return (known[index] ??= new Passage(this.tally, this.left - soak * layers, [...this.through, shape!]));
  }

  end(cell: Rectangle, chance: number, occluder?: Occluder, deflected = false): void {
    if (!(chance > 0)) return;
    const key = occluder ? 2 * occluder.index + (deflected ? 2 : 1) : 0;
    const landing = (this.ends[key] ??= this.begin(occluder, deflected));
    landing.chance += chance;
    this.tally.onLanding?.(landing, cell, chance);
  }

  private begin(occluder: Occluder | undefined, deflected: boolean): Landing {
    const { view, landings } = this.tally;
    const { through, left } = this;
    const landing = { index: landings.length, view, occluder, deflected, through, left, chance: 0 };
    landings.push(landing);
    return landing;
  }
}

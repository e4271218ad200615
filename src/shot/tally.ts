// Sums the lines of fire that end alike.
import type { Shape } from '../world/shape.ts';
import type { Cell } from './cells.ts';
import type { Occluder } from './occluders.ts';

/** One way for lines to end: in an occluder or, with none, past them all. */
export interface Landing {
  readonly occluder: Occluder | undefined;
  readonly deflected: boolean;
  readonly through: readonly Shape[];
  /** Points of damage that the round has left. */
  readonly left: number;
  chance: number;
  /** The lines that end so, and the chance of each. */
  readonly cells: Cell[];
  readonly chances: number[];
}

/** Shots that have gone through the same things so far. */
export class Passage {
  /** Of this passage and all that branch from the same first one. */
  readonly landings: Landing[];
  private readonly left: number;
  private readonly through: readonly Shape[];
  private readonly ends: (Landing | undefined)[] = [];
  private readonly onward: (Passage | undefined)[][] = [];

  constructor(left: number, through: readonly Shape[] = [], landings: Landing[] = []) {
    this.left = left;
    this.through = through;
    this.landings = landings;
  }

  /** A piece in the same layer as the last, and of the same name, is not named again. */
  pierce({ index, name, shape, soak }: Occluder, layers: number): Passage {
    if (layers === 0 && this.through.at(-1)?.name === name) return this;
    const known = (this.onward[layers] ??= []);
    return (known[index] ??= new Passage(
      this.left - soak * layers,
      [...this.through, shape!],
      this.landings,
    ));
  }

  end(cell: Cell, chance: number, occluder?: Occluder, deflected = false): void {
    if (!(chance > 0)) return;
    const key = occluder ? 1 + 2 * occluder.index + Number(deflected) : 0;
    let landing = this.ends[key];
    if (!landing) {
      const { through, left } = this;
      landing = { occluder, deflected, through, left, chance: 0, cells: [], chances: [] };
      this.ends[key] = landing;
      this.landings.push(landing);
    }
    landing.chance += chance;
    landing.cells.push(cell);
    landing.chances.push(chance);
  }
}
